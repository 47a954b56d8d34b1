import { Graphics } from 'pixi.js';
import type { VNode } from 'preact';
import { drawWell } from '../canvas/shapes.ts';
import type { Stage } from '../canvas/stage.ts';
import type { CanvasStyle } from '../canvas/style.ts';
import { Widget } from '../canvas/widget.ts';
import { useWidget } from './use-widget.ts';

/** A sunken panel behind other widgets. A CSS background will not do, as it would hide the canvas. */
export function Well({ class: className }: { readonly class: string }): VNode {
  return <div class={className} ref={useWidget<HTMLDivElement>(WellWidget)} />;
}

class WellWidget extends Widget {
  readonly #panel = this.container.addChild(new Graphics());

  constructor(stage: Stage, element: HTMLElement) {
    super(stage, element);
    this.container.zIndex = -1;
  }

  protected draw(style: CanvasStyle): void {
    drawWell(this.#panel.clear(), style, this.bounds);
  }
}
