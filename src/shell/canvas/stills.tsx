import { render } from 'preact';
import { type Box, isEmpty } from './box.ts';
import type { CanvasStyle } from './style.ts';
import { inSvg, type SvgPen } from './svg-pen.tsx';

/** A picture that stands in for a widget whose code has not arrived yet. */
export interface Still {
  readonly element: HTMLElement;
  /** Where the element lies on the stage. It is empty while the element is hidden. */
  box: Box;
  drawStill(pen: SvgPen, style: CanvasStyle): void;
}

/** Draws the stills into one SVG, which lies where the canvas does. With none left, the SVG goes too. */
export function showStills(stills: readonly Still[], style: CanvasStyle, holder: HTMLElement): void {
  const pictures = stills
    .filter(({ box }) => !isEmpty(box))
    .map((still) => (
      <g transform={`translate(${still.box.x} ${still.box.y})`}>
        {inSvg((pen) => still.drawStill(pen, style))}
      </g>
    ));
  render(
    stills.length > 0 && (
      <svg class="stills" aria-hidden="true">
        {pictures}
      </svg>
    ),
    holder,
  );
}
