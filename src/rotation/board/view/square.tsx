import './square.css';
import type { ComponentProps, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { BLACK, mix, WHITE } from '../../../drawing/colour.ts';
import { PALETTE } from '../../../drawing/dots.ts';
import { MARKS, placeMark } from '../../../drawing/marks.ts';
import { type Box, inset } from '../../../shell/canvas/box.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';
import { DARK } from '../../../shell/canvas/theme.ts';
import { Motion } from '../../../shell/canvas/widget.ts';
import { classes } from '../../../shell/widgets/elements.tsx';
import { usePicture } from '../../../shell/widgets/painted.tsx';
import { type Award, isBlack } from '../award.ts';

const SHINE_MS = 2400;

/** A wave of gold that runs once along a bar of squares, when the bar has just been finished. */
export function useShine(isFinished: boolean): Motion | undefined {
  return useMemo(() => (isFinished ? new Motion(SHINE_MS) : undefined), [isFinished]);
}

interface SquareProps extends ComponentProps<'button'> {
  readonly award?: Award;
  readonly tint: number;
  readonly shine?: Motion;
  /** Its place along the bar, from 0 to 1. */
  readonly along: number;
  paintFace(brush: Brush, box: Box, ground: number): void;
}

/** The coloured square of a pattern or a riddle, which a win turns black. */
export function Square({ award, tint, shine, along, paintFace, ...rest }: SquareProps): VNode {
  const [ref] = usePicture<HTMLButtonElement>((brush, picture) => {
    const progress = shine?.progress(brush.now) ?? 1;
    const phase = 2.5 * progress - 1.5 * along;
    const glow = phase > 0 && phase < 1 ? Math.sin(Math.PI * phase) : 0;
    const square = inset(picture.box, picture.box.width * 0.05);
    const ground = isBlack(award) ? BLACK : mix(brush.theme.light, tint, brush.theme === DARK ? 0.16 : 0.34);
    brush.fill(square, mix(ground, PALETTE.Y.colour, glow));
    paintFace(brush, square, ground);
    paintAward(brush, square, award);
    if (progress < 1) picture.repaint();
  });
  return <button type="button" ref={ref} class={classes('square', shine && 'shining')} {...rest} />;
}

function paintAward(brush: Brush, square: Box, award: Award | undefined): void {
  const radius = square.width * 0.14;
  const [x, y] = [square.x + square.width - radius * 1.1, square.y + radius * 1.1];
  if (award === 'star') brush.pen.poly(placeMark(MARKS.star, x, y, radius * 2.2)).fill(PALETTE.Y.colour);
  if (award !== 'hinted') return;
  const tick = placeMark([-1, 0.05, -0.3, 0.75, 1, -0.75], x, y, radius * 0.52);
  brush.pen.circle(x, y, radius).fill(WHITE);
  brush.stroke(tick, Math.max(1.2, radius * 0.22), PALETTE.B.colour);
}
