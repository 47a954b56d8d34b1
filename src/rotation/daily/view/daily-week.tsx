import './daily-week.css';
import type { VNode } from 'preact';
import type { GameResult } from '../../../core/record.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import { weekdayOf } from '../../../model/calendar.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { sentences } from '../../../model/words.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button, classes } from '../../../shell/widgets/elements.tsx';
import { ShareButtons } from '../../board/view/panels.tsx';
import type { DailyStanding, DayState } from '../standing.ts';
import { TODAYS_RIDDLE } from '../wins.ts';
import { missedDay } from '../words.ts';

const STATE_WORDS: Record<DayState, string> = {
  unsolved: 'not solved',
  'on-time': 'solved',
  early: 'solved early',
  late: 'solved late',
};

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
        {week.map(({ date, name, state, hasStar }) => (
          <button
            key={date}
            type="button"
            class={classes(hasStar && 'starred', date === daily.due && 'due')}
            data-state={state}
            aria-label={`${name}, ${STATE_WORDS[state]}`}
            aria-description={
              sentences(hasStar && 'With a star.', date === daily.due && 'Your streak needs this day.') ||
              undefined
            }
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

/** The first buttons on a daily's card: one to play a day that is still to be won, and Share. */
export function DailyButtons({ page, snapshot, daily }: DailyProps): VNode {
  const waiting = dayToPlay(daily);
  const share = (result: GameResult): void =>
    page.whenLoaded(import('./frames.tsx'), ({ shareDaily }) => shareDaily(page, snapshot, result, daily));
  return (
    <>
      {waiting && (
        <Button isPrimary={!snapshot.challenge} onPress={() => page.go(waiting.address)}>
          {`Play ${waiting.name}'s`}
        </Button>
      )}
      <ShareButtons page={page} snapshot={snapshot} isPrimary={!waiting} share={share} />
    </>
  );
}

/** Yesterday's comes first if the streak needs it, as its time runs out first. */
function dayToPlay(daily: DailyStanding): { name: string; address: string } | undefined {
  const missed = missedDay(daily);
  if (missed && missed !== daily.date)
    return { name: weekdayOf(missed), address: `${daily.field}=${missed}` };
  const isWaiting = !daily.isTodaySolved && daily.date !== daily.today;
  return isWaiting ? { name: 'today', address: TODAYS_RIDDLE } : undefined;
}
