import { Container, Graphics } from 'pixi.js';
import { WHITE } from '../../drawing/colour.ts';
import { around, type Box, isEmpty, moved, NO_BOX, overlap } from './box.ts';
import { drawBox } from './shapes.ts';
import type { CanvasStyle } from './style.ts';

/** What `animate` is told. */
export interface Tick {
  readonly now: number;
  readonly style: CanvasStyle;
  /** The part of the widget that has changed. */
  readonly area: Box;
}

/** What a widget needs of the `Stage`. */
interface Host {
  readonly element: HTMLElement;
  add(widget: Widget): void;
  remove(widget: Widget): void;
  repaint(area: Box): void;
}

/**
 * One thing on the screen. Its real element takes the input and is read aloud. Its Pixi container lies
 * exactly beneath that element, and holds the display objects that are seen.
 */
export abstract class Widget {
  readonly container = new Container({ isRenderGroup: true, visible: false });
  /** Where the element lies on the stage. It is empty while the element is hidden. */
  box: Box = NO_BOX;
  /** Keeps what is drawn inside the box. */
  readonly #mask = this.container.addChild(new Graphics());
  #needsDraw = true;
  /** What `repaint` has asked for since the last frame. */
  #changedArea?: Box;

  constructor(
    private readonly stage: Host,
    readonly element: HTMLElement,
  ) {
    this.container.mask = this.#mask;
    // The style sheets then hide what the element showed by itself.
    element.setAttribute('data-painted', '');
    stage.add(this);
  }

  /** Gives the display objects their shapes. It is called after `redraw`, and for a new size or theme. */
  protected abstract draw(style: CanvasStyle): void;

  /** Moves, tints and hides them. It is called after `draw` or `repaint`, and calls `repaint` to go on moving. */
  protected animate(_tick: Tick): void {}

  /** A widget with many display objects leaves out those that lie outside `area`, the part about to be painted. */
  protected cullChildren(_area: Box): void {}

  /** The widget's whole area, in the coordinates of its own container. */
  protected get bounds(): Box {
    return { ...this.box, x: 0, y: 0 };
  }

  /** The widget's area in the window's coordinates, which is what `getBoundingClientRect` gives. */
  protected get origin(): Box {
    const { x, y } = this.stage.element.getBoundingClientRect();
    return moved(this.box, x, y);
  }

  /** Asks for `draw` and `animate` in the next frame. */
  redraw(): void {
    this.#needsDraw = true;
    this.repaint();
  }

  /** Asks for `animate` in the next frame. Only changes inside `area` will reach the screen. */
  repaint(area: Box = this.bounds): void {
    this.#changedArea = around([area, this.#changedArea ?? area]);
    this.stage.repaint(moved(area, this.box.x, this.box.y));
  }

  /** The stage calls this when the element has moved or changed its size. */
  place(box: Box): void {
    this.box = box;
    this.container.position.set(box.x, box.y);
    this.container.visible = !isEmpty(box);
    drawBox(this.#mask.clear(), this.bounds, WHITE);
    this.redraw();
  }

  /** The stage calls this before each frame. */
  update(now: number, style: CanvasStyle): void {
    const area = this.#changedArea;
    if (!area || !this.container.visible) return;
    if (this.#needsDraw) this.draw(style);
    this.#needsDraw = false;
    this.#changedArea = undefined;
    this.animate({ now, style, area });
  }

  /** The stage calls this before it paints an area, so that Pixi skips what is not there. */
  cull(area: Box): void {
    this.container.renderable = !isEmpty(overlap(area, this.box));
    if (this.container.renderable) this.cullChildren(moved(area, -this.box.x, -this.box.y));
  }

  destroy(): void {
    this.stage.remove(this);
    this.container.destroy({ children: true, context: true });
  }
}
