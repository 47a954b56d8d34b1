import * as v from 'valibot';
import type { GameRecord } from '../../core/record.ts';
import type { Session } from '../../core/session.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { TRIES, type Tries } from './saved.ts';

// A try is a line of moves. The next begins when the player goes back, by Undo or Start over, and moves differently.

const MOST_KEPT = 6;

/** A game of an earlier release has kept only its own moves. */
export function triesOf({ own, moves }: GameRecord<Move>): Tries {
  return v.is(TRIES, own) ? own : { count: 1, latest: [[...moves]] };
}

/** Call this after each move that the player makes. */
export function noteTry(session: Session<Pattern, Move>): void {
  const { moves } = session.record;
  const { count, latest } = triesOf(session.record);
  const goesOn = latest.at(-1)?.every((move, index) => move === moves[index]);
  const own: Tries = goesOn
    ? { count, latest: [...latest.slice(0, -1), [...moves]] }
    : { count: count + 1, latest: [...latest, [...moves]].slice(-MOST_KEPT) };
  session.setFeatureFields({ own });
}
