import './solution-picture.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Occupant, TrafficJam } from '../../../model/traffic-jam/traffic-jam.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import type { TableProps } from './results-table.tsx';

/** A block with a point, so that the groups differ in greyscale too. */
const SHAPES = { '>': 'm1 1h6l2.5 4l-2.5 4h-6z', '<': 'm9 1h-6l-2.5 4l2.5 4h6z' };
const WORDS = { '>': 'right', '<': 'left', '.': 'empty' };

/** The positions of the game on show, one under another, so that the path of the empty rock can be seen. */
export function SolutionPicture({ page, snapshot, revealRiver }: TableProps): VNode {
  const { start, record, moveCount } = snapshot;
  const drawings = useMemo(() => {
    const jam = new TrafficJam(start);
    // There is no rock 0, so the first line is the start.
    return [0, ...record.moves].map((rock) => {
      const emptyBefore = jam.emptyRock;
      jam.move(rock);
      return {
        drawing: drawPosition(jam.rocks, emptyBefore),
        words: jam.rocks.map((each) => WORDS[each]).join(', '),
      };
    });
  }, [start, record.moves]);
  const ref = useFocusGroup(drawings.length, { restAt: moveCount, columns: 1 });
  useLayoutEffect(() => {
    const lines = ref.current;
    if (lines?.parentElement) scrollWithin(lines.parentElement, lines.children[moveCount]);
  }, [ref, moveCount, drawings]);
  const goTo = (count: number): void => {
    revealRiver?.();
    page.controller.seek(count);
  };
  return (
    <div class="solution-picture" style={{ '--lines': drawings.length, '--rocks': start.rocks.length }}>
      <div role="toolbar" aria-orientation="vertical" aria-label="Picture of the solution" ref={ref}>
        {drawings.map(({ drawing, words }, count) => (
          <button
            key={count}
            type="button"
            aria-label={count > 0 ? `Position after move ${count}` : 'Position at the start'}
            aria-description={words}
            aria-current={count === moveCount ? 'step' : undefined}
            onClick={() => goTo(count)}
          >
            {drawing}
          </button>
        ))}
      </div>
      {drawings.length === 1 && <p class="quiet">Each move adds a line to this picture.</p>}
    </div>
  );
}

/** Scrolls only as far as needed, and only the picture: `scrollIntoView` would move the panel round it too. */
function scrollWithin(picture: HTMLElement, line: Element): void {
  const outer = picture.getBoundingClientRect();
  const inner = line.getBoundingClientRect();
  picture.scrollTop +=
    Math.ceil(Math.max(0, inner.bottom - outer.bottom)) - Math.ceil(Math.max(0, outer.top - inner.top));
}

/** A stroke joins its empty rock to that of the line above. Rocks are numbered from 1. */
function drawPosition(rocks: readonly Occupant[], emptyBefore: number): VNode {
  const from = 10 * emptyBefore - 5;
  const to = 10 * rocks.indexOf('.') + 5;
  const pathOf = (person: '>' | '<'): string =>
    rocks.map((each, index) => (each === person ? `M${10 * index} 0${SHAPES[person]}` : '')).join('');
  return (
    <svg viewBox={`0 0 ${10 * rocks.length} 10`} preserveAspectRatio="none" aria-hidden="true">
      <path d={pathOf('>')} fill="var(--rightward)" />
      <path d={pathOf('<')} fill="var(--leftward)" />
      <path d={`M${to} 5L${from} ${from === to ? 5 : -5}`} class="trail" />
    </svg>
  );
}
