import { Color, Container, Graphics } from 'pixi.js';
import { type Box, inset, snapped } from '../canvas/box.ts';
import { Label } from '../canvas/label.ts';
import { Pool } from '../canvas/pool.ts';
import { drawRounded } from '../canvas/shapes.ts';
import type { Stage } from '../canvas/stage.ts';
import { type CanvasStyle, lineWidth } from '../canvas/style.ts';
import { Widget } from '../canvas/widget.ts';

/** Paints a toolbar's keys as the style sheet would. */
export class ToolbarWidget extends Widget {
  readonly #buttons = this.container.addChild(new Pool(() => new ButtonView()));
  /** The button that is held down. `:active` will not do, since it can stay on after a touch. */
  #pressed: EventTarget | null = null;

  constructor(stage: Stage, element: HTMLElement) {
    super(stage, element);
    const press = ({ target }: Event): void => {
      this.#pressed = target;
      this.redraw();
    };
    const release = ({ target }: Event): void => {
      if (target === this.#pressed) this.#pressed = null;
      this.redraw();
    };
    element.addEventListener('pointerdown', press);
    element.addEventListener('keydown', (event) => (event.key === ' ' ? press(event) : this.redraw()));
    for (const type of ['pointerup', 'pointerout', 'keyup', 'focusout'])
      element.addEventListener(type, release);
    for (const type of ['pointerover', 'focusin']) element.addEventListener(type, () => this.redraw());
  }

  protected draw(style: CanvasStyle): void {
    const buttons = [...this.element.querySelectorAll('button')].filter((button) => button.offsetWidth > 0);
    for (const [index, view] of this.#buttons.take(buttons.length).entries()) {
      const button = buttons[index];
      view.draw(style, button, this.origin, button === this.#pressed);
    }
  }
}

class ButtonView extends Container {
  readonly #face = this.addChild(new Graphics());
  readonly #label = this.addChild(new Label());

  /** The colours are read from the button's style, so that they are written down only once. */
  draw(style: CanvasStyle, button: HTMLElement, origin: Box, isHeldDown: boolean): void {
    const look = getComputedStyle(button);
    const colour = (name: string): number => new Color(look.getPropertyValue(name).trim()).toNumber();
    const line = lineWidth(style);
    const corner = Number.parseFloat(look.borderTopLeftRadius);
    const depth = isHeldDown ? 0 : line * Number(look.getPropertyValue('--depth'));
    const { x, y, width, height } = button.getBoundingClientRect();
    const key = snapped({ x: x - origin.x, y: y - origin.y, width, height }, style.ratio);
    const top = inset({ ...key, height: key.height - depth }, line / 2);
    drawRounded(this.#face.clear(), key, corner, colour('--edge'));
    drawRounded(this.#face, top, corner - line / 2, colour('--fill'));
    if (button.matches(':focus-visible')) {
      // Nothing can be drawn outside the toolbar, so the ring lies inside the button.
      const ring = inset(key, line * 1.75);
      const color = button.matches('.primary') ? colour('--ink') : style.theme.accent;
      this.#face
        .roundRect(ring.x, ring.y, ring.width, ring.height, corner - line)
        .stroke({ width: line * 1.5, color });
    }
    this.#label.cover(button, origin, colour('--ink'), style);
    if (isHeldDown) this.#label.y += line / 2;
  }
}
