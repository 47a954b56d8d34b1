import { rowAndColumn } from '../../../model/grid.ts';
import type { Junction } from '../../../model/traffic-jam/junction.ts';
import { type Box, centreOf } from '../../../shell/canvas/box.ts';

export type Point = readonly [x: number, y: number];

export interface RockPlace {
  readonly rock: number;
  /** Holds the rock and its number. */
  readonly box: Box;
  readonly centre: Point;
  /** Where its number is written. The rocks of a junction have none. */
  readonly number?: Point;
  /** Many rocks take several lanes, which follow each other like lines of text. */
  readonly lane: number;
}

/**
 * Where everything lies, from the river's top left corner. Lengths run along the crossing, from bank to bank, and
 * breadths across it.
 */
export interface RiverLayout {
  /** Whether the crossing runs from top to bottom, rather than from left to right. */
  readonly isUpright: boolean;
  readonly length: number;
  readonly breadth: number;
  /** How far each bank reaches. A junction lies in open water, where this is 0. */
  readonly bank: number;
  readonly rockSize: number;
  readonly rockBreadth: number;
  readonly rocks: readonly RockPlace[];
  pointAt(along: number, across: number): Point;
}

// The space that each of these takes, as a share of a rock's size.
const NUMBER_BESIDE = 0.6;
const NUMBER_BELOW = 0.35;
const BANK = 0.6;
/** The trail's bend at the end of a lane. */
const BEND = 0.4;

/** The least size, in pixels, that is easy to tap. */
const FINGER = 44;

/** Up to this many rocks always get one lane. */
const ALWAYS_ONE_LANE = 11;
/** Up to this many get one lane if each is still easy to tap. */
const ONE_LANE_IF_ROOMY = 21;
/** One lane is easier to read, so more are used only if they make the rocks this much larger. */
const WORTH_WINDING = 1.35;

/** The crossing runs along the river's longer side. */
export function layOutRiver(count: number, river: Pick<Box, 'width' | 'height'>): RiverLayout {
  const isUpright = river.height > river.width;
  const length = isUpright ? river.height : river.width;
  const breadth = isUpright ? river.width : river.height;
  const numberRoom = isUpright ? NUMBER_BESIDE : NUMBER_BELOW;
  const sizeWith = (lanes: number): number => {
    const taken = Math.ceil(count / lanes) + (lanes > 1 ? 2 * BEND : 0);
    // The banks give up half of their room before a rock gets smaller than a finger.
    const along = Math.max(length / (taken + 2 * BANK), Math.min(FINGER, length / (taken + BANK)));
    return Math.min(along, breadth / (lanes * (1.1 + numberRoom)));
  };
  const lanes = chooseLanes(count, sizeWith);
  const perLane = Math.ceil(count / lanes);
  // A few rocks leave some open water.
  const largest = isUpright ? breadth / 2.6 : Math.max(breadth / 3, length / 7);
  const rockSize = Math.min(sizeWith(lanes), largest);

  // A few rocks spread out a little, and the banks come in to meet them.
  const bend = lanes > 1 ? BEND * rockSize : 0;
  const pitch = clamp(rockSize, (length - 2 * (BANK * rockSize + bend)) / perLane, rockSize * 1.25);
  const first = (length - perLane * pitch) / 2;
  // On a small rock the number gets more space if there is any, which makes it easier to tap.
  const label = clamp(rockSize * numberRoom, Math.min(FINGER, breadth / lanes) - rockSize, FINGER / 2);
  // A single upright lane has breadth to spare, for wide rocks in the very middle.
  const isWide = isUpright && lanes === 1;
  const rockBreadth = isWide ? clamp(rockSize, breadth / 2.6, rockSize * 1.9) : rockSize;
  const depth = rockBreadth + (isWide ? 2 : 1) * label;
  const lanePitch = Math.min(breadth / lanes, depth * 1.4);

  const pointAt = (along: number, across: number): Point => (isUpright ? [across, along] : [along, across]);
  const rocks = Array.from({ length: count }, (_, index): RockPlace => {
    const lane = Math.floor(index / perLane);
    const along = first + ((index % perLane) + 0.5) * pitch;
    const edge = (breadth - depth) / 2 + (lane - (lanes - 1) / 2) * lanePitch;
    const [x, y] = pointAt(along - pitch / 2, edge);
    return {
      rock: index + 1,
      box: isUpright ? { x, y, width: depth, height: pitch } : { x, y, width: pitch, height: depth },
      centre: pointAt(along, edge + rockBreadth / 2 + (isUpright ? label : 0)),
      number: pointAt(along, edge + (isUpright ? label * 0.5 : rockSize + label * 0.4)),
      lane,
    };
  });
  return { isUpright, length, breadth, bank: first - bend, rockSize, rockBreadth, rocks, pointAt };
}

/** The open water round a junction, as a share of a rock's size. */
const MARGIN = 0.15;
/** Even the smallest junction has rocks no larger than if it had this many in a row. */
const FEWEST_IN_ROW = 4;

/** A junction keeps its rows and columns, as its arrows are named by the way that they point on the screen. */
export function layOutJunction(
  junction: Junction,
  { width, height }: Pick<Box, 'width' | 'height'>,
): RiverLayout {
  const { rows, columns, cells } = junction;
  const sizeAlong = (length: number, count: number): number =>
    length / (Math.max(count, FEWEST_IN_ROW) + 2 * MARGIN);
  const rockSize = Math.min(sizeAlong(width, columns), sizeAlong(height, rows));
  const rocks = cells.flatMap((place, index): RockPlace[] => {
    const [row, column] = rowAndColumn(junction, index);
    const x = width / 2 + (column - columns / 2) * rockSize;
    const y = height / 2 + (row - rows / 2) * rockSize;
    const box = { x, y, width: rockSize, height: rockSize };
    return place === '#' ? [] : [{ rock: index + 1, box, centre: centreOf(box), lane: 0 }];
  });
  const pointAt = (along: number, across: number): Point => [along, across];
  return {
    isUpright: false,
    length: width,
    breadth: height,
    bank: 0,
    rockSize,
    rockBreadth: rockSize,
    rocks,
    pointAt,
  };
}

function chooseLanes(count: number, sizeWith: (lanes: number) => number): number {
  if (count <= ALWAYS_ONE_LANE || (count <= ONE_LANE_IF_ROOMY && sizeWith(1) >= FINGER)) return 1;
  let best = 1;
  for (let lanes = 2; lanes <= count; lanes++) {
    if (sizeWith(lanes) > sizeWith(best) * (best === 1 ? WORTH_WINDING : 1)) best = lanes;
  }
  return best;
}

function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
