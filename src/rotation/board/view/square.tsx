import './square.css';
import { Graphics } from 'pixi.js';
import type { ComponentProps, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { BLACK, mix, WHITE } from '../../../drawing/colour.ts';
import { PALETTE } from '../../../drawing/dots.ts';
import { MARKS, placeMark } from '../../../drawing/marks.ts';
import { dotsOf } from '../../../model/rotation/label.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { type Box, centreOf, inset, snapped } from '../../../shell/canvas/box.ts';
import { Label } from '../../../shell/canvas/label.ts';
import { drawBox, roundStroke } from '../../../shell/canvas/shapes.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { DARK } from '../../../shell/canvas/theme.ts';
import { Tween } from '../../../shell/canvas/tween.ts';
import { type Tick, Widget } from '../../../shell/canvas/widget.ts';
import { classes } from '../../../shell/widgets/elements.tsx';
import { useWidget } from '../../../shell/widgets/use-widget.ts';
import { type Award, isBlack } from '../award.ts';

const SHINE_MS = 2400;

/** A wave of gold that runs once along a bar of squares, when the bar has just been finished. */
export function useShine(isFinished: boolean): Tween | undefined {
  return useMemo(() => (isFinished ? new Tween(SHINE_MS) : undefined), [isFinished]);
}

interface SquareState {
  /** A small picture, or a number. */
  readonly face: Pattern | number;
  readonly award?: Award;
  readonly tint: number;
  readonly shine?: Tween;
  /** How far along the bar it is, from 0 to 1. */
  readonly along: number;
}

/** The coloured square of a pattern or a riddle, which a win turns black. */
export function Square(props: SquareState & ComponentProps<'button'>): VNode {
  const { face, award, tint, shine, along, ...rest } = props;
  const ref = useWidget<HTMLButtonElement, SquareWidget>(SquareWidget, (widget) => {
    widget.state = { face, award, tint, shine, along };
  });
  return <button type="button" ref={ref} class={classes('square', shine && 'shining')} {...rest} />;
}

class SquareWidget extends Widget {
  state?: SquareState;
  /** It is white, and gets its colour as a tint. */
  readonly #background = this.container.addChild(new Graphics());
  readonly #picture = this.container.addChild(new Graphics());
  readonly #number = this.container.addChild(new Label());

  protected draw(style: CanvasStyle): void {
    if (!this.state) return;
    const { face, award } = this.state;
    const square = inset(this.bounds, this.box.width * 0.05);
    drawBox(this.#background.clear(), snapped(square, style.ratio), WHITE);
    this.#picture.clear();
    this.#number.visible = typeof face === 'number';
    if (typeof face === 'number') {
      const size = style.rem * (square.width > 3 * style.rem ? 1.3 : 0.85);
      this.#number.write(String(face), size, isBlack(award) ? WHITE : style.theme.text, style);
      this.#number.position.set(...centreOf(square));
    } else {
      const box = inset(square, square.width * (isBlack(award) ? 0.22 : 0.16));
      drawMiniature(this.#picture, face, box, backgroundOf(this.state, style), style.ratio);
    }
    drawAward(this.#picture, square, award);
  }

  protected override animate({ now, style }: Tick): void {
    if (!this.state) return;
    const progress = this.state.shine?.progress(now) ?? 1;
    const phase = 2.5 * progress - 1.5 * this.state.along;
    const glow = phase > 0 && phase < 1 ? Math.sin(Math.PI * phase) : 0;
    this.#background.tint = mix(backgroundOf(this.state, style), PALETTE.Y.colour, glow);
    if (progress < 1) this.repaint();
  }
}

function backgroundOf({ award, tint }: SquareState, { theme }: CanvasStyle): number {
  return isBlack(award) ? BLACK : mix(theme.light, tint, theme === DARK ? 0.16 : 0.34);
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
