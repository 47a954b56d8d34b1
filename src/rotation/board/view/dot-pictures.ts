import { cssColour } from '../../../drawing/colour.ts';
import { type Dot, drawDot, type Pen } from '../../../drawing/dots.ts';
import { dotsOf } from '../../../model/rotation/label.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { picture, svg } from '../../../shell/frames/svg.ts';

/** Lets the rules draw their dots in a frame, as they do on the canvas. */
export class SvgPen implements Pen {
  constructor(private readonly parent: SVGElement) {}

  circle(cx: number, cy: number, r: number): this {
    this.parent.append(svg('circle', { cx, cy, r }));
    return this;
  }

  poly(points: number[]): this {
    this.parent.append(svg('polygon', { points: points.map((value) => value.toFixed(1)).join(' ') }));
    return this;
  }

  fill(colour: number): this {
    this.parent.lastElementChild?.setAttribute('fill', cssColour(colour));
    return this;
  }
}

export function dotPicture(dot: Dot): SVGElement {
  const made = picture(24, 24, 'dot');
  drawDot(new SvgPen(made), dot, 12, 12, 11);
  return made;
}

export function thumbnail(pattern: Pattern, goal: Pattern = pattern): SVGElement {
  const made = picture(pattern.columns * 6, pattern.rows * 6, 'thumbnail');
  pattern.draw(new SvgPen(made), 5.6, 0.4, 0.2, 0.2, dotsOf(goal));
  return made;
}
