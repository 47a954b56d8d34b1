import { Graphics } from 'pixi.js';
import type { ComponentProps, VNode } from 'preact';
import { type Award, isBlack } from '../../../common/award.ts';
import { BLACK, mix, WHITE } from '../../../drawing/colour.ts';
import { PALETTE } from '../../../drawing/dots.ts';
import { MARKS, placeMark } from '../../../drawing/marks.ts';
import { dotsOf } from '../../../model/rotation/label.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { type Box, inset, snapped } from '../../../shell/canvas/box.ts';
import { drawRounded, roundStroke } from '../../../shell/canvas/shapes.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { DARK } from '../../../shell/canvas/theme.ts';
import { Tween } from '../../../shell/canvas/tween.ts';
import { type Tick, Widget } from '../../../shell/canvas/widget.ts';
import { useWidget } from '../../../shell/widgets/use-widget.ts';

const BLACKEN_MS = 900;

interface SquareState {
  readonly goal: Pattern;
  readonly award?: Award;
  readonly tint: number;
  /** A wave of gold that runs once along the bar. */
  readonly shine?: Tween;
  /** How far along the bar it is, from 0 to 1. */
  readonly along: number;
}

/** The coloured square of a pattern, which a win turns black. */
export function Square(props: SquareState & ComponentProps<'button'>): VNode {
  const { goal, award, tint, shine, along, ...rest } = props;
  const ref = useWidget<HTMLButtonElement, SquareWidget>(SquareWidget, (widget) =>
    widget.show({ goal, award, tint, shine, along }),
  );
  return <button type="button" ref={ref} class="square" {...rest} />;
}

class SquareWidget extends Widget {
  /** It is white, and gets its colour as a tint. */
  readonly #background = this.container.addChild(new Graphics());
  readonly #picture = this.container.addChild(new Graphics());
  #state?: SquareState;
  /** When a win turns the square black, it flashes gold first, to catch the eye. */
  #blackening?: Tween;

  show(state: SquareState): void {
    if (this.#state && !isBlack(this.#state.award) && isBlack(state.award))
      this.#blackening = new Tween(BLACKEN_MS);
    this.#state = state;
  }

  protected draw(style: CanvasStyle): void {
    if (!this.#state) return;
    const { goal, award } = this.#state;
    const square = inset(this.bounds, this.box.width * 0.05);
    const picture = inset(square, square.width * (isBlack(award) ? 0.22 : 0.16));
    drawRounded(this.#background.clear(), snapped(square, style.ratio), square.width * 0.14, WHITE);
    drawMiniature(this.#picture.clear(), goal, picture, backgroundOf(this.#state, style), style.ratio);
    drawAward(this.#picture, square, award);
  }

  protected override animate({ now, style }: Tick): void {
    if (!this.#state) return;
    const shine = this.#state.shine?.progress(now) ?? 1;
    const blackening = this.#blackening?.progress(now) ?? 1;
    const phase = 2.5 * shine - 1.5 * this.#state.along;
    const wave = phase > 0 && phase < 1 ? Math.sin(Math.PI * phase) : 0;
    const glow = Math.max(wave, 1 - blackening ** 3);
    this.#background.tint = mix(backgroundOf(this.#state, style), style.theme.gold, glow);
    if (shine < 1 || blackening < 1) this.repaint();
  }
}

function backgroundOf({ award, tint }: SquareState, { theme }: CanvasStyle): number {
  return isBlack(award) ? BLACK : mix(theme.raised, tint, theme === DARK ? 0.3 : 0.34);
}

/** At this size, tiles of whole pixels are easier to read than dots. */
function drawMiniature(graphics: Graphics, goal: Pattern, box: Box, background: number, ratio: number): void {
  const { columns } = goal;
  const tile = Math.max(1, Math.round((box.width / columns) * ratio)) / ratio;
  const { x, y } = snapped(inset(box, (box.width - tile * columns) / 2), ratio);
  for (const [label, { colour }] of dotsOf(goal)) {
    for (const [index, cell] of goal.cells.entries()) {
      if (cell === label)
        graphics.rect(x + (index % columns) * tile, y + Math.floor(index / columns) * tile, tile, tile);
    }
    graphics.fill(mix(colour, background, 0.12));
  }
}

function drawAward(graphics: Graphics, square: Box, award: Award | undefined): void {
  const radius = square.width * 0.14;
  const x = square.x + square.width - radius * 1.1;
  const y = square.y + radius * 1.1;
  if (award === 'star') graphics.poly(placeMark(MARKS.star, x, y, radius * 2.2)).fill(PALETTE.Y.colour);
  if (award !== 'hinted') return;
  const tick = placeMark([-1, 0.05, -0.3, 0.75, 1, -0.75], x, y, radius * 0.52);
  graphics.circle(x, y, radius).fill(WHITE);
  graphics.poly(tick, false).stroke(roundStroke(Math.max(1.2, radius * 0.22), PALETTE.B.colour));
}
