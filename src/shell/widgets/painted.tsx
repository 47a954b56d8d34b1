import { createContext, type RefObject, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { BLACK, mix, WHITE } from '../../drawing/colour.ts';
import { type Box, centreOf, inset } from '../canvas/box.ts';
import type { BevelColours, Brush } from '../canvas/brush.ts';
import type { Stage } from '../canvas/stage.ts';
import { type Theme, tintsOf } from '../canvas/theme.ts';
import { Widget } from '../canvas/widget.ts';
import { classes, type Parent } from './elements.tsx';

// Real elements that are transparent, with their pictures on the canvas beneath.

export const StageContext = createContext<Stage | undefined>(undefined);

type Draw = (brush: Brush, picture: Widget) => void;

/** Is painted again whenever its element changes, so the element is the one record of what it shows. */
class Picture extends Widget {
  draw?: Draw;
  readonly #changes = new MutationObserver(() => this.repaint());

  watch(): () => void {
    this.#changes.observe(this.element, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    return () => {
      this.#changes.disconnect();
      this.stage.remove(this);
    };
  }

  paint(brush: Brush): void {
    this.draw?.(brush, this);
  }
}

/** Gives the ref for an element whose picture `draw` paints, and a way to have it painted again. */
export function usePicture<Target extends HTMLElement>(
  draw: Draw,
  layer?: 'behind',
): [ref: RefObject<Target | null>, repaint: () => void] {
  const stage = useContext(StageContext);
  const ref = useRef<Target>(null);
  const picture = useRef<Picture>(null);
  useLayoutEffect(() => {
    if (stage && ref.current) picture.current = new Picture(stage, ref.current, layer);
    return picture.current?.watch();
  }, [stage, layer]);
  useLayoutEffect(() => {
    if (picture.current) picture.current.draw = draw;
  });
  return [ref, () => picture.current?.repaint()];
}

export function Counter({ moves }: { readonly moves: number }): VNode {
  const text = `Moves: ${moves}`;
  const [ref] = usePicture<HTMLDivElement>((brush, { box, element }) =>
    brush.text(text, box.x, box.y + box.height / 2, fontSizeOf(element), brush.theme.text, 'left'),
  );
  return (
    <div class="counter" ref={ref}>
      {text}
    </div>
  );
}

/** A row of `Button`s. It paints each as the style sheet would paint one in a frame. */
export function Toolbar({ class: own, children }: Parent & { readonly class?: string }): VNode {
  // `:active` outlasts a touch, and nothing says when it has ended.
  const pressed = useRef<EventTarget>(null);
  const [ref, repaint] = usePicture<HTMLDivElement>((brush, { box, element }) => {
    const origin = element.getBoundingClientRect();
    for (const button of element.querySelectorAll('button')) {
      const { x, y, width, height } = button.getBoundingClientRect();
      const place = { x: box.x + x - origin.x, y: box.y + y - origin.y, width, height };
      if (brush.sees(place)) paintButton(brush, button, place, button === pressed.current);
    }
  });
  const follow = (event: Event): void => {
    const { type, target, key } = event as KeyboardEvent;
    if (type === 'pointerdown' || (type === 'keydown' && key === ' ')) pressed.current = target;
    else if (target === pressed.current && /up$|out$/.test(type)) pressed.current = null;
    repaint();
  };
  const pointer = { onPointerOver: follow, onPointerOut: follow, onPointerDown: follow, onPointerUp: follow };
  const keyboard = { onFocusIn: follow, onFocusOut: follow, onKeyDown: follow, onKeyUp: follow };
  return (
    <div class={classes('toolbar painted', own)} ref={ref} {...pointer} {...keyboard}>
      {children}
    </div>
  );
}

const canHover = matchMedia('(hover: hover)');

function paintButton(brush: Brush, button: HTMLElement, box: Box, isHeldDown: boolean): void {
  const { theme, line } = brush;
  const { fill, ink, edges } = lookOfButton(theme, button, isHeldDown);
  const isLit = canHover.matches && button.matches(':hover:not([aria-disabled])');
  brush.bevel(box, isLit ? mix(fill, WHITE, 0.12) : fill, edges);
  if (button.matches(':focus-visible')) {
    // The canvas is clipped to the toolbar, so the ring lies inside the button.
    const { x, y, width, height } = inset(box, line * 1.75);
    brush.pen
      .rect(x, y, width, height)
      .stroke({ width: line * 1.5, color: fill === theme.accent ? ink : theme.accent });
  }
  brush.text(button.textContent, ...centreOf(box), fontSizeOf(button), ink);
}

function lookOfButton(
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

function fontSizeOf(element: HTMLElement): number {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}
