import type { Arrow } from '../../../model/traffic-jam/junction.ts';
import type { Theme } from '../../../shell/canvas/theme.ts';

/** An arrow that points right, as x, y pairs for a rock that is 1 wide. */
export const ARROW_OUTLINE = [
  -0.25, -0.095, 0.02, -0.095, 0.02, -0.22, 0.27, 0, 0.02, 0.22, 0.02, 0.095, -0.25, 0.095,
];

interface Look {
  /** In degrees, clockwise from the right. */
  readonly angle: number;
  readonly colour: keyof Theme;
}

export const ARROW_LOOKS: Readonly<Record<Arrow, Look>> = {
  '>': { angle: 0, colour: 'rightward' },
  '<': { angle: 180, colour: 'leftward' },
  v: { angle: 90, colour: 'downward' },
  '^': { angle: 270, colour: 'upward' },
  a: { angle: 45, colour: 'rightward' },
  b: { angle: 225, colour: 'leftward' },
};

/** An arrow's colour for a picture in SVG. */
export function fillOf(arrow: Arrow): string {
  return `var(--${ARROW_LOOKS[arrow].colour})`;
}
