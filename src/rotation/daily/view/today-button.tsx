import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Tab } from '../../../shell/widgets/elements.tsx';
import { refreshAtMidnight } from '../commands.ts';
import { isTodaySolved } from '../days.ts';
import { TODAYS_RIDDLE } from '../wins.ts';

/** It stands in the header of every scene, so it is also what keeps the page in step with the date. */
export function TodayButton({ page, snapshot }: ViewProps): VNode {
  const isSolved = page.controller.read(isTodaySolved);
  useLayoutEffect(() => refreshAtMidnight(page.controller, snapshot), [page, snapshot]);
  return (
    <Tab
      class={isSolved ? undefined : 'waiting'}
      aria-label={isSolved ? 'Today, solved' : 'Today'}
      onClick={() => page.go(TODAYS_RIDDLE)}
    >
      Today
    </Tab>
  );
}
