import { dotsOf } from '../../model/rotation/label.ts';
import { describeMove, type Move, simplify } from '../../model/rotation/move.ts';
import { numberedPattern, Pattern } from '../../model/rotation/pattern.ts';
import { cellAfter, rowAndColumn, runLength } from '../../solver/method/cells.ts';
import { withEachSpare } from '../../solver/method/cycle-three.ts';
import { type MethodStep, nextStep, solveByMethod } from '../../solver/method/method.ts';
import { type Part, TRICK_NAMES, type Trick } from '../../solver/method/step.ts';
import { legsOf, type Progress, progressOf } from './progress.ts';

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

/** A player who is further than this from the step is better served by a new one. */
const LONGEST_WAY_BACK = 30;
/** No step is longer: three Fetches from the top of the tallest board. */
const LONGEST_STEP = 140;

interface StepInHand {
  /** The move count at which the step began, and the board at that time. */
  readonly anchor: number;
  readonly board: Pattern;
  readonly step: MethodStep;
  /** What the player has done since, without the moves that cancel. */
  readonly made: readonly Move[];
  readonly progress: Progress;
}

/** The step that the player is in, given where the last known one began. Nothing if the board is solved. */
function stepInHand(
  start: Pattern,
  goal: Pattern,
  played: readonly Move[],
  anchor: number,
): StepInHand | undefined {
  const earliest = anchor <= played.length ? anchor : Math.max(played.length - LONGEST_STEP, 0);
  const earliestBoard = start.after(played.slice(0, earliest));
  const boardAt = (count: number): Pattern => earliestBoard.after(played.slice(earliest, count));
  if (boardAt(played.length).equals(goal)) return undefined;

  const beganAt = (count: number): StepInHand | undefined => {
    const board = boardAt(count);
    const made = simplify(played.slice(count), board);
    const step = nextStep(board, goal);
    if (!step || made.length > step.moves.length + LONGEST_WAY_BACK) return undefined;
    return measureStep({ anchor: count, board, step, made }, goal);
  };
  const bestSince = (count: number): number => count + bestMoment(boardAt(count), goal, played.slice(count));

  // After an Undo past the anchor, the step before must be found again.
  const began = anchor <= played.length ? anchor : bestSince(earliest);
  const known = beganAt(began);
  if (known?.progress.wayBack.length === 0) return known;
  const best = bestSince(began);
  const found = best === began ? known : beganAt(best);
  return found && found.progress.wayBack.length <= LONGEST_WAY_BACK ? found : beganAt(played.length);
}

/** Adds the progress, or gives nothing if the step is complete. A player may pick a spare of their own. */
export function measureStep(begun: Omit<StepInHand, 'progress'>, goal: Pattern): StepInHand | undefined {
  const { board, step: planned, made } = begun;
  let nearest: StepInHand | undefined;
  for (const step of [planned, ...withEachSpare({ board, goal, dots: dotsOf(goal) }, planned)]) {
    const progress = progressOf(board, step, made);
    if (!progress) return undefined;
    if (!nearest || progress.wayBack.length < nearest.progress.wayBack.length)
      nearest = { ...begun, step, progress };
    if (progress.wayBack.length === 0) break;
  }
  return nearest;
}

/**
 * After how many of the moves the most dots were finished: of equals the latest, as nothing was broken.
 * The end of the first step counts as better than all before it, even if it is one that gives up dots.
 */
function bestMoment(start: Pattern, goal: Pattern, moves: readonly Move[]): number {
  const end = start.after(nextStep(start, goal)?.moves ?? []);
  const board = new Pattern(start);
  let best = { count: 0, run: runLength(board.cells, goal.cells) };
  moves.forEach((move, index) => {
    board.move(move);
    const run = runLength(board.cells, goal.cells);
    if (run >= best.run || board.equals(end)) best = { count: index + 1, run };
  });
  return best.count;
}

/** How long the game of a player is who follows every step. */
export function countMethodMoves(start: Pattern, goal: Pattern): number {
  return solveByMethod(start, goal).flatMap((step) => step.moves).length;
}
