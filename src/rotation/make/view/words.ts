import { PALETTE } from '../../../drawing/dots.ts';
import { isMixable } from '../../../model/rotation/scramble.ts';
import { plural } from '../../../model/words.ts';
import type { MakeSnapshot } from '../level.ts';
import type { Tool } from '../painting.ts';
import { faultOfMix, ONE_COLOUR } from '../sending.ts';

export function paintWords({ goal, details }: MakeSnapshot, { colour, recolours }: Tool): string {
  const { name } = PALETTE[colour];
  if (details.isBeingPlayed) return 'If you change this picture, your game on it moves to Recent games.';
  if (recolours) return `Press a dot, and all dots of its colour turn ${name}.`;
  if (goal.cells.every((cell) => cell === colour)) return 'Pick another colour, and drag to paint.';
  return `Press or drag to paint in ${name}. Then mix it.`;
}

/** What the last move has done to the length of the shortest solution. */
export function mixWords({
  goal,
  lastMove,
  moveCount,
  details: { shortest, shortestBefore },
}: MakeSnapshot): string {
  if (!isMixable(goal)) return ONE_COLOUR;
  if (moveCount === 0) return 'Slide rows and columns to mix it, or press Mix for me.';
  if (shortest === undefined) return 'Looking for the shortest way…';
  if (typeof shortest !== 'number' || shortest === 0) return faultOfMix(shortest) ?? '';
  const takes = `takes ${plural(shortest, 'move')}`;
  const gain =
    lastMove?.isBack === false && typeof shortestBefore === 'number' ? shortest - shortestBefore : 1;
  if (gain < 0) return `That move made it shorter: it now ${takes}.`;
  if (gain === 0) return `That move added nothing: it still ${takes}.`;
  return `It ${takes} to solve. Mix it more, or share it.`;
}
