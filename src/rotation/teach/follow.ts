import { describeMove, type Move } from '../../model/rotation/move.ts';
import { numberedPattern, type Pattern } from '../../model/rotation/pattern.ts';
import { cellAfter, rowAndColumn, runLength } from '../../solver/method/cells.ts';
import { type Part, TRICK_NAMES, type Trick } from '../../solver/method/step.ts';
import { type StepInHand, stepInHand } from './anchor.ts';
import { legsOf } from './progress.ts';

/** All that Teach me shows. Cells count from 0 in reading order. */
export interface Teaching {
  /** The move count at which this step began. Keep it with the game, and hand it back next time. */
  readonly anchor: number;
  readonly trick: Trick;
  /** "Row 2 of 4 · Fetch". */
  readonly heading: string;
  readonly title: string;
  readonly why?: string;
  readonly parts: readonly (Pick<Part, 'label' | 'say'> & { readonly state: 'done' | 'now' | 'later' })[];
  readonly next: Move;
  /** For the status line: "Next: Column 3 down, to meet 7." */
  readonly words: string;
  /** The label of the dot that the step brings home. */
  readonly subject: string;
  /** Where the step's dot is now, or in the second half of Cycle three, the spare and then the stray. */
  readonly dot: number;
  /** Where the dot is heading: its place, which travels with its line until the dot is in it. */
  readonly home: number;
  /** Where the finished dots are now. */
  readonly settled: readonly number[];
  /** Whether `next` leads back to the step rather than on through it. */
  readonly isAstray: boolean;
}

/** What to tell a player next, or nothing if the board is solved. To begin, `anchor` is `played.length`. */
export function follow(
  start: Pattern,
  goal: Pattern,
  played: readonly Move[],
  anchor: number,
): Teaching | undefined {
  const inHand = stepInHand(start, goal, played, anchor);
  return inHand && teachingOf(inHand, goal);
}

export function teachingOf(inHand: StepInHand, goal: Pattern): Teaching {
  const { board, step, made, progress } = inHand;
  const run = runLength(board.cells, goal.cells);
  const [row] = rowAndColumn(board, run);
  const origins = numberedPattern(board)
    .after(made)
    .cells.map((number) => Number(number) - 1);
  const { other } = step.parts[progress.part];
  const isSettled = (origin: number): boolean => origin < run || (other !== undefined && origin === step.dot);
  return {
    anchor: inHand.anchor,
    trick: step.trick,
    heading: `Row ${row + 1} of ${board.rows} · ${TRICK_NAMES[step.trick]}`,
    title: step.title,
    why: step.why,
    parts: step.parts.map(({ label, say }, index) => {
      if (index === progress.part) return { label, say, state: 'now' };
      return { label, say, state: index < progress.part ? 'done' : 'later' };
    }),
    next: progress.next,
    words: wordsFor(inHand),
    subject: board.cells[step.dot],
    dot: cellAfter(board, (other ?? step).dot, made),
    home: other?.to ?? placeNow(inHand),
    settled: origins.flatMap((origin, cell) => (isSettled(origin) ? [cell] : [])),
    isAstray: progress.wayBack.length > 0,
  };
}

function wordsFor({ step, made, progress }: StepInHand): string {
  const aim = progress.wayBack.length > 0 ? 'to get back to the step' : step.parts[progress.part].aim;
  const next = `Next: ${describeMove(progress.next)}, ${aim}.`;
  if (made.length > 0) return next;
  return `${next} ${TRICK_NAMES[step.trick]}: ${step.title}.${step.why ? ` ${step.why}` : ''}`;
}

/** The place goes where its first occupant goes, waits while the dot comes in, and then is home again. */
function placeNow({ board, step, made, progress }: StepInHand): number {
  // Two neighbours that swap without a twin reach their places only with the last move.
  if (step.trick === 'swap-two' && step.home === step.dot + 1) return step.home;
  const planned = (cell: number, count: number): number => cellAfter(board, cell, step.moves.slice(0, count));
  const meeting = legsOf(step.moves).find(
    ({ first, moves }) => planned(step.dot, first + moves.length) === planned(step.home, first),
  );
  if (!meeting || progress.leg.first > meeting.first) return step.home;
  if (progress.leg.first === meeting.first) return planned(step.home, meeting.first);
  return cellAfter(board, step.home, made);
}
