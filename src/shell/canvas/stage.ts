import { block, element } from '../../platform/dom.ts';
import { around, type Box, isEmpty, isSameBox, NO_BOX, overlap, snapped } from './box.ts';
import { Brush } from './brush.ts';
import { DoubleBuffer } from './double-buffer.ts';
import type { Theme } from './theme.ts';

/** A real element, and its picture beneath. */
interface Painted {
  readonly element: HTMLElement;
  readonly box: Box;
  place(box: Box): void;
  paint(brush: Brush): void;
}

/** Beyond this many damaged areas, painting one box around them all is quicker. */
const MOST_AREAS = 12;

/**
 * The canvas under the page. CSS lays out real elements, and each widget is painted in its element's box.
 * A frame is drawn only when something has changed, and only where it has.
 */
export class Stage {
  readonly element: HTMLElement;
  readonly #widgets: Painted[] = [];
  readonly #rooms: { room: HTMLElement; fitted: HTMLElement }[] = [];
  readonly #brush: Brush;
  /** Runs between layout and paint, so a resize never shows the old picture. */
  readonly #resizes = new ResizeObserver(() => this.#measure() && this.#paintDamage());
  #damage: Box[] = [];
  #whole = NO_BOX;
  #frame = 0;
  #isMeasureDue = false;

  private constructor(private readonly buffer: DoubleBuffer) {
    this.element = element('div', { id: 'game' }, buffer.front);
    this.#brush = new Brush(buffer.backContext);
    this.#resizes.observe(this.element);
    buffer.onRestored(() => this.repaint(this.#whole));
    // Safari drops a canvas in the background too, but never says that it has.
    const repaintAll = (): void => this.repaint(this.#whole);
    document.addEventListener('visibilitychange', repaintAll);
    addEventListener('pageshow', repaintAll);
    this.#followPixelRatio();
  }

  static async create(): Promise<Stage> {
    return new Stage(await DoubleBuffer.create());
  }

  /** Widgets are painted in the order in which they were added, except that one may go behind the rest. */
  add(widget: Painted, layer?: 'behind'): void {
    this.#widgets[layer ? 'unshift' : 'push'](widget);
    this.#resizes.observe(widget.element, { box: 'border-box' });
  }

  remove(widget: Painted): void {
    this.#widgets.splice(this.#widgets.indexOf(widget), 1);
    this.#resizes.unobserve(widget.element);
    this.repaint(widget.box);
  }

  /** Makes the space that a board may use. The board sizes itself to it with container units. */
  roomFor(board: HTMLElement, className: string): HTMLElement {
    const fitted = block('fitted', board);
    const room = block(className, fitted);
    this.#rooms.push({ room, fitted });
    this.#resizes.observe(room);
    return room;
  }

  setTheme(theme: Theme): void {
    if (theme === this.#brush.theme) return;
    this.#brush.theme = theme;
    this.repaint(this.#whole);
  }

  /** Has an area painted again in the next frame. */
  repaint(area: Box): void {
    this.#addDamage(area);
    this.#askForFrame();
  }

  /**
   * Follows elements that have moved, which no observer reports. A board is fitted to its room before this task
   * ends: until the next frame, it would lie over whatever has taken part of that room.
   */
  followLayout(): void {
    // One drag event can make several moves, and they need only one layout between them.
    if (this.#isMeasureDue) return;
    this.#isMeasureDue = true;
    queueMicrotask(() => {
      this.#isMeasureDue = false;
      this.#measure();
      this.#askForFrame();
    });
  }

  /** Brings the canvas up to date now. */
  draw(): void {
    this.#measure();
    this.#paintDamage();
  }

  #askForFrame(): void {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  #paintDamage(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const areas = this.#damage.length > MOST_AREAS ? [around(this.#damage)] : this.#damage;
    this.#damage = [];
    this.#brush.now = performance.now();
    for (const area of areas) this.#paintArea(area);
    if (areas.length > 0) this.buffer.show(around(areas));
  }

  /** Tells whether anything has moved. */
  #measure(): boolean {
    this.#pinRooms();
    const damage = this.#damage;
    const origin = this.element.getBoundingClientRect();
    const ratio = devicePixelRatio;
    this.#whole = snapped({ x: 0, y: 0, width: origin.width, height: origin.height }, ratio);
    const { fontSize, fontFamily } = getComputedStyle(this.element);
    const rem = Number.parseFloat(fontSize);
    if (this.buffer.fit(origin, ratio) || rem !== this.#brush.rem) {
      this.#damage = [this.#whole];
      Object.assign(this.#brush, { ratio, fontFamily, rem });
    }
    for (const widget of this.#widgets) {
      const { x, y, width, height } = widget.element.getBoundingClientRect();
      const box = snapped({ x: x - origin.x, y: y - origin.y, width, height }, ratio);
      if (isSameBox(box, widget.box)) continue;
      this.#addDamage(widget.box);
      this.#addDamage(box);
      widget.place(box);
    }
    return this.#damage !== damage;
  }

  /** A grid tries its items at several heights. Unless a room's is pinned, each try lays out every cell. */
  #pinRooms(): void {
    // All are read before any is written, as a read after a write costs a layout.
    const heights = this.#rooms.map(({ room }) => room.getBoundingClientRect().height);
    for (const [index, { fitted }] of this.#rooms.entries())
      fitted.style.height = heights[index] > 0 ? `${heights[index]}px` : '';
  }

  #addDamage(box: Box): void {
    const area = snapped(overlap(box, this.#whole), this.#brush.ratio);
    const covers = (outer: Box, inner: Box): boolean =>
      isSameBox(snapped(overlap(outer, inner), this.#brush.ratio), inner);
    if (isEmpty(area) || this.#damage.some((other) => covers(other, area))) return;
    this.#damage = [...this.#damage.filter((other) => !covers(area, other)), area];
  }

  #paintArea(area: Box): void {
    this.#paint(area, (brush) => brush.fill(area, brush.theme.face));
    for (const widget of this.#widgets)
      this.#paint(overlap(area, widget.box), (brush) => widget.paint(brush));
  }

  #paint(clip: Box, paint: (brush: Brush) => void): void {
    if (isEmpty(clip)) return;
    this.#brush.reset(clip);
    paint(this.#brush);
    this.buffer.draw(this.#brush.picture, clip);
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
