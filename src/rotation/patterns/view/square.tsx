import type { ComponentProps, VNode } from 'preact';
import type { WidgetSource } from '../../../shell/canvas/lazy-widget.ts';
import { useWidget } from '../../../shell/widgets/use-widget.ts';
import { backgroundOf, drawBackground, drawPicture, type SquareState } from './square-picture.ts';

const SQUARE: WidgetSource<SquareState> = {
  load: async () => (await import('./square-widget.ts')).SquareWidget,
  drawStill(state, { pen, bounds, style }) {
    drawBackground(pen, bounds, backgroundOf(state, style), style);
    drawPicture(pen, state, bounds, style);
  },
};

/** The coloured square of a pattern, which a win turns black. */
export function Square(props: SquareState & ComponentProps<'button'>): VNode {
  const { goal, award, tint, shine, along, ...rest } = props;
  const ref = useWidget<HTMLButtonElement, SquareState>(SQUARE, { goal, award, tint, shine, along });
  return <button type="button" ref={ref} class="square" {...rest} />;
}
