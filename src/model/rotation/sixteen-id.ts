import { InputError, readWholeNumber } from '../input-error.ts';
import { checkShape, type Pattern, patternOf } from './pattern.ts';

/** The width, perhaps a height, perhaps "m" and a number, and then ":" before the tiles or "#" before a seed. */
const HEADER = /^(\d+)(?:\s*[x×]\s*(\d+)\s*)?(?:\s*m\d+\s*)?(\s*:|#)/i;

export function isSixteenId(text: string): boolean {
  return HEADER.test(text);
}

/** Reads a game ID of Simon Tatham's Sixteen: width x height or one side, a colon, the tiles row by row. */
export function readSixteenId(text: string): Pattern {
  const [header = '', width, height = width, kind] = HEADER.exec(text) ?? [];
  if (kind === '#') {
    throw new InputError(
      'This Sixteen ID is a random seed, which only Sixteen can turn into a board. ' +
        'Copy its game ID instead: the one with a colon and the list of tiles.',
    );
  }
  const shape = { rows: Number(height), columns: Number(width) };
  checkShape(shape);
  const count = shape.rows * shape.columns;
  const words = text.slice(header.length).match(/[^\s,]+/g) ?? [];
  if (words.length !== count) {
    throw new InputError(
      `A ${width}x${height} Sixteen ID needs ${count} tiles, but this has ${words.length}.`,
    );
  }
  const tiles = words.map((word) => readWholeNumber(word, 'Each tile', 1, count));
  const repeated = tiles.find((tile, index) => tiles.indexOf(tile) !== index);
  if (repeated) throw new InputError(`Tile ${repeated} is repeated: a Sixteen ID has each tile once.`);
  return patternOf(shape, tiles.map(String));
}
