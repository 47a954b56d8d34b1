import { rowAndColumn } from '../../../model/grid.ts';
import { pick, pickSeveral, type Random } from '../../../model/random.ts';
import { readBoard } from '../../../model/rotation/board-text.ts';
import { type Pattern, patternOf } from '../../../model/rotation/pattern.ts';
import COLLECTION from '../collection.json';

/** Each has no two colours that are easily confused. A picture takes the first few, which differ the most. */
const PALETTES = ['BYRS', 'SRYG', 'VYGS', 'GYPS', 'YPBS', 'RYVS', 'VOSG', 'RSBY', 'SVOG', 'BOS'];

/** Where a cell goes when a square picture is turned or mirrored. `last` is the number of its last row. */
type Flip = (row: number, column: number, last: number) => [row: number, column: number];

const unchanged: Flip = (row, column) => [row, column];
const mirrored: Flip = (row, column, last) => [row, last - column];
const upsideDown: Flip = (row, column, last) => [last - row, column];
const diagonal: Flip = (row, column) => [column, row];
const otherDiagonal: Flip = (row, column, last) => [last - column, last - row];
const quarterTurn: Flip = (row, column, last) => [column, last - row];
const halfTurn: Flip = (row, column, last) => [last - row, last - column];
const threeQuarterTurn: Flip = (row, column, last) => [last - column, row];

const ALL_FLIPS = [
  unchanged,
  mirrored,
  upsideDown,
  diagonal,
  otherDiagonal,
  quarterTurn,
  halfTurn,
  threeQuarterTurn,
];

/** Each kind of symmetry is the list of flips that leave a picture as it is. */
const SYMMETRIES: readonly (readonly Flip[])[] = [
  [unchanged, mirrored],
  [unchanged, halfTurn],
  [unchanged, mirrored, upsideDown, halfTurn],
  [unchanged, diagonal, otherDiagonal, halfTurn],
  [unchanged, quarterTurn, halfTurn, threeQuarterTurn],
  ALL_FLIPS,
];

export interface Picture {
  readonly goal: Pattern;
  /** What it shows, if it is not a mere pattern. */
  readonly name?: string;
}

/** Two pictures in three come from the numbered riddles, and the others are new patterns. */
export function randomPicture(side: number, random: Random): Picture {
  const picture = random() < 2 / 3 ? namedPicture(side, random) : { goal: newPattern(side, random) };
  return { ...picture, goal: recoloured(picture.goal, random) };
}

function namedPicture(side: number, random: Random): Picture {
  const [name, text] = pick(
    COLLECTION.filter(([, board]) => board.indexOf('/') === side),
    random,
  );
  const picture = readBoard(text);
  const flip = pick(ALL_FLIPS, random);
  const cells = picture.cells.map((_, cell) =>
    picture.get(...flip(...rowAndColumn(picture, cell), side - 1)),
  );
  return { goal: patternOf(picture, cells), name };
}

function newPattern(side: number, random: Random): Pattern {
  const shape = { rows: side, columns: side };
  const flips = pick(SYMMETRIES, random);
  const pattern = patternOf(shape, new Array(side * side).fill('B'));
  do {
    for (let cell = 0; cell < side * side; cell++) {
      const colour = pick([...'BYR'], random);
      for (const flip of flips) pattern.set(...flip(...rowAndColumn(shape, cell), side - 1), colour);
    }
  } while (!isPleasing(pattern));
  return pattern;
}

/** Each of three colours has a fair share, and they lie in patches rather than specks. */
function isPleasing({ cells, columns }: Pattern): boolean {
  const shares = [...'BYR'].map((colour) => cells.filter((each) => each === colour).length / cells.length);
  const likeRight = cells.filter((colour, cell) => (cell + 1) % columns > 0 && colour === cells[cell + 1]);
  const likeBelow = cells.filter((colour, cell) => colour === cells[cell + columns]);
  const alike = (likeRight.length + likeBelow.length) / (2 * columns * (columns - 1));
  // A symmetric 4x4 has no room for large patches.
  return Math.min(...shares) >= 0.11 && Math.max(...shares) <= 0.6 && alike >= (columns > 4 ? 0.45 : 0.3);
}

function recoloured(picture: Pattern, random: Random): Pattern {
  const labels = [...new Set(picture.cells)];
  const palettes = PALETTES.filter(({ length }) => length >= labels.length);
  const palette = [...pick(palettes, random).slice(0, labels.length)];
  const colours = pickSeveral(palette, labels.length, random);
  return patternOf(
    picture,
    picture.cells.map((label) => colours[labels.indexOf(label)]),
  );
}
