import { parseArgs } from 'node:util';
import { readWholeNumber } from '../src/model/input-error.ts';
import type { PuzzleBoards } from '../src/model/rotation/board-text.ts';
import { BUILT_IN_PATTERNS } from '../src/model/rotation/built-in-patterns.ts';
import { numberedPattern, type Pattern } from '../src/model/rotation/pattern.ts';
import { readPuzzleText } from '../src/rotation/pasted.ts';
import { PAR_OPTIONS } from '../src/solver/options.ts';
import { DEFAULT_TIME_MS } from '../src/solver/solve.ts';
import { EXTREME_GOALS, type Family, randomPuzzles, readFamilies, STANDARD_GOALS } from './solver-boards.ts';
import { meanLowerBound } from './solver-bound.ts';
import { endgameFamilies } from './solver-endgames.ts';
import { coldTrial, type Trial, trial } from './solver-trial.ts';

const BOARDS_PER_FAMILY = 10;
const BOARDS_TO_PROVE = 200;
const PROOF_TIME_MS = 10_000;
const ENDGAME_TIME_MS = 100;
const HINT_TIME_MS = 70;
/** Budgets of work, which take about 100 ms and 1 s. Unlike times, they give the same lengths in every run. */
const SHORT_WORK = 20_000_000;
const LONG_WORK = 200_000_000;

/**
 * Options: `--time MS` for each puzzle, and `--file FILE` to measure only the puzzles of a file. `--trial` is how
 * `coldTrial` asks a new process to solve one puzzle.
 */
export async function benchSolver(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { file: { type: 'string' }, time: { type: 'string' }, trial: { type: 'string' } },
  });
  const timeMs = readWholeNumber(values.time ?? String(DEFAULT_TIME_MS), '--time', 0, 3_600_000);
  if (values.trial) {
    console.log(JSON.stringify(trial(readPuzzleText(values.trial), { timeMs })));
    return;
  }
  reportLengths(values.file ? await readFamilies(values.file) : standardFamilies(), timeMs);
  if (!values.file) {
    reportLengths(endgameFamilies(BOARDS_PER_FAMILY), ENDGAME_TIME_MS);
    reportProofs();
    reportColdStarts(timeMs);
    reportHints();
    reportPar();
    reportRandomBoards();
    reportLargeBoards();
  }
}

function standardFamilies(): Family[] {
  return Object.entries(STANDARD_GOALS).map(([name, goal]) => ({
    name,
    puzzles: randomPuzzles(goal, BOARDS_PER_FAMILY),
  }));
}

function reportLengths(families: Family[], timeMs: number): void {
  printHeading(`Solutions in ${timeMs} ms`, ['family', 'mean moves', 'proven', 'mean ms', 'most ms']);
  let sum = 0;
  for (const { name, puzzles } of families) {
    const trials = puzzles.map((puzzle) => trial(puzzle, { timeMs }));
    const length = mean(trials, 'length');
    sum += length;
    printRow([name, length.toFixed(1), proven(trials), mean(trials, 'ms'), most(trials, 'ms')]);
  }
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(`\nSum of the means: ${sum.toFixed(1)}. Peak memory: ${megabytes} MB.`);
}

function reportProofs(): void {
  printHeading('Time to a proof', ['family', 'mean moves', 'proven', 'mean ms', 'most ms']);
  const name = '4x4 distinct';
  const trials = randomPuzzles(STANDARD_GOALS[name], BOARDS_TO_PROVE).map((puzzle) =>
    trial(puzzle, { timeMs: PROOF_TIME_MS }),
  );
  printRow([name, mean(trials, 'length').toFixed(2), proven(trials), mean(trials, 'ms'), most(trials, 'ms')]);
}

function reportColdStarts(timeMs: number): void {
  printHeading(`One board in a new process, in ${timeMs} ms`, [
    'family',
    'moves',
    'ms',
    'longest stretch',
    'MB',
  ]);
  for (const [name, goal] of Object.entries(EXTREME_GOALS)) {
    const { length, ms, stretchMs, megabytes } = coldTrialOf(goal, timeMs);
    printRow([name, length, ms, stretchMs, megabytes]);
  }
}

function reportHints(): void {
  const trials = BUILT_IN_PATTERNS.map(({ goal }) => coldTrialOf(goal, HINT_TIME_MS));
  const slowest = Math.round(most(trials, 'ms'));
  console.log(`\nSlowest built-in pattern in a new process, given ${HINT_TIME_MS} ms: ${slowest} ms.`);
  const endgames = endgameFamilies(1).map(({ puzzles }) => coldTrial(puzzles[0], HINT_TIME_MS));
  console.log(`Slowest nearly solved board, likewise: ${Math.round(most(endgames, 'ms'))} ms.`);
}

function reportPar(): void {
  const times = BUILT_IN_PATTERNS.map(({ goal }) => {
    const [puzzle] = randomPuzzles(goal, 1);
    return trial(puzzle, PAR_OPTIONS).ms;
  });
  console.log(`Slowest par of a built-in pattern: ${Math.round(Math.max(...times))} ms.`);
}

function reportRandomBoards(): void {
  printHeading('Random boards, by work', [
    'family',
    'lower bound',
    '20 million',
    '200 million',
    'proof takes',
  ]);
  for (const { name, puzzles } of standardFamilies()) {
    const short = puzzles.map((puzzle) => trial(puzzle, { work: SHORT_WORK }));
    const long = puzzles.map((puzzle) => trial(puzzle, { work: LONG_WORK }));
    const isExact = long.every(({ optimal }) => optimal);
    // Rounding up could make a lower bound untrue.
    const bound = Math.floor(10 * meanLowerBound(STANDARD_GOALS[name])) / 10;
    printRow([
      name,
      isExact ? 'exact' : bound.toFixed(1),
      mean(short, 'length').toFixed(1),
      mean(long, 'length').toFixed(1),
      isExact ? `${Math.ceil(mean(long, 'ms'))} ms` : '',
    ]);
  }
}

function reportLargeBoards(): void {
  printHeading('Last rows and large boards, by work', ['family', 'boards', 'work', 'mean moves']);
  const report = (name: string, puzzles: PuzzleBoards[], work: number): void => {
    const trials = puzzles.map((puzzle) => trial(puzzle, { work }));
    printRow([name, puzzles.length, `${work / 1_000_000} million`, mean(trials, 'length').toFixed(1)]);
  };
  for (const side of [5, 10, 20]) {
    const goal = numberedPattern({ rows: side, columns: side });
    report(`${side}x${side} last row`, randomPuzzles(goal, BOARDS_PER_FAMILY, side), SHORT_WORK);
  }
  for (const name of ['8x8 distinct', '12x12 distinct', '20x20 distinct']) {
    report(name, randomPuzzles(EXTREME_GOALS[name], 1), LONG_WORK);
  }
}

function coldTrialOf(goal: Pattern, timeMs: number): Trial {
  return coldTrial(randomPuzzles(goal, 1)[0], timeMs);
}

function mean(trials: Trial[], figure: 'length' | 'ms'): number {
  return trials.reduce((sum, each) => sum + each[figure], 0) / trials.length;
}

function most(trials: Trial[], figure: 'ms'): number {
  return trials.reduce((highest, each) => Math.max(highest, each[figure]), 0);
}

function proven(trials: Trial[]): string {
  return `${trials.filter(({ optimal }) => optimal).length}/${trials.length}`;
}

function printHeading(title: string, columns: string[]): void {
  console.log(`\n${title}`);
  printRow(columns);
}

function printRow([name, ...figures]: (string | number)[]): void {
  const cells = figures.map((figure) =>
    (typeof figure === 'number' ? figure.toFixed(0) : figure).padStart(16),
  );
  console.log(String(name).padEnd(16) + cells.join(''));
}
