/** A small shape that tells dots apart without colour. It is a list of x, y pairs, for a dot of radius 1. */
export type Mark = readonly number[];

/** Corners spread evenly round the centre, starting at the top and taking the radii in turn. */
function radial(corners: number, ...radii: number[]): Mark {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const radius = radii[corner % radii.length];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  }).flat();
}

/** Once round the outside and back round the inside, which leaves a hole. */
function ring(outer: number, inner: number): Mark {
  const round = (radius: number): number[] => [...radial(24, radius), 0, -radius];
  return [...round(outer), ...round(inner).map((value, index) => (index % 2 ? value : -value))];
}

function oblong(x: number, y: number): Mark {
  return [-x, -y, x, -y, x, y, -x, y];
}

function plus(arm: number, half: number): Mark {
  const quarter = [-half, -half, -half, -arm, half, -arm];
  const turned = (points: number[]): number[] =>
    points.map((_, index) => (index % 2 ? points[index - 1] : -points[index + 1]));
  const top = [...quarter, ...turned(quarter)];
  return [...top, ...top.map((value) => -value)];
}

export const MARKS = {
  ring: ring(0.34, 0.19),
  disc: radial(24, 0.29),
  triangle: radial(3, 0.4),
  square: oblong(0.26, 0.26),
  plus: plus(0.37, 0.11),
  diamond: radial(4, 0.42, 0.28),
  star: radial(10, 0.45, 0.19),
  bar: oblong(0.09, 0.34),
};

/** The mark's corners for a dot at (x, y). */
export function placeMark(mark: Mark, x: number, y: number, radius: number): number[] {
  return mark.map((value, index) => value * radius + (index % 2 ? y : x));
}
