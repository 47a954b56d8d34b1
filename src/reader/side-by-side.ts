import { inGoal } from '../model/rotation/board-text.ts';
import { allDiffer, charactersOf, isNumber } from '../model/rotation/label.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import { boardOfLines, GAP, labelsOf, wordsOf } from './cells.ts';
import { countUnmatched, type Role, twoReadings } from './entry.ts';
import { ARROW } from './line-kind.ts';

/** If two halves differ in this few dots, they are a start and a goal with a typing mistake, which must be reported. */
const MOST_SLIPS = 2;
/** With fewer different dots than this, the two halves of a single board often have the same dots anyway. */
const TELLING_DOTS = 6;
const BESIDE = 'This could be one board, or a start beside its goal. Put "->" between a start and a goal';

interface Halves {
  readonly left: string;
  readonly right: string;
  /** Whether the gap between them stands out from the row's other gaps. */
  readonly isMarked: boolean;
}

/**
 * Reads rows that hold one board, or a start with its goal beside it. An arrow decides which, or else the headings,
 * or else the gaps.
 */
export function boardsOfRows(rows: readonly string[], first?: Role): Pattern[] {
  const halves = rows.map((row) => halvesOf(row.replace(ARROW, '\t\t')));
  const hasArrow = rows.some((row) => ARROW.test(row));
  if (halves.every((half) => half !== undefined) && (hasArrow || areTwoBoards(rows, halves, !!first))) {
    const sides = [halves.map(({ left }) => left), halves.map(({ right }) => right)];
    return startAndGoal(first === 'goal' && !hasArrow ? sides.reverse() : sides);
  }
  if (!hasArrow) return [boardOfLines(rows)];
  const [start, ...goal] = rows.join('\n').split(ARROW);
  return startAndGoal([start, goal.join('->')].map((text) => text.trim().split('\n')));
}

function startAndGoal([start, goal]: string[][]): Pattern[] {
  return [boardOfLines(start), inGoal(() => boardOfLines(goal))];
}

/** Whether a row's middle gap is unlike all its others, as between a start and its goal. */
export function isSplitInTwo(row: string): boolean {
  const gaps = innerGaps(row).map(([gap]) => gap);
  return gaps.length > 1 && gaps.filter((gap) => gap === gaps[(gaps.length - 1) / 2]).length === 1;
}

function innerGaps(row: string): RegExpExecArray[] {
  return [...row.matchAll(new RegExp(GAP, 'g'))].filter(
    ({ 0: gap, index }) => index > 0 && index + gap.length < row.length,
  );
}

/** Cuts a row at its middle gap, if it has one. */
export function halvesOf(row: string): Halves | undefined {
  const gaps = innerGaps(row);
  if (gaps.length % 2 === 0) return undefined;
  const { 0: middle, index } = gaps[(gaps.length - 1) / 2];
  const signs = (gap: string): string => gap.replaceAll(' ', '');
  return {
    left: row.slice(0, index),
    right: row.slice(index + middle.length),
    isMarked: gaps.some(([gap]) => gap.length < middle.length || signs(gap) !== signs(middle)),
  };
}

function areTwoBoards(rows: readonly string[], halves: Halves[], isHeaded: boolean): boolean {
  const left = halves.flatMap((half) => labelsOf(half.left));
  const right = halves.flatMap((half) => labelsOf(half.right));
  const slips = countUnmatched(left, right);
  const areNearlyAlike = slips <= Math.min(MOST_SLIPS, left.length / 4);
  if (isHeaded && areNearlyAlike) return true;
  if (rows.every((row) => wordsOf(row).length === 2))
    return areNearlyAlike && areRowsOfTwoBoards(rows, slips);
  if (halves.every(({ isMarked }) => isMarked)) return areNearlyAlike;
  if (slips === 0 && left.length >= TELLING_DOTS && allDiffer(left)) throw twoReadings(BESIDE);
  return false;
}

/** Whether two words on each line are the rows of two boards, rather than two long labels of one board. */
function areRowsOfTwoBoards(rows: readonly string[], slips: number): boolean {
  const left = rows.map((row) => wordsOf(row)[0]);
  const right = rows.map((row) => wordsOf(row)[1]);
  const words = [...left, ...right];
  const [length, ...others] = new Set(words.map((word) => charactersOf(word).length));
  if (length < 2 || others.length > 0 || rows.some((row) => /[,;]/.test(row))) return false;
  if (length === 2 && slips > 0) return false;
  if (countUnmatched(left, right) === 0 || (length === 2 && words.every(isNumber))) throw twoReadings(BESIDE);
  return true;
}
