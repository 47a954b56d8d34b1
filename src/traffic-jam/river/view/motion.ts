import type { Junction } from '../../../model/traffic-jam/junction.ts';
import { easeOut, Tween } from '../../../shell/canvas/tween.ts';
import type { Point, RiverLayout } from './layout.ts';

const HOP_MS = 300;

/** A person's step or jump from one rock to another. */
export interface HopAnimation {
  readonly from: number;
  readonly to: number;
  readonly isJump: boolean;
  readonly tween: Tween;
}

/** The two boards are one move apart. That move may have been undone. */
export function hopBetween(before: Junction, after: Junction): HopAnimation {
  const vacated = (was: Junction, is: Junction): number =>
    1 + is.cells.findIndex((place, index) => place === '.' && was.cells[index] !== '.');
  const from = vacated(before, after);
  const to = vacated(after, before);
  return { from, to, isJump: after.stepsBetween(from, to) === 2, tween: new Tween(HOP_MS) };
}

/** Where a hopping person is, and how high. */
export function hopAt(
  { from, to, isJump, tween }: HopAnimation,
  { rocks }: RiverLayout,
  now: number,
): { point: Point; lift: number } {
  const centreOf = (rock: number): Point => rocks.filter((place) => place.rock === rock)[0].centre;
  const [startX, startY] = centreOf(from);
  const [endX, endY] = centreOf(to);
  const progress = tween.progress(now);
  const share = (progress + easeOut(progress)) / 2;
  return {
    point: [startX + (endX - startX) * share, startY + (endY - startY) * share],
    lift: (isJump ? 1 : 0.2) * 4 * share * (1 - share),
  };
}

/**
 * After a win, a cheer spreads outward from the first empty rock. This tells how far it has come at each rock, from
 * 0 to 1.
 */
export function cheer(board: Junction, { rocks }: RiverLayout, progress: number): (rock: number) => number {
  const distanceOf = (rock: number): number => board.stepsBetween(board.cells.indexOf('.') + 1, rock);
  const furthest = Math.max(...rocks.map(({ rock }) => distanceOf(rock)));
  return (rock) => Math.max(0, Math.min(1, 4 * progress - 0.5 - (2 * distanceOf(rock)) / furthest));
}
