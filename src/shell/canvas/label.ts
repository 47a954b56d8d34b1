import { CanvasTextMetrics, Text, TextStyle } from 'pixi.js';
import { fontSizeOf } from '../../platform/dom.ts';
import { type Box, centreOf } from './box.ts';
import type { CanvasStyle } from './style.ts';
import { DIGIT_MIDDLE, type Writing } from './writing.ts';

/** Pixi lets two texts share a texture only if they have the same style object. */
const textStyles = new Map<string, TextStyle>();

/** One range serves all labels, as the browser has to update every range at each change of the page. */
const words = document.createRange();

function textStyleFor(fontFamily: string, fontSize: number, fill: number): TextStyle {
  const key = `${fontFamily} ${fontSize} ${fill}`;
  // The padding is for emoji, which are taller than the letters that Pixi measures.
  const padding = Math.ceil(fontSize / 4);
  const style =
    textStyles.get(key) ?? new TextStyle({ fontFamily, fontSize, fontWeight: '600', fill, padding });
  textStyles.set(key, style);
  return style;
}

/** One line of bold text, whose position is its middle. */
export class Label extends Text {
  constructor() {
    super({ resolution: 1, roundPixels: true });
  }

  /** With nothing to write, the label is hidden. */
  write(writing: Writing | undefined, { fontFamily, ratio }: CanvasStyle): void {
    this.visible = writing !== undefined;
    if (!writing) return;
    const { text, size, colour } = writing;
    // The text is laid out in device pixels and then scaled down, so that it is sharp at any zoom.
    const fontSize = size * ratio;
    const style = textStyleFor(fontFamily, fontSize, colour);
    this.scale.set(1 / ratio);
    if (text === this.text && style === this.style) return;
    this.text = text;
    if (style !== this.style) this.style = style;
    const { width, fontProperties } = CanvasTextMetrics.measureText(text, style);
    const y = Math.round(fontProperties.ascent) - fontSize * DIGIT_MIDDLE;
    // `roundPixels` always rounds down. With half a pixel added, that gives the nearest one.
    this.pivot.set(width / 2 - 0.5, y - 0.5);
  }

  /** Writes an element's words just where the element has them. `origin` is the corner of the label's widget. */
  cover(element: HTMLElement, origin: Box, colour: number, style: CanvasStyle): void {
    words.selectNodeContents(element);
    const [x, y] = centreOf(words.getBoundingClientRect());
    this.write({ text: element.textContent, size: fontSizeOf(element), colour }, style);
    this.position.set(x - origin.x, y - origin.y);
  }
}
