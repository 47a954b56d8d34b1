import { Container, Graphics } from 'pixi.js';
import type { VNode } from 'preact';
import { BLACK, mix, WHITE } from '../../drawing/colour.ts';
import { fontSizeOf } from '../../platform/dom.ts';
import { type Box, centreOf, inset } from '../canvas/box.ts';
import { Label } from '../canvas/label.ts';
import { Pool } from '../canvas/pool.ts';
import { type BevelColours, drawBevel } from '../canvas/shapes.ts';
import type { Stage } from '../canvas/stage.ts';
import { type CanvasStyle, lineWidth } from '../canvas/style.ts';
import { type Theme, tintsOf } from '../canvas/theme.ts';
import { Widget } from '../canvas/widget.ts';
import { classes, type Parent } from './elements.tsx';
import { useWidget } from './use-widget.ts';

const canHover = matchMedia('(hover: hover)');

/** A row of `Button`s. They are transparent, and the canvas shows each as the style sheet would. */
export function Toolbar({ class: className, children }: Parent & { readonly class?: string }): VNode {
  return (
    <div class={classes('toolbar painted', className)} ref={useWidget<HTMLDivElement>(ToolbarWidget)}>
      {children}
    </div>
  );
}

class ToolbarWidget extends Widget {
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
    const origin = this.element.getBoundingClientRect();
    const buttons = [...this.element.querySelectorAll('button')].filter((button) => button.offsetWidth > 0);
    for (const [index, view] of this.#buttons.take(buttons.length).entries()) {
      const button = buttons[index];
      const { x, y, width, height } = button.getBoundingClientRect();
      const box = { x: x - origin.x, y: y - origin.y, width, height };
      view.draw(style, button, box, button === this.#pressed);
    }
  }
}

class ButtonView extends Container {
  readonly #face = this.addChild(new Graphics());
  readonly #label = this.addChild(new Label());

  draw(style: CanvasStyle, button: HTMLElement, box: Box, isHeldDown: boolean): void {
    const { theme } = style;
    const { fill, ink, edges } = coloursOf(theme, button, isHeldDown);
    const isLit = canHover.matches && button.matches(':hover:not([aria-disabled])');
    drawBevel(this.#face.clear(), style, box, isLit ? mix(fill, WHITE, 0.12) : fill, edges);
    if (button.matches(':focus-visible')) {
      // Nothing can be drawn outside the toolbar, so the ring lies inside the button.
      const line = lineWidth(style);
      const { x, y, width, height } = inset(box, line * 1.75);
      const color = fill === theme.accent ? ink : theme.accent;
      this.#face.rect(x, y, width, height).stroke({ width: line * 1.5, color });
    }
    this.#label.write(button.textContent, fontSizeOf(button), ink, style);
    this.#label.position.set(...centreOf(box));
  }
}

function coloursOf(
  theme: Theme,
  button: HTMLElement,
  isHeldDown: boolean,
): { fill: number; ink: number; edges: BevelColours } {
  const { face, light, shadow, accent } = theme;
  if (button.matches('[aria-disabled]')) {
    const { flat, dimmed } = tintsOf(theme);
    return { fill: face, ink: dimmed, edges: [flat, flat] };
  }
  const sunken: BevelColours = [shadow, light];
  if (button.matches('[aria-pressed=true]')) return { fill: theme.well, ink: theme.text, edges: sunken };
  if (!button.matches('.primary'))
    return { fill: theme.raised, ink: theme.text, edges: isHeldDown ? sunken : [light, shadow] };
  const risen: BevelColours = [mix(accent, WHITE, 0.4), mix(accent, BLACK, 0.47)];
  return { fill: accent, ink: theme.onAccent, edges: isHeldDown ? sunken : risen };
}
