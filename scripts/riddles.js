// Makes the numbered riddles: `node scripts/riddles.js`. A riddle that is in the collection is never made again.
import { readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(`./src/${path}`)).module;
const { Lookahead } = await load('rotation/riddles/making/lookahead.ts');
const { readBoard } = await load('model/rotation/board-text.ts');
const { allMoves, axisOf, inverse, reversed } = await load('model/rotation/move.ts');
const { hasIdea, IDEA_IDS } = await load('rotation/riddles/making/ideas.ts');
const { atOnce } = await load('model/pausing.ts');
const { findSolutionTree, listSolutions } = await load('solver/prove/solution-tree.ts');
const { pick, seededRandom } = await load('model/random.ts');

const COLLECTION = 'src/rotation/riddles/collection.json';
const TRIES = 3000;
const MOST_WAYS = 24;

/**
 * The riddles of each set: a name, a picture and the form of the solution.
 * In a form, a, c and e are parallel lines that b and d cross, and a capital takes its letter's move back.
 */
const SETS = [
  `
      Candle BRB/BYB/BYB a
      Daisy GYG/YRY/GYG a
      Stairs SSR/SRR/RRR a
      Egg SYYS/YRRY/YRRY/SYYS a
      Dice YVY/VYV/YVY ac
      Mushroom SRRS/RRRR/SYYS/SYYS ac
      Tulip PYYP/PPPP/YGGY/YGGY ac
      Flag RRRS/RRRS/BSSS/BSSS ac
      Comet VVYY/VVYY/VSVV/SVVV ac
      Smile YYYYY/YBYBY/YYYYY/BYYYB/YBBBY aa`,
  `
      Hammer BBB/YRY/YRY ab
      Chair RSSS/RSSS/RRRR/RSSR ab
      Boot YRYY/YRYY/YRRR/YBBB ab
      Arrow BBYBB/BYYYB/YBYBY/BBYBB/BBYBB ab
      House SSRSS/SRRRS/RRRRR/SYYYS/SYBYS abc
      Fish BBBBB/BOOBO/OSOOO/BOOBO/BBBBB acb
      Fir YYGYY/YGGGY/GGGGG/YYRYY/YYRYY abd
      Heart SRSRS/RRRRR/RRRRR/SRRRS/SSRSS abc
      Moon VYYVV/YYVVS/YVVVV/YYVVV/VYYVV acb
      Key VYYYV/VYRYV/VYYYV/VVYVV/VVYYV abc`,
  `
      Shore SSSR/SSSS/BBBB/YYYY abA
      Bow RYYYR/RRYRR/RRBRR/RRYRR/RYYYR abA
      Crown VVVVV/YVYVY/YYYYY/YRYRY/YYYYY abA
      Umbrella SRRRS/RRRRR/SSBSS/SSBSS/SBBSS abA
      Cactus YYGYY/GYGYG/GGGGG/YYGYY/YRRRY abbA
      Duck SYYSS/RYYSS/SYYYY/SYYYS/BBBBB abAc
      Anchor YYBYY/YBBBY/YYBYY/BYBYB/YBBBY dabA
      Sandglass RRRRR/BYYYB/BBYBB/BYYYB/RRRRR abdA
      Cherries YYYGY/YYGGY/YGYGY/RRYRR/RRYRR abAd
      Rocket BBRBB/BYYYB/BYSYB/BYYYB/RBRBR cabA`,
  `
      Sandwich YYYY/GGGG/RRRR/YYYY abAB
      Cat OBBBO/OOOOO/OSOSO/OOBOO/BOOOB abcB
      Butterfly PPYPP/PPBPP/YPBPY/PPBPP/PYYYP abcB
      Bell GGYGG/GYYYG/GYYYG/YYYYY/GGRGG abAd
      Ghost VSSSV/SVSVS/SSSSS/SSSSS/SVSVS abcd
      Apple YYYGY/YRGRY/RRRRR/RRRRR/YRRRY abAB
      Boat SSYSS/SSYYS/SSYYY/RRRRR/BRRRB abcB
      Note YYVVY/YYVYV/YYVYY/VVVYY/VVVYY abcd
      Cone BPPPB/BPPPB/BYYYB/BYYYB/BBYBB abad
      Sun YBYBY/BYYYB/YYRYY/BYYYB/YBYBY abcd`,
  `
      Tricolour SSSSS/SSSSS/YYYYY/RRRRR/RRRRR acbAC
      Toadstool GRRRRG/RYRRYR/RRRRRR/GGYYGG/GGYYGG/GYYYYG acbAC
      Crab RRYRR/RYYYR/YBRBY/RRRRR/YRYRY acbAC
      Castle RSRSR/RRRRR/SRRRS/SRYRS/GRYRG acbdA
      Flame BBRBB/BRRBB/BRYRB/RYYYR/BRYRB acbAe
      Rabbit GYGYG/GYGYG/YYYYY/YVYVY/GYYYG dacbA
      Padlock SBBBS/SBSBS/YYYYY/YYBYY/YYYYY acbbA
      Star BBYBB/YYYYY/BYYYB/BYBYB/YBBBY acbAd
      Robot YYRRYY/BBBBBB/BSBBSB/BBBBBB/BRRRRB/YBBBBY acbdC
      Invader YVVVVY/VYYYYV/YVYYVY/YYYYYY/VYVVYV/YVVVVY acbAC`,
  `
      Pyramid VVVVR/VVYVV/VYYYV/YYYYY/GGGGG abAcdC
      Gem VSSSV/SSYSS/SSSSS/VSSSV/VVSVV abAdcD
      Balloon SRYRS/RRYRR/RRYRR/SRYRS/SSBSS abAcdC
      Gift SYSYS/RRYRR/YYYYY/RRYRR/RRYRR abABcd
      Tent SSRRSS/SRRRRS/SRYYRS/RRYYRR/RRYYRR/GGGGGG abAcdC
      Frog GGYYGG/GVGGVG/GGGGGG/GRRRRG/YGGGGY/GGYYGG abcdCe
      Car SSSSSS/SRRRSS/SRYRRS/RRRRRR/RBRRBR/SBSSBS abAdcD
      Whale YSYSYY/YYSYYY/BBBBYB/BYBBBB/BBBBBY/SSSSSS abcdCD
      Sunflower SSYYSS/SYRRYS/SYRRYS/SSYYSS/GSGGSG/SGGGGS abABcd
      Trophy VYYYYV/YYYYYY/VYYYYV/VVYYVV/VVYYVV/VRRRRV abAcdC`,
];

/** A way of that form, on lines that are picked at random. */
function wayOfForm(form, picture, random) {
  const axes = random() < 0.5 ? ['row', 'column'] : ['column', 'row'];
  const moves = new Map();
  for (const [index, letter] of [...'abcde'].entries()) {
    const taken = [...moves.values()].flatMap((move) => [move, inverse(move)]);
    const free = allMoves(picture).filter(
      (move) => axisOf(move) === axes[index % 2] && !taken.includes(move),
    );
    moves.set(letter, pick(free, random));
  }
  return [...form].map((letter) => moves.get(letter) ?? inverse(moves.get(letter.toLowerCase())));
}

/**
 * How well a candidate suits its place in a set. The first of a set has as few dots out of place as can be. The
 * others have plenty to see, and few setbacks.
 */
function merit(lookahead, { start, way }, index) {
  const wrong = lookahead.countWrong(start);
  if (index === 0) return -wrong;
  return (
    -Math.abs(wrong - (way.length + 3 + index / 3)) - 3 * Math.max(1, lookahead.countSetbacks(start, way))
  );
}

function make(idea, index, [name, board, form], number) {
  const picture = readBoard(board);
  const random = seededRandom(number);
  const lookahead = new Lookahead(picture, 0);
  const candidates = Array.from({ length: TRIES }, () => wayOfForm(form, picture, random))
    .map((way) => ({
      way,
      start: reversed(way).reduce((each, move) => lookahead.after(each, move), lookahead.goal),
    }))
    .filter(({ start, way }) => way.length < 3 || lookahead.defeatsGreedyPlayer(start))
    .map((candidate) => ({ ...candidate, merit: merit(lookahead, candidate, index) }))
    .sort((a, b) => b.merit - a.merit);
  for (const { way } of candidates) {
    const boards = { start: picture.after(reversed(way)), goal: picture };
    // The very first riddle only shows how to move.
    const fits = (ways) => number === 1 || hasIdea(idea, ways, boards);
    if (!fits([way])) continue;
    const ways = listSolutions(atOnce(findSolutionTree(boards.start, picture)), MOST_WAYS);
    if (ways?.[0].length === way.length && fits(ways)) return [name, board, way.join(' ')];
  }
  throw new Error(`${name} has no riddle of the form ${form}.`);
}

const made = JSON.parse(readFileSync(COLLECTION, 'utf8'));
const riddles = SETS.flatMap((set, setIndex) =>
  set
    .trim()
    .split(/\s*\n\s*/)
    .map((line, index) => {
      const recipe = line.split(' ');
      const number = 10 * setIndex + index + 1;
      return made.find(([name]) => name === recipe[0]) ?? make(IDEA_IDS[setIndex], index, recipe, number);
    }),
);
const lines = riddles.map((riddle) => `  ${JSON.stringify(riddle).replaceAll('","', '", "')}`);
writeFileSync(COLLECTION, `[\n${lines.join(',\n')}\n]\n`);
