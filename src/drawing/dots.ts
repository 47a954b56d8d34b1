import { hsl, mix } from './colour.ts';
import { MARKS, type Mark, placeMark } from './marks.ts';

/** The few drawing methods that dots need. Pixi's `Graphics` has them. */
export interface Pen {
  circle(x: number, y: number, radius: number): Pen;
  poly(points: number[]): Pen;
  fill(colour: number): Pen;
}

export interface Dot {
  /** The colour's name, or the label itself on a numbered board. */
  readonly name: string;
  readonly colour: number;
  /** The colour of the mark or the number. */
  readonly ink: number;
  readonly mark?: Mark;
  /** Whether its name is written on it. */
  readonly showsName?: boolean;
  /** A label that is a picture, to be drawn in place of a mark or a name. */
  readonly emoji?: string;
}

export type Dots = ReadonlyMap<string, Dot>;

const LIGHT_INK = 0xffffff;
const DARK_INK = 0x1d1a16;

/** Okabe and Ito's palette for colour blindness, with a true red for their vermilion and a violet for their black. */
export const PALETTE: Readonly<Record<string, Dot>> = {
  B: { name: 'blue', colour: 0x0072b2, ink: 0xb9dcf2, mark: MARKS.disc },
  O: { name: 'orange', colour: 0xe69f00, ink: 0x5c3c00, mark: MARKS.ring },
  G: { name: 'green', colour: 0x009e73, ink: LIGHT_INK, mark: MARKS.triangle },
  P: { name: 'pink', colour: 0xcc79a7, ink: LIGHT_INK, mark: MARKS.square },
  R: { name: 'red', colour: 0xd32222, ink: LIGHT_INK, mark: MARKS.plus },
  S: { name: 'sky blue', colour: 0x56b4e9, ink: 0x0c4566, mark: MARKS.diamond },
  Y: { name: 'yellow', colour: 0xf0e442, ink: 0x6b6100, mark: MARKS.star },
  V: { name: 'violet', colour: 0x7b5fc7, ink: 0xe6defa, mark: MARKS.bar },
};

/** Labels that name a colour take it, and the others take the unused ones in turn. Links rely on this. */
export function colouredDots(labels: readonly string[]): Dots {
  const unused = Object.keys(PALETTE).filter((letter) => !labels.includes(letter));
  const strangers = labels.filter((label) => !(label in PALETTE));
  return new Map(labels.map((label) => [label, PALETTE[label] ?? PALETTE[unused[strangers.indexOf(label)]]]));
}

/** Dots that show their labels. The hue tells a dot's row in the goal, and it pales toward the last column. */
export function labelledDots(goalCells: readonly string[], columns: number): Dots {
  const rows = goalCells.length / columns;
  return new Map(
    goalCells.map((name) => {
      const home = goalCells.indexOf(name);
      const down = Math.floor(home / columns) / (rows - 1);
      const across = (home % columns) / (columns - 1);
      return [
        name,
        { name, colour: hsl(12 + 258 * down, 0.75, 0.71 + 0.14 * across), ink: DARK_INK, showsName: true },
      ];
    }),
  );
}

/** The same dots with small, faint marks, and with none on the commonest colour, so that the picture stands out. */
export function withQuietMarks(dots: Dots, goalCells: readonly string[]): Dots {
  const count = (label: string): number => goalCells.filter((cell) => cell === label).length;
  const [commonest] = [...dots.keys()]
    .filter((label) => dots.get(label)?.mark)
    .sort((a, b) => count(b) - count(a));
  return new Map(
    [...dots].map(([label, dot]) => {
      if (!dot.mark) return [label, dot];
      const mark = label === commonest ? undefined : dot.mark.map((value) => value * 0.62);
      return [label, { ...dot, mark, ink: mix(dot.colour, dot.ink, 0.42) }];
    }),
  );
}

/** Below this radius a mark would only be a smudge. */
const SMALLEST_MARKED_RADIUS = 3.5;

export function drawDot(pen: Pen, dot: Dot, x: number, y: number, radius: number): void {
  pen.circle(x, y, radius).fill(dot.colour);
  drawMark(pen, dot, x, y, radius);
}

export function drawMark(pen: Pen, dot: Dot, x: number, y: number, radius: number): void {
  if (!dot.mark || radius < SMALLEST_MARKED_RADIUS) return;
  // Marks on small dots are drawn larger, so that their shapes can still be told apart.
  pen.poly(placeMark(dot.mark, x, y, radius * (radius < 12 ? 1.4 : 1))).fill(dot.ink);
}
