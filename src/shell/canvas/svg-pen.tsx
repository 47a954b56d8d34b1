import type { ComponentProps, VNode } from 'preact';
import { cssColour } from '../../drawing/colour.ts';
import type { ShapePen, Stroke } from './shapes.ts';
import { DIGIT_MIDDLE, type Writing } from './writing.ts';

/** Returns what a function draws as SVG elements. It is for pictures that do not move. */
export function inSvg(draw: (pen: SvgPen) => void): VNode[] {
  const pen = new SvgPen();
  draw(pen);
  return pen.elements;
}

/** As with Pixi's `Graphics`, outlines are traced first, and `fill` or `stroke` then paints them all. */
export class SvgPen implements ShapePen {
  readonly elements: VNode[] = [];
  #outline = '';

  circle(x: number, y: number, radius: number): this {
    const half = `a${radius} ${radius} 0 0 1`;
    return this.#trace(`M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`);
  }

  rect(x: number, y: number, width: number, height: number): this {
    return this.#trace(`M${x} ${y}h${width}v${height}h${-width}z`);
  }

  /** The corners are parabolas, as Pixi's canvas renderer draws them. */
  roundRect(x: number, y: number, width: number, height: number, corner: number): this {
    const right = x + width;
    const bottom = y + height;
    this.#trace(`M${x} ${y + corner}Q${x} ${y} ${x + corner} ${y}`);
    this.#trace(`H${right - corner}Q${right} ${y} ${right} ${y + corner}`);
    this.#trace(`V${bottom - corner}Q${right} ${bottom} ${right - corner} ${bottom}`);
    return this.#trace(`H${x + corner}Q${x} ${bottom} ${x} ${bottom - corner}z`);
  }

  poly(points: number[], isClosed = true): this {
    return this.#trace(`M${points.map((value) => value.toFixed(2)).join(' ')}${isClosed ? 'z' : ''}`);
  }

  fill(colour: number): this {
    return this.#paint({ fill: cssColour(colour) });
  }

  stroke({ width, color, cap, join }: Stroke): this {
    const line = { 'stroke-width': width, 'stroke-linecap': cap, 'stroke-linejoin': join };
    return this.#paint({ fill: 'none', stroke: cssColour(color), ...line });
  }

  /** Writes in bold, with the middle of the text at (x, y). */
  write(writing: Writing | undefined, x: number, y: number): void {
    if (!writing) return;
    const { text, size, colour } = writing;
    const style = { fill: cssColour(colour), fontSize: `${size}px`, fontWeight: 600, textAnchor: 'middle' };
    this.elements.push(
      <text x={x} y={y + size * DIGIT_MIDDLE} style={style}>
        {text}
      </text>,
    );
  }

  #trace(outline: string): this {
    this.#outline += outline;
    return this;
  }

  #paint(look: ComponentProps<'path'>): this {
    this.elements.push(<path d={this.#outline} {...look} />);
    this.#outline = '';
    return this;
  }
}
