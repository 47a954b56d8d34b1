// Makes the junctions: `node scripts/junctions/make.js`. A junction that is in the collection is never made again.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { fillings, lanesOf, untidiness } from './lanes.js';
import { measure } from './measures.js';

const load = async (path) => (await runnerImport(`./src/model/traffic-jam/${path}`)).module;
const { Junction, readJunction } = await load('junction.ts');
const { JamSolver } = await load('solver.ts');

const COLLECTION = 'src/traffic-jam/junctions/collection.json';

/** After the first set, the careful player must jam well over half the time. */
const LEAST_JAM_CHANCE = 0.6;

/**
 * Each set has a test for its idea. Each junction has a shape, where a full stop is a rock, and the number of moves
 * that it should take.
 */
const SETS = [
  {
    fits: ({ lanes }) => lanes.length === 2,
    designs: `
      #.#/.../#.# 4
      #.#/.../#.# 6
      #.##/..../#.## 8
      ##.##/##.##/..... 11
      ##.##/...../##.## 11
      #.###/...../#.### 11
      ##.##/##.##/##.##/..... 13
      ##.##/##.##/...../##.## 13
      .####/...../.#### 11
      ##.##/##.##/...../##.##/##.## 16`,
  },
  {
    fits: ({ lanes, emptyRocks, jamChance }) => emptyRocks < lanes.length && jamChance >= LEAST_JAM_CHANCE,
    designs: `
      .###./...../.###. 14
      #...#/##.##/..... 13
      #.##./...../#.##. 14
      ##.##/...../##.##/#...# 16
      #.##.#/....../#.##.# 17
      #...#/##.##/##.##/..... 16
      .####./....../.####. 18
      .#.#./...../.#.#. 17
      ...../##.##/..... 19
      ##.##/.#.#./...../.#.#./##.## 21`,
  },
  {
    fits: ({ mustWait, jamChance }) => mustWait && jamChance >= LEAST_JAM_CHANCE,
    designs: `
      .#./.../.../.#. 16
      #..#/..../..../#..# 20
      .##./..../..../.##. 20
      #.#.#/#.#.#/...../#.#.#/#.#.# 24
      ##.##/...../##.##/...../##.## 24
      ...../##.##/##.##/..... 21
      ....../#.##.#/...... 22
      .###./.###./...../.###./.###. 24
      #.#.#/...../...../#.#.# 26
      #.##.#/....../....../#.##.# 30`,
  },
];

const CLASSICS = [
  ['aab/a.b/abb', 'bba/b.a/baa'],
  ['aaa##/aaa##/aa.bb/##bbb/##bbb', 'bbb##/bbb##/bb.aa/##aaa/##aaa'],
];

/** Of all the ways to fill a shape, it takes the tidiest, and among those the one whose mistakes show soonest. */
function make([rocks, moves], fits) {
  const shape = readJunction(rocks);
  const lanes = lanesOf(shape);
  const candidates = [...fillings(lanes, Number(moves), shape.cells)].flatMap((filling) => {
    const start = new Junction(shape, filling.start);
    const goal = new Junction(shape, filling.goal);
    const solver = new JamSolver(goal);
    if (solver.distanceFrom(start) === Infinity) return [];
    const emptyRocks = start.cells.filter((place) => place === '.').length;
    const faults = untidiness(lanes, start.cells);
    return { start, goal, lanes, emptyRocks, faults, ...measure(start, solver, lanes) };
  });
  const [best] = candidates
    .filter(fits)
    .sort((a, b) => a.faults - b.faults || a.longestDeadEnd - b.longestDeadEnd);
  if (!best) throw new Error(`${rocks} has no junction of ${moves} moves that fits its set.`);
  console.log(
    `${best.start} takes ${moves} moves, and jams the careful player ${Math.round(100 * best.jamChance)}% of the time.`,
  );
  return [`${best.start}`, `${best.goal}`];
}

function withSolution([start, goal]) {
  return [start, goal, new JamSolver(readJunction(goal)).wayFrom(readJunction(start)).join(' ')];
}

const makers = [
  ...SETS.flatMap(({ designs, fits }) =>
    designs
      .trim()
      .split(/\s*\n\s*/)
      .map((line) => () => make(line.split(' '), fits)),
  ),
  ...CLASSICS.map((boards) => () => boards),
];
const made = JSON.parse(readFileSync(COLLECTION, 'utf8'));
const junctions = makers.map((makeBoards, index) => made[index] ?? withSolution(makeBoards()));
writeFileSync(COLLECTION, `${JSON.stringify(junctions)}\n`);
execSync(`npx biome format --write ${COLLECTION}`);
