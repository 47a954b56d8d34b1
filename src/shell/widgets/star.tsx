import type { VNode } from 'preact';
import { MARKS, placeMark } from '../../drawing/marks.ts';

const POINTS = placeMark(MARKS.star, 12, 12, 25).join(' ');

export function Star(): VNode {
  return (
    <svg class="star" viewBox="0 0 24 22" role="img" aria-label="A star">
      <polygon points={POINTS} />
    </svg>
  );
}
