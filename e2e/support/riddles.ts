import { readFileSync } from 'node:fs';
import { rotated } from './plain-rules.ts';

const COLLECTION = JSON.parse(readFileSync('src/rotation/riddles/collection.json', 'utf8'));

/** Some days' pictures and solutions, which are the same in every browser and every release. */
export const PINNED_DAYS = {
  '2026-12-28': ['GPPPG/YGPGY/YGYGY/YGPGY/GPPPG', 'L3 L3 D4'],
  '2026-12-29': ['VYYYV/VGVGV/YYYYY/VGVGV/VYYYV', 'L4 U1 D3'],
  '2027-01-01': ['YRBRY/YBBBY/BBYBB/YBBBY/YRBRY', 'D4 L4 D4 L0'],
  '2027-01-24': ['RYBYR/BRRRB/RRRRR/BRRRB/RYBYR', 'L0 D1 U3 U4 R1'],
};

const WAYS = { L: 'left', R: 'right', U: 'up', D: 'down' };
export const COLOURS = {
  B: 'blue',
  O: 'orange',
  G: 'green',
  P: 'pink',
  R: 'red',
  S: 'sky blue',
  Y: 'yellow',
  V: 'violet',
};

/** The buttons that solve a numbered riddle, or that of a pinned day. */
export function solutionOf(id) {
  const moves = (PINNED_DAYS[id] ?? COLLECTION[id - 1]).at(-1).split(' ');
  return moves.map(
    ([way, line]) => `${'LR'.includes(way) ? 'Row' : 'Column'} ${Number(line) + 1} ${WAYS[way]}`,
  );
}

/** Whether a board on the page is that day's: its solution must make that day's picture. */
export function isStartOf(date, board) {
  const picture = PINNED_DAYS[date][0].split('/').map((row) => [...row].map((letter) => COLOURS[letter]));
  return `${solutionOf(date).reduce(rotated, board)}` === `${picture}`;
}
