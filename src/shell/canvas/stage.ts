import { block, element } from '../../platform/dom.ts';
import { type Box, isSameBox, NO_BOX, overlap, snapped } from './box.ts';
import type { Canvas } from './canvas.ts';
import { Damage } from './damage.ts';
import { type Still, showStills } from './stills.tsx';
import type { CanvasStyle } from './style.ts';
import { LIGHT, type Theme } from './theme.ts';
import type { Widget } from './widget.ts';

/**
 * The picture under the page. CSS lays out real elements, and the stage keeps each widget under its element.
 * It draws a frame only when something has changed, and only where it has.
 */
export class Stage {
  readonly #stillsHolder = block('embedded');
  readonly element: HTMLElement = element('div', { id: 'game' }, this.#stillsHolder);
  readonly #widgets = new Set<Widget>();
  readonly #stills = new Set<Still>();
  readonly #damage = new Damage();
  readonly #rooms: { room: HTMLElement; fitted: HTMLElement }[] = [];
  /** A browser calls this between layout and paint, so a resize never shows the old picture. */
  readonly #resizes = new ResizeObserver(() => this.#measure() && this.#paint());
  #canvas?: Canvas;
  #loadingCanvas?: Promise<void>;
  #arrivals?: Promise<unknown>;
  #style: CanvasStyle = { theme: LIGHT, ratio: 1, rem: 16, fontFamily: '' };
  #bounds = NO_BOX;
  #frameRequest = 0;
  #isMeasureDue = false;
  #areStillsDue = false;

  /** No widget's code is fetched before `mayLoad`, so that it does not compete with the first board. */
  constructor(private readonly mayLoad: Promise<void>) {
    this.#resizes.observe(this.element);
    // Safari drops a canvas while its page is in the background, but never says that it has.
    document.addEventListener('visibilitychange', () => this.#recover());
    addEventListener('pageshow', () => this.#recover());
    this.#followPixelRatio();
  }

  /** Whether something is on the stage that only the canvas can show. */
  get hasWidgets(): boolean {
    return this.#widgets.size > 0;
  }

  /** Fetches Pixi, and puts the canvas under the page. */
  loadCanvas(): Promise<void> {
    this.#loadingCanvas ??= import('./canvas.ts').then(async ({ Canvas }) => {
      const canvas = await Canvas.create();
      canvas.buffer.onRestored(() => this.#recover());
      for (const widget of this.#widgets) canvas.add(widget);
      this.element.prepend(canvas.buffer.front);
      this.#canvas = canvas;
      this.followLayout();
    });
    return this.#loadingCanvas;
  }

  /** Fetches a widget's code. All that is on its way is handed over together, so that it takes one frame to draw. */
  whenLoaded<Code>(load: () => Promise<Code>, use: (code: Code) => void): void {
    const loading = this.mayLoad.then(load);
    this.#arrivals = Promise.allSettled([this.#arrivals, loading]);
    const ready = this.mayLoad.then(() => Promise.all([loading, this.loadCanvas(), this.#arrivals]));
    // If the code never comes, the stills stay, and the game can be played with those.
    ready.then(([code]) => use(code), console.warn);
  }

  add(widget: Widget): void {
    this.#widgets.add(widget);
    this.#canvas?.add(widget);
    this.#resizes.observe(widget.element, { box: 'border-box' });
  }

  remove(widget: Widget): void {
    this.#widgets.delete(widget);
    this.#resizes.unobserve(widget.element);
    this.repaint(widget.box);
  }

  addStill(still: Still): void {
    this.#stills.add(still);
    this.#resizes.observe(still.element, { box: 'border-box' });
  }

  removeStill(still: Still): void {
    this.#stills.delete(still);
    this.#resizes.unobserve(still.element);
    this.redrawStills();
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
    this.#requestFrame();
  }

  redrawStills(): void {
    this.#areStillsDue = true;
    this.#requestFrame();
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

  /** Brings the picture up to date now. */
  draw(): void {
    this.#measure();
    this.#paint();
  }

  #requestFrame(): void {
    this.#frameRequest ||= requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    if (this.#areStillsDue) showStills([...this.#stills], this.#style, this.#stillsHolder);
    this.#areStillsDue = false;
    if (!this.#canvas) return;
    // This comes before the updates, since what a moving widget asks for in them is for the next frame.
    const areas = this.#damage.take();
    const now = performance.now();
    for (const widget of this.#widgets) widget.update(now, this.#style);
    this.#canvas.paint(areas, this.#widgets);
  }

  /** Reads the page's layout, and puts each picture under its element. Returns true if anything has changed. */
  #measure(): boolean {
    this.#fixRoomHeights();
    const origin = this.element.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const { fontSize, fontFamily } = getComputedStyle(this.element);
    const rem = Number.parseFloat(fontSize);
    this.#bounds = snapped({ x: 0, y: 0, width: origin.width, height: origin.height }, ratio);
    const isWiped = this.#canvas?.buffer.resize(origin, ratio);
    let hasChanged = isWiped || rem !== this.#style.rem || ratio !== this.#style.ratio;
    if (hasChanged) this.#restyle({ ...this.#style, ratio, rem, fontFamily });
    for (const widget of this.#widgets) {
      const box = boxOf(widget.element, origin, ratio);
      if (isSameBox(box, widget.box)) continue;
      this.repaint(widget.box);
      widget.place(box);
      hasChanged = true;
    }
    for (const still of this.#stills) {
      const box = boxOf(still.element, origin, ratio);
      if (isSameBox(box, still.box)) continue;
      still.box = box;
      this.redrawStills();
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
    this.#canvas?.setBackground(this.#bounds, style.theme.face);
    this.repaint(this.#bounds);
    for (const widget of this.#widgets) widget.redraw();
    this.redrawStills();
  }

  /** Paints everything again, after the browser may have wiped the canvases. */
  #recover(): void {
    this.#canvas?.unloadTexts();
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

/** Where an element lies on the stage, whose own top left corner is `origin`. A hidden element has no box. */
function boxOf(element: HTMLElement, origin: Box, ratio: number): Box {
  if (getComputedStyle(element).visibility === 'hidden') return NO_BOX;
  const { x, y, width, height } = element.getBoundingClientRect();
  return snapped({ x: x - origin.x, y: y - origin.y, width, height }, ratio);
}
