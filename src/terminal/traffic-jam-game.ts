import { crossed, type Groups, lineUp, TrafficJam } from '../model/traffic-jam/traffic-jam.ts';

/** The words and characters in which the two looks differ. */
export interface Look {
  opening(jam: TrafficJam): string[];
  board(jam: TrafficJam): string[];
  readonly win: string[];
  readonly farewell: string[];
}

const WELCOME = 'Welcome to Traffic Jam.  (Enter a move or 0 to restart.)';

/** Each rock takes three columns and a space. */
function row(cells: readonly string[]): string {
  return cells.map((cell) => ` ${cell}`.padEnd(3)).join(' ');
}

function rocksAndNumbers(jam: TrafficJam, rock: string): string[] {
  return [jam.rocks.map(() => rock).join(' '), row(jam.rocks.map((_, index) => `${index + 1}`)).trimEnd()];
}

export const PLAIN_LOOK: Look = {
  opening: () => [WELCOME],
  board: (jam) => [row(jam.rocks).replace('.', ' '), ...rocksAndNumbers(jam, '___')],
  win: ['Hurray, you won!'],
  farewell: [],
};

export const FULL_LOOK: Look = {
  opening: (jam) => [
    WELCOME,
    '',
    'GOAL   Two groups meet on a row of rocks, with one rock (.) to spare.',
    '       Get them past each other:',
    `         from  ${[...lineUp(jam)].join(' ')}`,
    `         to    ${[...crossed(jam)].join(' ')}`,
    'RULES  One arrow moves at a time, and only the way it points. It steps',
    '       onto the spare rock just ahead, or jumps to that rock over one',
    '       arrow that points at it.',
    `KEYS   Type the mover's rock (1 to ${jam.rocks.length}) and press Enter.`,
    '       0 starts over. A letter quits.',
    '',
  ],
  board: (jam) => [row(jam.rocks).trimEnd(), ...rocksAndNumbers(jam, '---')],
  win: ['', '      *** Hurray, you won! ***', ''],
  farewell: ['Game terminated.', ''],
};

export const LONGEST_LINE = 1_000_000;

const PROMPT = 'Your move?';
const RESTART = 0;
/** Any other word ends the game. */
const INTEGER_OR_NOTHING = /^([+-]?\d+)?$/;

/** A whole game: takes the player's lines, and returns the lines to print. */
export async function* playTrafficJam(
  input: AsyncIterable<string>,
  groups: Groups,
  look: Look,
): AsyncGenerator<string[]> {
  let jam = new TrafficJam(groups);
  yield [...look.opening(jam), ...look.board(jam), PROMPT];
  for await (const word of wordsOf(input)) {
    if (!INTEGER_OR_NOTHING.test(word)) break;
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

/**
 * A blank line counts as one empty word, which brings only the prompt. So does a line of numbers that is too long,
 * as its end has been cut off.
 */
async function* wordsOf(lines: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const line of lines) {
    const words = line.match(/[^\s,]+/g);
    const isTooLong = line.length > LONGEST_LINE && !/[^\d\s,+-]/.test(line);
    yield* words && !isTooLong ? words : [''];
  }
}
