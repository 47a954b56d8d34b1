import type { Level } from '../core/level.ts';
import type { Challenge } from '../core/record.ts';
import { type RulesReader, reachesGoal } from '../core/rules.ts';
import { pack, unpackField } from '../model/packed-numbers.ts';
import { CHALLENGE_FIELD, type Fields } from '../reader/link.ts';

/** How a puzzle's moves travel in a link, as whole numbers, and the rules that check them when they arrive. */
export interface MoveCodes<Move> {
  readonly readRules: RulesReader<unknown, Move>;
  codeOf(move: Move): number;
  moveOfCode(code: number): Move;
}

/** Marks a win on a puzzle that was played before. It is a field of its own, so earlier releases ignore it. */
const REPEAT_FIELD = 'again';
const VERSION = 1;
/** A move takes one or two characters, and chats cut a message at about 4,000. */
export const MOST_SHARED_MOVES = 2000;

/** A link's address with the sender's win added. Undefined if that has too many moves. */
export function challengeAddress<Move>(
  address: string,
  challenge: Challenge<Move>,
  codes: MoveCodes<Move>,
): string | undefined {
  return challenge.moves.length > MOST_SHARED_MOVES ? undefined : withChallenge(address, challenge, codes);
}

/**
 * Adds the challenge in a link to its level, if there is one. A challenge has a slot of its own, so it replaces no
 * game.
 */
export function challenged<Board, Move>(
  level: Level<Board, Move>,
  fields: Fields,
  codes: MoveCodes<Move>,
): Level<Board, Move> {
  const text = fields.get(CHALLENGE_FIELD);
  if (text === undefined) return level;
  const [version, hinted, ...moves] = unpackField(text);
  const challenge = {
    hinted: hinted === 1,
    isRepeat: fields.has(REPEAT_FIELD),
    moves: moves.map(codes.moveOfCode),
  };
  const isValid =
    version === VERSION &&
    hinted <= 1 &&
    moves.length <= MOST_SHARED_MOVES &&
    level.fresh.deal === 'given' &&
    reachesGoal(codes.readRules(level.fresh), challenge.moves);
  if (!isValid) return { ...level, warning: lostScoreWarning(version > VERSION) };
  const slot = level.slot && { ...level.slot, id: level.slot.id + fieldFor(challenge, codes) };
  return { ...level, address: withChallenge(level.address, challenge, codes), isLink: true, slot, challenge };
}

/** What the player is told when a challenge opens as a plain puzzle. */
export function lostScoreWarning(mayBeNewer: boolean): string {
  const cause = mayBeNewer ? 'is damaged, or comes from a newer version' : 'is cut short or damaged';
  return `The link ${cause}, so this opens without your friend's score. Ask for the link again.`;
}

function withChallenge<Move>(address: string, challenge: Challenge<Move>, codes: MoveCodes<Move>): string {
  return `${address}${challenge.isRepeat ? `&${REPEAT_FIELD}` : ''}${fieldFor(challenge, codes)}`;
}

function fieldFor<Move>({ hinted, moves }: Challenge<Move>, { codeOf }: MoveCodes<Move>): string {
  return `&${CHALLENGE_FIELD}=${pack([VERSION, Number(hinted), ...moves.map(codeOf)])}`;
}
