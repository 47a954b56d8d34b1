import type { Level } from '../../core/level.ts';
import type { Challenge } from '../../core/record.ts';
import { reachesGoal } from '../../core/rules.ts';
import { pack, unpackField } from '../../model/packed-numbers.ts';
import { codeOf, type Move, moveOfCode } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { CHALLENGE_FIELD, type Fields } from '../../reader/link.ts';
import { rotationRules } from './rules.ts';

type BoardLevel = Level<Pattern, Move>;

/** The field that marks a later try. It is separate, so that earlier releases can ignore it. */
const REPEAT_FIELD = 'again';
const VERSION = 1;
/** A move takes one or two characters, and chats cut a message at about 4,000. */
export const MOST_SHARED_MOVES = 2000;

/** A link's address with the sender's win added. Undefined if that has too many moves. */
export function challengeAddress(address: string, challenge: Challenge<Move>): string | undefined {
  return challenge.moves.length > MOST_SHARED_MOVES ? undefined : withChallenge(address, challenge);
}

/**
 * Adds the challenge in a link to its level, if there is one. A challenge has a slot of its own, so it replaces no
 * game.
 */
export function challenged(level: BoardLevel, fields: Fields): BoardLevel {
  const text = fields.get(CHALLENGE_FIELD);
  if (text === undefined) return level;
  const [version, hinted, ...codes] = unpackField(text);
  const challenge = {
    hinted: hinted === 1,
    isRepeat: fields.has(REPEAT_FIELD),
    moves: codes.map(moveOfCode),
  };
  const isBelieved =
    version === VERSION &&
    hinted <= 1 &&
    codes.length <= MOST_SHARED_MOVES &&
    level.fresh.deal === 'given' &&
    reachesGoal(rotationRules(level.fresh), challenge.moves);
  if (!isBelieved) return { ...level, warning: lostScoreWarning(version > VERSION) };
  const slot = level.slot && { ...level.slot, id: level.slot.id + fieldFor(challenge) };
  return { ...level, address: withChallenge(level.address, challenge), isLink: true, slot, challenge };
}

/** What the player is told when a challenge opens as a plain puzzle. */
export function lostScoreWarning(mayBeNewer: boolean): string {
  const cause = mayBeNewer ? 'is damaged, or comes from a newer version' : 'is cut short or damaged';
  return `The link ${cause}, so this opens without your friend's score. Ask for the link again.`;
}

function withChallenge(address: string, challenge: Challenge<Move>): string {
  return `${address}${challenge.isRepeat ? `&${REPEAT_FIELD}` : ''}${fieldFor(challenge)}`;
}

function fieldFor({ hinted, moves }: Challenge<Move>): string {
  return `&${CHALLENGE_FIELD}=${pack([VERSION, Number(hinted), ...moves.map(codeOf)])}`;
}
