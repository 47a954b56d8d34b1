import { type Box, NO_BOX } from './box.ts';
import type { Brush } from './brush.ts';
import type { Stage } from './stage.ts';

/** One thing on the screen: a real element, which takes input and is read aloud, and its picture beneath. */
export abstract class Widget<Element extends HTMLElement = HTMLElement> {
  /** Where the element lies. Empty while it is not on show. */
  box: Box = NO_BOX;

  constructor(
    protected readonly stage: Stage,
    readonly element: Element,
    layer?: 'behind',
  ) {
    stage.add(this, layer);
  }

  /** Paints inside `box`. A widget in motion asks for its next frame from here. */
  abstract paint(brush: Brush): void;

  place(box: Box): void {
    this.box = box;
  }

  repaint(area: Box = this.box): void {
    this.stage.repaint(area);
  }
}
