import type { GameResult } from '../core/record.ts';
import type { SceneDetails, Snapshot } from '../core/snapshot.ts';
import { movesAgainstPar, plural } from '../model/words.ts';
import { challengeAddress, MOST_SHARED_MOVES, type MoveCodes } from './challenge.ts';

/** A level gives a `puzzleName` if its title has words that would mean nothing to a friend. */
export type WonSnapshot<Board = unknown, Move = unknown> = Snapshot<
  Board,
  Move,
  SceneDetails & { readonly puzzleName?: string }
>;

/** What is handed to a friend. */
export interface ShareMessage {
  readonly message: string;
  readonly address: string;
  readonly note?: string;
}

/** A win as a message and a challenge. A caller can give its own `lines` and `ending` for the message. */
export function winMessage<Move>(
  codes: MoveCodes<Move>,
  snapshot: WonSnapshot<unknown, Move>,
  result: GameResult,
  lines: readonly string[] = [openingLine(snapshot, result)],
  ending: string = usualEnding(snapshot, result),
): ShareMessage {
  const { record, link } = snapshot;
  const address = challengeAddress(
    link,
    {
      moves: record.moves.slice(0, result.moves),
      hinted: result.hinted,
      isRepeat: result.isRepeat,
    },
    codes,
  );
  const message = [...lines, ending].join('\n');
  if (address) return { message, address };
  const note = `A link holds at most ${MOST_SHARED_MOVES.toLocaleString('en-GB')} moves, so this one has the puzzle without your score.`;
  return { message, address: link, note };
}

function usualEnding({ record, challenge }: WonSnapshot, result: GameResult): string {
  if (challenge)
    return `You took ${plural(challenge.moves.length, 'move')}${challenge.hinted ? ', with hints' : ''}.`;
  return `Can you ${result.moves > (record.par ?? 0) ? 'beat' : 'match'} that?`;
}

export function openingLine(snapshot: WonSnapshot, result: GameResult): string {
  return `Gradual Insanity, ${snapshot.details.puzzleName ?? snapshot.title}: ${scoreInWords(snapshot, result)}.`;
}

/** "19 moves (par 12), no hints". */
export function scoreInWords({ record }: WonSnapshot, result: GameResult): string {
  return `${movesAgainstPar(result.moves, record.par)}, ${helpInWords(result)}`;
}

/** A puzzle that was played before never gets "no hints", as the earlier game may have had some. */
export function helpInWords({ hinted, isRepeat }: GameResult): string {
  if (isRepeat) return hinted ? 'with hints, played before' : 'played before';
  return hinted ? 'with hints' : 'no hints';
}
