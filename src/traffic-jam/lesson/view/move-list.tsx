import './move-list.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playOrPause } from '../../../core/replay.ts';
import { ButtonRow } from '../../../shell/frames/controls.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button, classes, type Parent } from '../../../shell/widgets/elements.tsx';
import { type Hop, hopsOf, tally } from '../../river/rules.ts';
import type { LessonSnapshot } from '../commands.ts';

/** The moves so far, as rock numbers and as steps and jumps. Its children stand beside the button that replays them. */
export function MoveList({
  page: { controller },
  snapshot,
  showsSteps,
  children,
}: ViewProps<LessonSnapshot> & Parent & { showsSteps: boolean }): VNode {
  const { start, record, moveCount, playback } = snapshot;
  const hops = hopsOf(start, record.moves);
  const entries = useFocusGroup(hops.length, { restAt: moveCount });
  useLayoutEffect(() => {
    if (entries.current) scrollToEntry(entries.current, moveCount);
  }, [entries, moveCount]);
  const entry = (count: number, hop?: Hop): VNode => (
    <button
      key={count}
      type="button"
      class={classes(hop && sideOf(hop), count > moveCount && 'undone')}
      aria-label={
        hop &&
        `Move ${count}: ${hop.isJump ? 'jump' : 'step'} ${hop.facesRight ? 'right' : 'left'} from ${hop.rock}`
      }
      aria-current={count === moveCount ? 'step' : undefined}
      onClick={() => controller.seek(count)}
    >
      {hop?.rock ?? 'Beginning'}
    </button>
  );
  return (
    <div class="move-list">
      <div class="lesson-row">
        <h2>Record</h2>
        <ButtonRow>
          <Button
            isEnabled={hops.length > 0 || playback !== undefined}
            onPress={() => playOrPause(controller)}
          >
            {playback?.isPlaying ? 'Pause replay' : 'Play replay'}
          </Button>
          {children}
        </ButtonRow>
        <div class="entries" role="toolbar" aria-label="Moves so far" ref={entries}>
          {entry(0)}
          {hops.map((hop, index) => entry(index + 1, hop))}
        </div>
      </div>
      {showsSteps && <Letters hops={hops.slice(0, moveCount)} />}
    </div>
  );
}

function Letters({ hops }: { readonly hops: readonly Hop[] }): VNode {
  const { steps, jumps } = tally(hops);
  const letters = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => letters.current?.scrollTo(letters.current.scrollWidth, 0));
  return (
    <div class="lesson-row">
      <span>{`Steps (S): ${steps} · Jumps (J): ${jumps}`}</span>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll from the keyboard */}
      <div class="letters" tabIndex={0} role="group" aria-label="Moves as letters" ref={letters}>
        {hops.map((hop, index) => (
          <span key={index} class={sideOf(hop)}>
            {hop.isJump ? 'J' : 'S'}
          </span>
        ))}
      </div>
    </div>
  );
}

/** Only as far as needed, so that a move which is being picked stays under the pointer. */
function scrollToEntry(list: HTMLElement, count: number): void {
  const buttons = list.querySelectorAll('button');
  const { offsetLeft, offsetWidth } = buttons[count];
  list.scrollLeft = Math.min(
    offsetLeft - buttons[0].offsetWidth,
    Math.max(list.scrollLeft, offsetLeft + offsetWidth - list.clientWidth),
  );
}

function sideOf({ facesRight }: Hop): string {
  return facesRight ? 'rightward' : 'leftward';
}
