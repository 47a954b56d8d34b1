import type { VNode } from 'preact';
import { type Groups, LARGEST_GROUP } from '../../../model/traffic-jam/traffic-jam.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { changeGroups } from '../../river/address.ts';
import type { LessonSnapshot } from '../commands.ts';

/** A − and a + for each of the groups on show. */
export function GroupSizes({ page, snapshot: { start, details } }: ViewProps<LessonSnapshot>): VNode {
  const stepper = (side: keyof Groups, name: string): VNode => {
    const resize = (by: number): void =>
      changeGroups(
        page.controller,
        { left: start.left, right: start.right, [side]: start[side] + by },
        details,
      );
    return (
      <div class="stepper">
        <strong>{name}</strong>
        <Button
          aria-label={`One fewer on the ${side}`}
          isEnabled={start[side] > 1}
          onPress={() => resize(-1)}
        >
          −
        </Button>
        <strong aria-live="polite">{start[side]}</strong>
        <Button
          aria-label={`One more on the ${side}`}
          isEnabled={start[side] < LARGEST_GROUP}
          onPress={() => resize(1)}
        >
          +
        </Button>
      </div>
    );
  };
  return (
    <div class="group-sizes">
      {stepper('left', 'Left')}
      {stepper('right', 'Right')}
    </div>
  );
}
