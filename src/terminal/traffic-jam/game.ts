import { type Groups, TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import type { Look } from './looks.ts';

export const LONGEST_LINE = 1_000_000;

const PROMPT = 'Your move?';
const RESTART = 0;

/** A whole game: takes the player's lines, and gives the lines to print. */
export async function* playTrafficJam(
  input: AsyncIterable<string> | Iterable<string>,
  groups: Groups,
  look: Look,
): AsyncGenerator<string[]> {
  let jam = new TrafficJam(groups);
  yield [...look.opening(jam), ...look.board(jam), PROMPT];
  for await (const word of wordsOf(input)) {
    if (!/^([+-]?\d+)?$/.test(word)) break;
    const rock = Number.parseInt(word, 10);
    if (rock === RESTART) jam = new TrafficJam(groups);
    const board = rock === RESTART || jam.move(rock) ? look.board(jam) : [];
    if (jam.isWon()) {
      yield [...board, ...look.win];
      return;
    }
    yield [...board, PROMPT];
  }
  yield look.farewell;
}

/** A blank or overlong line counts as one empty word, which brings only the prompt. */
async function* wordsOf(lines: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
  for await (const line of lines) {
    const isIgnored = line.length > LONGEST_LINE && !/[^\d\s,+-]/.test(line);
    yield* (!isIgnored && line.match(/[^\s,]+/g)) || [''];
  }
}
