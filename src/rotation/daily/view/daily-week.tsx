import './daily-week.css';
import type { VNode } from 'preact';
import type { GameResult } from '../../../core/record.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { ShareButtons } from '../../board/view/summary.tsx';
import type { DailyStanding } from '../wins.ts';

interface DailyProps extends ViewProps<Snapshot<Pattern, Move>> {
  readonly daily: DailyStanding;
}

/** Stands above either daily: its day, the streak, and the last seven days as ticks, any of which can be opened. */
export function DailyWeek({ page, snapshot, daily }: DailyProps): VNode {
  const { week, field } = daily;
  const ref = useFocusGroup(week[0].date, { restAt: week.length - 1 });
  return (
    <section class="daily-week" aria-label="Dailies">
      <h2>{snapshot.title}</h2>
      <div role="toolbar" aria-label="The last seven days" ref={ref}>
        {week.map(({ date, name, state }) => (
          <button
            key={date}
            type="button"
            data-state={state}
            aria-label={`${name}, ${state}`}
            aria-current={date === daily.date ? 'date' : undefined}
            onClick={() => page.go(`${field}=${date}`)}
          >
            {name.slice(0, 2)}
          </button>
        ))}
      </div>
      <p>{`Streak: ${daily.current}`}</p>
    </section>
  );
}

/** What a won daily's card starts with: the way to today's, if that is still to be won, and Share. */
export function DailyButtons({ page, snapshot, daily }: DailyProps): VNode {
  const waiting = snapshot.today?.isSolved === false ? snapshot.today.address : undefined;
  const share = (result: GameResult): void =>
    page.withModule(import('./frames.tsx'), ({ shareDaily }) => shareDaily(page, snapshot, result, daily));
  return (
    <>
      {waiting && (
        <Button isPrimary={!snapshot.challenge} onPress={() => page.go(waiting)}>
          Play today's
        </Button>
      )}
      <ShareButtons page={page} snapshot={snapshot} isPrimary={!waiting} share={share} />
    </>
  );
}
