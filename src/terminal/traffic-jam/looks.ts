import { crossed, lineUp, type TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';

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
