import { Container, Graphics, Text } from 'pixi.js';
import { WHITE } from '../../drawing/colour.ts';
import { around, type Box } from './box.ts';
import { DoubleBuffer } from './double-buffer.ts';
import { drawBox } from './shapes.ts';
import type { Widget } from './widget.ts';

/** The stage's part in Pixi: it paints the widgets' containers, one area at a time. */
export class Canvas {
  readonly #root = new Container();
  readonly #background = this.#root.addChild(new Graphics({ zIndex: -Infinity }));
  /** A square of one pixel, which is stretched over the area that is being painted. */
  readonly #mask = this.#root.addChild(new Graphics().rect(0, 0, 1, 1).fill(WHITE));

  private constructor(readonly buffer: DoubleBuffer) {
    this.#root.mask = this.#mask;
  }

  static async create(): Promise<Canvas> {
    return new Canvas(await DoubleBuffer.create());
  }

  add(widget: Widget): void {
    this.#root.addChild(widget.container);
  }

  setBackground(bounds: Box, colour: number): void {
    drawBox(this.#background.clear(), bounds, colour);
  }

  /** Paints these areas and no others, and shows them all at once. */
  paint(areas: readonly Box[], widgets: ReadonlySet<Widget>): void {
    for (const area of areas) {
      this.#mask.position.set(area.x, area.y);
      this.#mask.scale.set(area.width, area.height);
      for (const widget of widgets) widget.cull(area);
      this.buffer.render(this.#root);
    }
    if (areas.length > 0) this.buffer.show(around(areas));
  }

  /** Pixi keeps each text on a small canvas of its own. Once unloaded, it is drawn there again. */
  unloadTexts(container: Container = this.#root): void {
    if (container instanceof Text) container.unload();
    for (const child of container.children) this.unloadTexts(child);
  }
}
