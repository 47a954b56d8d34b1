// Chooses the designs of the riddles of the day, and prints them. It made src/rotation/riddles/designs.json,
// which must never change.
import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(`./src/${path}`)).module;
const { pictureOf, tryToMakeRiddle } = await load('rotation/riddles/of-the-day.ts');
const { Lookahead } = await load('rotation/riddles/making/lookahead.ts');
const { seededRandom } = await load('model/random.ts');

/** More designs than a year has days. The number is prime, so that steps of any stride come to every one. */
const COUNT = 373;
const STRIDE = 149;
const TRIES = 250;

const pictureFor = (design, isTurned = false) => pictureOf(design, ['B', 'Y', 'R'], isTurned);

/** A text that is the same for a picture whatever its colours. */
const shapeOf = ({ cells }) => cells.map((colour) => cells.indexOf(colour).toString(36)).join('');

/** Each colour has a fair share, and they lie in patches rather than specks. */
function isPleasing({ cells, columns }) {
  const shares = [...'BYR'].map((colour) => cells.filter((each) => each === colour).length);
  const likeRight = cells.filter((colour, cell) => (cell + 1) % columns > 0 && colour === cells[cell + 1]);
  const likeBelow = cells.filter((colour, cell) => colour === cells[cell + columns]);
  return Math.min(...shares) >= 4 && Math.max(...shares) <= 15 && likeRight.length + likeBelow.length >= 12;
}

/** How many tries give a riddle, on the weekday with the fewest. */
function countRiddles(design) {
  const lookahead = new Lookahead(pictureFor(design), 2);
  const random = seededRandom(1);
  const riddlesOf = (moves) =>
    Array.from({ length: TRIES }, () => tryToMakeRiddle(lookahead, moves, random)).filter(Boolean);
  return Math.min(...[3, 4, 5].map((moves) => riddlesOf(moves).length));
}

const chosen = Array.from({ length: 3 ** 8 }, (_, number) => number.toString(3).padStart(9, '0'))
  // Of the designs that are alike when recoloured or turned, one stands for all.
  .filter(
    (design) => /^0+1[01]*2/.test(design) && shapeOf(pictureFor(design)) <= shapeOf(pictureFor(design, true)),
  )
  .filter((design) => isPleasing(pictureFor(design)))
  .map((design) => ({ design, riddles: countRiddles(design) }))
  .sort((a, b) => b.riddles - a.riddles)
  .slice(0, COUNT);
console.error(`On the poorest design, ${chosen.at(-1).riddles} tries in ${TRIES} give a riddle.`);
const designs = chosen.map(({ design }) => design).sort();
console.log(JSON.stringify(designs.map((_, day) => designs[(day * STRIDE) % COUNT])));
