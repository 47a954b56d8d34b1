import { rowAndColumn, type Shape } from '../../model/grid.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import { type Pattern, patternOf } from '../../model/rotation/pattern.ts';
import type { Creation } from './saved.ts';

/** The part of a creation that painting can change, and that its Undo brings back. */
type Painting = Pick<Creation, 'picture' | 'sheet'>;

export function paintingOf({ picture, sheet }: Creation): Painting {
  return { picture, sheet };
}

/** What a press on the picture does: it paints one dot, or recolours all that are like it. */
export interface Tool {
  readonly colour: string;
  readonly recolours: boolean;
}

interface Brush {
  readonly colour: string;
  /** Whether it also paints the dot at the same place from the other side. */
  readonly isMirrored: boolean;
}

export function painted(
  { picture, sheet }: Painting,
  cells: readonly number[],
  { colour, isMirrored }: Brush,
): Painting {
  const board = readBoard(picture);
  for (const cell of cells) {
    const [row, column] = rowAndColumn(board, cell);
    board.set(row, column, colour);
    if (isMirrored) board.set(row, board.columns - 1 - column, colour);
  }
  return { picture: writeBoard(board), sheet };
}

/** Gives another colour to all the dots that look like the one in `cell`, also where they are cut off just now. */
export function recoloured({ picture, sheet }: Painting, cell: number, colour: string): Painting {
  const old = readBoard(picture).cells[cell];
  return { picture: picture.replaceAll(old, colour), sheet: sheet?.replaceAll(old, colour) };
}

/** Cuts the picture at its right and bottom, or adds to it there. What was cut off before comes back. */
export function resized({ picture, sheet = picture }: Painting, shape: Shape): Painting {
  const layers = [readBoard(picture), readBoard(sheet)];
  const background = backgroundOf(layers[0]);
  const cut = (size: Shape): string => {
    const cells = Array.from({ length: size.rows * size.columns }, (_, cell) => {
      const [row, column] = rowAndColumn(size, cell);
      return (
        layers.find(({ rows, columns }) => row < rows && column < columns)?.get(row, column) ?? background
      );
    });
    return writeBoard(patternOf(size, cells));
  };
  const largest = (side: keyof Shape): number => Math.max(...[shape, ...layers].map((each) => each[side]));
  return {
    picture: cut(shape),
    sheet: cut({ rows: largest('rows'), columns: largest('columns') }),
  };
}

/** The colour that most corners have. */
function backgroundOf({ cells, columns }: Pattern): string {
  const corners = [0, columns - 1, cells.length - columns, cells.length - 1].map((cell) => cells[cell]);
  return corners.find((colour, index) => corners.includes(colour, index + 1)) ?? corners[0];
}
