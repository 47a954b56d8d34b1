import './daily-week.css';
import type { VNode } from 'preact';
import type { Page } from '../../../shell/frames/page.ts';
import { classes } from '../../../shell/widgets/elements.tsx';
import type { DailyStanding } from '../wins.ts';

interface DailyWeekProps {
  readonly page: Page;
  readonly standing: DailyStanding;
  /** The date of the daily on show. */
  readonly current?: string;
}

/** The last seven dailies as ticks, any of which can be opened, and the streaks. */
export function DailyWeek({ page, standing, current }: DailyWeekProps): VNode {
  return (
    <div class="daily-week">
      <div role="group" aria-label="The last seven days">
        {standing.week.map(({ date, win }) => {
          const name = new Date(date).toLocaleDateString('en-GB', {
            weekday: 'long',
            day: 'numeric',
            month: 'long',
            timeZone: 'UTC',
          });
          const state = !win ? 'not solved' : win.isOnTime ? 'solved' : 'solved late';
          return (
            <button
              key={date}
              type="button"
              class={classes(win && 'ticked', win?.isOnTime === false && 'late')}
              aria-label={`${name}, ${state}`}
              aria-current={date === current ? 'date' : undefined}
              onClick={() => page.go(`daily=${date}`)}
            >
              {name.slice(0, 2)}
            </button>
          );
        })}
      </div>
      <p>{`Streak: ${standing.current} · Longest streak: ${standing.longest}`}</p>
    </div>
  );
}
