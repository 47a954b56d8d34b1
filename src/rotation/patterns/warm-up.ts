import type { ReadContext } from '../../core/command-context.ts';
import type { Feature, Level } from '../../core/level.ts';
import { type Mode, ORDINARY } from '../../core/mode.ts';
import { isNewcomer } from '../../core/newcomer.ts';
import { SAVED_NOTICES } from '../../core/notices.ts';
import { newRecord } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import { type Move, reversed } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { type Fields, fieldsOf } from '../../reader/link.ts';
import type { SavesReader } from '../../storage/saves.ts';
import { linkAddress } from '../board/addresses.ts';
import { playLevel } from './level.ts';
import type { WarmUpBoard } from './referee.ts';

// The first minute: three tiny boards on the Patterns screen. They earn nothing, and no game on them is saved.

const BOARDS: readonly (Omit<WarmUpBoard, 'count' | 'next'> & { pattern: string })[] = [
  { pattern: 'plus', solution: ['R0'], handAt: 0, advice: 'Drag the top row to the right.' },
  {
    pattern: 'meadow',
    solution: ['U2'],
    handAt: 2,
    advice: 'Drag the right column up. A dot that leaves one end comes back at the other.',
  },
  { pattern: 'plus', solution: ['U2', 'R0'], advice: 'This one takes two moves: a row and a column.' },
];

const MODE: Mode = { ...ORDINARY, hintedBy: 'nothing', clock: 'none', par: 'none', keepsGames: false };
/** The notice that is saved after the last board, so that the warm-up does not come again. */
const DONE_NOTICE = 'warmed up';

export const WARM_UP: Feature<Pattern, Move> = { fields: ['warm-up'], readLevel: warmUpLevel };

/** Where a visit without a link begins, if not at the last game. */
export function firstVisit({ saves }: ReadContext): string | undefined {
  return isDue(saves) ? addressOf(1) : undefined;
}

function isDue(saves: SavesReader): boolean {
  return isNewcomer(saves) && !saves.read(SAVED_NOTICES, DONE_NOTICE);
}

/** The boards count from 1. */
function addressOf(number: number): string {
  return `warm-up=${number}`;
}

/** A pattern's own level, with another start. Anybody who comes back here later gets the pattern itself. */
function warmUpLevel(fields: Fields, services: Services): Level<Pattern, Move> | undefined {
  const { saves } = services;
  const number = Number(fields.get('warm-up'));
  const board = BOARDS[number - 1];
  if (!board) return undefined;
  const home = `pattern=${board.pattern}`;
  const level = playLevel(fieldsOf(home), services, home);
  if (!level || !isDue(saves)) return level;
  const { goal } = level.fresh;
  const start = writeBoard(readBoard(goal).after(reversed(board.solution)));
  const warmUp = {
    ...board,
    count: `${number} of ${BOARDS.length}`,
    next: number < BOARDS.length ? addressOf(number + 1) : undefined,
  };
  return {
    ...level,
    address: addressOf(number),
    mode: MODE,
    isLink: true,
    slot: undefined,
    fresh: newRecord(goal, start, 'given', board.solution),
    // A new scramble is played at the address that this returns, so Scramble leaves for the pattern's own game.
    linkTo: (record) => (record.deal === 'given' ? linkAddress(record) : home),
    referee(session, update) {
      const referee = level.referee(session, update);
      return {
        ...referee,
        ended() {
          referee.ended?.();
          if (!warmUp.next) saves.write(SAVED_NOTICES, DONE_NOTICE, true);
        },
        details: () => ({ ...referee.details(), warmUp }),
      };
    },
  };
}
