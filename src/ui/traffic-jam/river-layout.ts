import type { Box } from '../canvas/box.ts';

/** A rock with its arrow and number is this much taller than wide. */
const TALLNESS = 1.6;

/** The standard game stays in one row on any screen. */
const ALWAYS_ONE_ROW = 11;
/** So do up to ten a side, while each rock is wide enough for a finger. */
const ONE_ROW_IF_ROOMY = 21;
const ROOMY_ROCK = 44;

/** One row is easier to read, so more must make the rocks this much larger to be worth it. */
const WORTH_WINDING = 1.35;

export interface RiverLayout {
  readonly columns: number;
  /** Each rock's box, from the river's top left corner. Rows read from left to right, like lines of text. */
  readonly boxes: readonly Box[];
}

export function layOutRiver(count: number, width: number, height: number): RiverLayout {
  const sizeWith = (rows: number): number =>
    Math.min(width / (Math.ceil(count / rows) + (rows > 1 ? 0.9 : 0.3)), height / (rows * TALLNESS + 0.3));
  const keepsOneRow = count <= ALWAYS_ONE_ROW || (count <= ONE_ROW_IF_ROOMY && sizeWith(1) >= ROOMY_ROCK);
  let rows = 1;
  for (let tried = 2; !keepsOneRow && tried <= count; tried++) {
    if (sizeWith(tried) > sizeWith(rows) * (rows === 1 ? WORTH_WINDING : 1)) rows = tried;
  }
  const size = Math.min(sizeWith(rows), Math.max(width, height) / 5);
  const columns = Math.ceil(count / rows);
  // Narrow rocks are given more height, which a finger can use.
  const rowHeight = Math.min((height - size * 0.3) / rows, Math.max(size * TALLNESS * 1.2, 72));
  const [left, top] = [(width - columns * size) / 2, (height - rows * rowHeight) / 2];
  const boxes = Array.from({ length: count }, (_, index) => ({
    x: left + (index % columns) * size,
    y: top + Math.floor(index / columns) * rowHeight,
    width: size,
    height: rowHeight,
  }));
  return { columns, boxes };
}
