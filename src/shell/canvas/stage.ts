import { Container, Graphics, Text } from 'pixi.js';
import { WHITE } from '../../drawing/colour.ts';
import { block, element } from '../../platform/dom.ts';
import { around, type Box, isSameBox, NO_BOX, overlap, snapped } from './box.ts';
import { Damage } from './damage.ts';
import { DoubleBuffer } from './double-buffer.ts';
import { drawBox } from './shapes.ts';
import type { CanvasStyle } from './style.ts';
import { LIGHT, type Theme } from './theme.ts';
import type { Widget } from './widget.ts';

/**
 * The canvas under the page. CSS lays out real elements, and the stage keeps each widget under its element.
 * It draws a frame only when something has changed, and only where it has.
 */
export class Stage {
  readonly element: HTMLElement;
  readonly #widgets = new Set<Widget>();
  readonly #root = new Container();
  readonly #background = this.#root.addChild(new Graphics({ zIndex: -Infinity }));
  /** A square of one pixel, which is stretched over the area that is being painted. */
  readonly #mask = this.#root.addChild(new Graphics().rect(0, 0, 1, 1).fill(WHITE));
  readonly #damage = new Damage();
  readonly #rooms: { room: HTMLElement; fitted: HTMLElement }[] = [];
  /** A browser calls this between layout and paint, so a resize never shows the old picture. */
  readonly #resizes = new ResizeObserver(() => this.#measure() && this.#paint());
  #style: CanvasStyle = { theme: LIGHT, ratio: 1, rem: 16, fontFamily: '' };
  #bounds = NO_BOX;
  #frameRequest = 0;
  #isMeasureDue = false;

  private constructor(private readonly buffer: DoubleBuffer) {
    this.element = element('div', { id: 'game' }, buffer.front);
    this.#root.mask = this.#mask;
    this.#resizes.observe(this.element);
    const recover = (): void => this.#recover();
    buffer.onRestored(recover);
    // Safari also drops a canvas while its page is in the background, but never says that it has.
    document.addEventListener('visibilitychange', recover);
    addEventListener('pageshow', recover);
    this.#followPixelRatio();
  }

  static async create(): Promise<Stage> {
    return new Stage(await DoubleBuffer.create());
  }

  add(widget: Widget): void {
    this.#widgets.add(widget);
    this.#root.addChild(widget.container);
    this.#resizes.observe(widget.element, { box: 'border-box' });
  }

  remove(widget: Widget): void {
    this.#widgets.delete(widget);
    this.#root.removeChild(widget.container);
    this.#resizes.unobserve(widget.element);
    this.repaint(widget.box);
  }

  /** Makes the element that holds the space for a board. The board sizes itself to it with container units. */
  roomFor(board: HTMLElement, className: string): HTMLElement {
    const fitted = block('fitted', board);
    const room = block(className, fitted);
    this.#rooms.push({ room, fitted });
    this.#resizes.observe(room);
    return room;
  }

  setTheme(theme: Theme): void {
    if (theme !== this.#style.theme) this.#restyle({ ...this.#style, theme });
  }

  /** Has an area painted again in the next frame. */
  repaint(area: Box): void {
    this.#damage.add(snapped(overlap(area, this.#bounds), this.#style.ratio));
    this.#frameRequest ||= requestAnimationFrame(() => this.#paint());
  }

  /**
   * Follows elements that have moved, which no observer reports. It does not wait for the next frame: until
   * then, a board could lie over a toolbar that has taken some of its space.
   */
  followLayout(): void {
    // One drag event can make several moves, and they need only one layout between them.
    if (this.#isMeasureDue) return;
    this.#isMeasureDue = true;
    queueMicrotask(() => {
      this.#isMeasureDue = false;
      this.#measure();
    });
  }

  /** Brings the canvas up to date now. */
  draw(): void {
    this.#measure();
    this.#paint();
  }

  #paint(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    // This comes before the updates, since what a moving widget asks for in them is for the next frame.
    const areas = this.#damage.take();
    const now = performance.now();
    for (const widget of this.#widgets) widget.update(now, this.#style);
    for (const area of areas) {
      this.#mask.position.set(area.x, area.y);
      this.#mask.scale.set(area.width, area.height);
      for (const widget of this.#widgets) widget.cull(area);
      this.buffer.render(this.#root);
    }
    if (areas.length > 0) this.buffer.show(around(areas));
  }

  /** Reads the page's layout, and puts each widget under its element. Returns true if anything has changed. */
  #measure(): boolean {
    this.#fixRoomHeights();
    const origin = this.element.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const { fontSize, fontFamily } = getComputedStyle(this.element);
    const rem = Number.parseFloat(fontSize);
    this.#bounds = snapped({ x: 0, y: 0, width: origin.width, height: origin.height }, ratio);
    let hasChanged = this.buffer.resize(origin, ratio) || rem !== this.#style.rem;
    if (hasChanged) this.#restyle({ ...this.#style, ratio, rem, fontFamily });
    for (const widget of this.#widgets) {
      const { x, y, width, height } = widget.element.getBoundingClientRect();
      const isHidden = getComputedStyle(widget.element).visibility === 'hidden';
      const box = isHidden ? NO_BOX : snapped({ x: x - origin.x, y: y - origin.y, width, height }, ratio);
      if (isSameBox(box, widget.box)) continue;
      this.repaint(widget.box);
      widget.place(box);
      hasChanged = true;
    }
    return hasChanged;
  }

  /** A CSS grid tries its items at several heights. Unless a room's is fixed, each try lays out every cell. */
  #fixRoomHeights(): void {
    // All are read before any is written, as a read after a write costs a layout.
    const heights = this.#rooms.map(({ room }) => room.getBoundingClientRect().height);
    for (const [index, { fitted }] of this.#rooms.entries())
      fitted.style.height = heights[index] > 0 ? `${heights[index]}px` : '';
  }

  #restyle(style: CanvasStyle): void {
    this.#style = style;
    drawBox(this.#background.clear(), this.#bounds, style.theme.face);
    this.repaint(this.#bounds);
    for (const widget of this.#widgets) widget.redraw();
  }

  /** Paints everything again, after the browser may have wiped the canvases. */
  #recover(): void {
    unloadTexts(this.#root);
    this.repaint(this.#bounds);
  }

  /** Another monitor can change the ratio without changing any size. */
  #followPixelRatio(): void {
    const changed = (): void => {
      this.draw();
      this.#followPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
  }
}

/** Pixi keeps each text on a small canvas of its own. Once unloaded, it is drawn there again. */
function unloadTexts(container: Container): void {
  if (container instanceof Text) container.unload();
  for (const child of container.children) unloadTexts(child);
}
