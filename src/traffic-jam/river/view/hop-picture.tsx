import type { VNode } from 'preact';
import { Drawing } from '../../../shell/frames/controls.tsx';
import { fillOf } from './arrows.ts';

/** A step and a jump, for Help. */
export function HopPicture(): VNode {
  const person = (x: number, facing: number): VNode => (
    <path
      d="M-18-6h19v-9l18 15l-18 15v-9h-19z"
      transform={`translate(${x} 54) scale(${facing} 1)`}
      fill={fillOf(facing > 0 ? '>' : '<')}
    />
  );
  return (
    <Drawing
      width={320}
      height={110}
      class="example"
      description="A step onto the next rock, and a jump over one arrow that faces it."
    >
      {[40, 92, 180, 232, 284].map((cx) => (
        <ellipse key={cx} cx={cx} cy={72} rx={20} ry={8} class="rock" />
      ))}
      {[person(40, 1), person(180, 1), person(232, -1)]}
      <path d="M48 33Q80 14 92 56m-9-7l9 7l4-11M188 33Q262-14 284 56m-10-6l10 6l3-11" class="trail" />
      <text x={66} y={101}>
        Step
      </text>
      <text x={232} y={101}>
        Jump
      </text>
    </Drawing>
  );
}
