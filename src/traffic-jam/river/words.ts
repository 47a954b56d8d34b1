import { rowAndColumn } from '../../model/grid.ts';
import type { Junction, Place } from '../../model/traffic-jam/junction.ts';

export const PLACE_WORDS: Readonly<Record<Place, string>> = {
  '>': 'facing right',
  '<': 'facing left',
  v: 'facing down',
  '^': 'facing up',
  a: 'facing down and right',
  b: 'facing up and left',
  '.': 'empty',
  '#': 'water',
};

/** A river's rocks go by their numbers, and a junction's by their rows and columns. */
export function nameOfRock(board: Junction, rock: number): string {
  if (board.isRiver) return `Rock ${rock}`;
  const [row, column] = rowAndColumn(board, rock - 1);
  return `Row ${row + 1}, column ${column + 1}`;
}

export const JAMMED = 'Nobody can move. Undo, or start over.';
