import { type Box, NO_BOX } from './box.ts';
import type { Stage } from './stage.ts';
import type { Still } from './stills.tsx';
import type { CanvasStyle } from './style.ts';
import type { SvgPen } from './svg-pen.tsx';
import type { Widget } from './widget.ts';

type WidgetOf<State> = Widget & { show?(state: State): void };
type WidgetClass<Kind> = new (stage: Stage, element: HTMLElement) => Kind;

/** What a still picture is drawn with, and where. */
export interface StillArea {
  readonly pen: SvgPen;
  readonly element: HTMLElement;
  /** The element's whole area, with its top left corner at (0, 0). */
  readonly bounds: Box;
  readonly style: CanvasStyle;
}

/** How to fetch a widget's code, and what to show until then. */
export interface WidgetSource<State = undefined, Kind extends WidgetOf<State> = WidgetOf<State>> {
  load(): Promise<WidgetClass<Kind>>;
  /** Draws what the widget would show at rest. Without this, the element has only its own styles. */
  drawStill?(state: State, area: StillArea): void;
}

/** The classes that have arrived. Their widgets are made at once from then on. */
const loaded = new Map<object, WidgetClass<unknown>>();

/**
 * A widget whose code is fetched after the first board, since Pixi is larger than all that the board needs.
 * Its element takes input from the start, and a still picture stands in for the widget until it is there.
 */
export class LazyWidget<State, Kind extends WidgetOf<State> = WidgetOf<State>> implements Still {
  widget?: Kind;
  box = NO_BOX;
  #state?: State;
  #isDestroyed = false;

  constructor(
    private readonly stage: Stage,
    readonly element: HTMLElement,
    private readonly source: WidgetSource<State, Kind>,
  ) {
    const kind = loaded.get(source) as WidgetClass<Kind> | undefined;
    if (kind) {
      this.widget = new kind(stage, element);
    } else {
      stage.addStill(this);
      stage.whenLoaded(source.load, (arrived) => this.#takeOver(arrived));
    }
  }

  show(state: State): void {
    this.#state = state;
    if (this.widget) this.widget.show?.(state);
    else this.stage.redrawStills();
  }

  drawStill(pen: SvgPen, style: CanvasStyle): void {
    const bounds = { ...this.box, x: 0, y: 0 };
    if (this.#state) this.source.drawStill?.(this.#state, { pen, element: this.element, bounds, style });
  }

  destroy(): void {
    this.#isDestroyed = true;
    if (this.widget) this.widget.destroy();
    else this.stage.removeStill(this);
  }

  #takeOver(kind: WidgetClass<Kind>): void {
    loaded.set(this.source, kind);
    if (this.#isDestroyed) return;
    this.stage.removeStill(this);
    this.widget = new kind(this.stage, this.element);
    if (this.#state) this.widget.show?.(this.#state);
    this.stage.followLayout();
  }
}
