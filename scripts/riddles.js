// Makes the numbered riddles: `node scripts/riddles.js`. A riddle that is in the collection is never made again.
import { readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(`./src/${path}`)).module;
const { Lookahead } = await load('rotation/riddles/lookahead.ts');
const { readBoard } = await load('model/rotation/board-text.ts');
const { allMoves, axisOf, inverse, lineOf, reversed } = await load('model/rotation/move.ts');
const { numberedPattern } = await load('model/rotation/pattern.ts');
const { pick, seededRandom } = await load('model/random.ts');

const COLLECTION = 'src/rotation/riddles/collection.json';
const TRIES = 3000;
const MOST_WAYS = 24;

/**
 * Each set's idea as a test of a start's shortest ways, and its riddles: a name, a picture
 * and the form of the solution. In a form, a, c and e are parallel lines that b and d cross, and a capital goes back.
 */
const SETS = [
  {
    hasIdea: ({ wraps }, ways, index) => index === 0 || ways.every(wraps),
    riddles: `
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
  },
  {
    hasIdea: ({ solves }, ways) => ways.every((way) => !solves(way.toReversed()) && !goesBack(way)),
    riddles: `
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
  },
  {
    hasIdea: (_, ways) => ways.every(goesBack),
    riddles: `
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
  },
  {
    hasIdea: ({ usesTwin }, ways) => ways.every(usesTwin),
    riddles: `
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
  },
  {
    hasIdea: (_, ways) => ways.every(loadsTwo),
    riddles: `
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
  },
  {
    hasIdea: ({ splits }, ways) => ways.some(splits),
    riddles: `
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
  },
];

const goesBack = (way) => way.some((move, index) => way.includes(inverse(move), index));

/** Two parallel lines move, and then one that crosses them. */
const loadsTwo = (way) =>
  way.slice(2).some((move, index) => {
    const [first, second] = way.slice(index);
    return (
      axisOf(first) === axisOf(second) && lineOf(first) !== lineOf(second) && axisOf(move) !== axisOf(first)
    );
  });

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

function shortestWays(lookahead, board, count) {
  if (count === 0) return [[]];
  return lookahead.moves.flatMap((move) => {
    const next = lookahead.after(board, move);
    if (!lookahead.isWithin(next, count - 1)) return [];
    return shortestWays(lookahead, next, count - 1).map((way) => [move, ...way]);
  });
}

/** What the tests of ideas may ask about a way from one start. Dots of the commonest colour do not count. */
function viewOf(picture, start, lookahead) {
  const { rows, columns, cells } = picture;
  const share = (colour) => cells.filter((each) => each === colour).length;
  const [ground] = cells.toSorted((a, b) => share(b) - share(a));
  const after = (way) => way.reduce((board, move) => lookahead.after(board, move), start);
  const leavingCell = (move, line = lineOf(move)) =>
    ({ L: line * columns, R: (line + 1) * columns - 1, U: line, D: (rows - 1) * columns + line })[move[0]];
  return {
    solves: (way) => after(way) === lookahead.goal,
    wraps: (way) => way.some((move, index) => after(way.slice(0, index))[leavingCell(move)] !== ground),
    /** Some first moves mend part of the picture, and leave all else as it was. */
    splits: (way) =>
      [2, 3, 4].some((count) => {
        const half = after(way.slice(0, count));
        const breaksNothing = cells.every((colour, cell) => half[cell] === colour || start[cell] !== colour);
        return breaksNothing && lookahead.countWrong(half) < lookahead.countWrong(start);
      }),
    /** A dot that was in place ends up in another. */
    usesTwin: (way) =>
      numberedPattern(picture)
        .after(way)
        .cells.map((label) => label - 1)
        .some((from, to) => from !== to && start[from] === cells[from] && start[from] !== ground),
  };
}

/** The first of a set has as few dots out of place as can be. The others have plenty to see, and few setbacks. */
function merit(lookahead, { start, way }, index) {
  const wrong = lookahead.countWrong(start);
  if (index === 0) return -wrong;
  return (
    -Math.abs(wrong - (way.length + 3 + index / 3)) - 3 * Math.max(1, lookahead.countSetbacks(start, way))
  );
}

function make({ hasIdea }, index, [name, board, form], seed) {
  const picture = readBoard(board);
  const random = seededRandom(seed);
  const lookahead = new Lookahead(picture, 3);
  const candidates = Array.from({ length: TRIES }, () => wayOfForm(form, picture, random))
    .map((way) => ({
      way,
      start: reversed(way).reduce((each, move) => lookahead.after(each, move), lookahead.goal),
    }))
    .filter(({ start, way }) => way.length < 3 || lookahead.defeatsGreedyPlayer(start))
    .map((candidate) => ({ ...candidate, merit: merit(lookahead, candidate, index) }))
    .sort((a, b) => b.merit - a.merit);
  for (const { start, way } of candidates) {
    const view = viewOf(picture, start, lookahead);
    if (!hasIdea(view, [way], index) || lookahead.isWithin(start, way.length - 1)) continue;
    const ways = shortestWays(lookahead, start, way.length);
    if (ways.length <= MOST_WAYS && hasIdea(view, ways, index)) return [name, board, way.join(' ')];
  }
  throw new Error(`${name} has no riddle of the form ${form}.`);
}

const made = JSON.parse(readFileSync(COLLECTION, 'utf8'));
const riddles = SETS.flatMap((set, setIndex) =>
  set.riddles
    .trim()
    .split(/\s*\n\s*/)
    .map((line, index) => {
      const recipe = line.split(' ');
      const number = 10 * setIndex + index + 1;
      return made.find(([name]) => name === recipe[0]) ?? make(set, index, recipe, number);
    }),
);
const lines = riddles.map((riddle) => `  ${JSON.stringify(riddle).replaceAll('","', '", "')}`);
writeFileSync(COLLECTION, `[\n${lines.join(',\n')}\n]\n`);
