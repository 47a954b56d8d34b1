import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AlbumSquare } from '../../../common/view/album-squares.tsx';
import {
  calendarDate,
  datesOfMonth,
  dayName,
  fullDate,
  monthName,
  monthsAfter,
  weekdayFromMonday,
} from '../../../model/calendar.ts';
import { sentences } from '../../../model/words.ts';
import { Note } from '../../../shell/frames/controls.tsx';
import { useFrame } from '../../../shell/frames/frame.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { ROTATION_GAMES } from '../../board/rules.ts';
import { Mosaic } from '../../board/view/mosaic.tsx';
import { allDays, type Day } from '../../daily/days.ts';
import { DAYS_IN_WEEK, daysPlayed } from '../../daily/standing.ts';
import { longestStreak, streakIn } from '../../daily/streak.ts';
import { FullScrambleButton } from '../../daily/view/daily-buttons.tsx';
import { dailyAt } from '../../daily/wins.ts';
import { pictureOfWin } from '../album-pictures.ts';
import { SAVED_RIDDLE_GAMES } from '../saved.ts';
import { Figures } from './album-figures.tsx';

const STATE_WORDS: Record<Day['timing'], string> = {
  'on-time': 'solved',
  early: 'solved early',
  late: 'solved late',
};
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
/** No earlier date can be written in an address. */
const FIRST_MONTH = '0000-01';

/** The calendar of the dailies. It opens at the day on show, or else at today. */
export function Days({ page, snapshot }: ViewProps): VNode {
  const frame = useFrame();
  const today = page.controller.read(({ clock }) => calendarDate(clock.date()));
  const days = page.controller.read(({ saves }) => allDays(saves));
  const { due, current } = streakIn(days, today);
  const longest = longestStreak(days, today);
  const [played] = useState(() =>
    page.controller.read(({ saves }) => daysPlayed(saves, [SAVED_RIDDLE_GAMES, ROTATION_GAMES.open])),
  );
  const chosenDate = dailyAt(snapshot.address)?.date ?? today;
  const [month, showMonth] = useState(chosenDate.slice(0, 7));
  const dates = datesOfMonth(month);
  const ref = useFocusGroup(month, { columns: DAYS_IN_WEEK, restAt: Math.max(0, dates.indexOf(chosenDate)) });
  const square = (date: string, index: number): VNode => {
    const day = days.get(date);
    const hasStar = day?.hasStar ?? false;
    const notes = sentences(hasStar && 'With a star.', date === due && 'Your streak needs this day.');
    return (
      <AlbumSquare
        key={date}
        open={date <= today || day ? () => page.go(`riddle=${date}`) : undefined}
        picture={day && <Mosaic picture={pictureOfWin(date, day)} />}
        isOnBlack={day?.timing === 'on-time'}
        hasStar={hasStar}
        isDue={date === due}
        style={index === 0 ? { gridColumn: weekdayFromMonday(date) + 1 } : undefined}
        aria-label={`${fullDate(date)}, ${day ? STATE_WORDS[day.timing] : 'not solved'}`}
        aria-description={notes || undefined}
        aria-current={date === chosenDate ? 'date' : undefined}
      >
        {index + 1}
      </AlbumSquare>
    );
  };
  const openScramble = (): void => {
    frame.close();
    page.go(`daily=${chosenDate}`);
  };
  return (
    <div class="album-days">
      <div class="album-squares calendar">
        <header>
          <Button
            aria-label="Previous month"
            isEnabled={month > FIRST_MONTH}
            onPress={() => showMonth(monthsAfter(month, -1))}
          >
            ‹
          </Button>
          <h3 aria-live="polite">{monthName(month)}</h3>
          <Button
            aria-label="Next month"
            isEnabled={month < today.slice(0, 7)}
            onPress={() => showMonth(monthsAfter(month, 1))}
          >
            ›
          </Button>
        </header>
        <div aria-hidden="true">
          {WEEKDAYS.map((name) => (
            <span key={name} class="weekday">
              {name}
            </span>
          ))}
        </div>
        <div role="toolbar" aria-label={monthName(month)} ref={ref}>
          {dates.map(square)}
        </div>
      </div>
      <div class="beside">
        <Figures
          figures={{
            'Days played': played,
            Stars: [...days.values()].filter(({ hasStar }) => hasStar).length,
            'Current streak': current,
            'Longest streak': longest,
          }}
        />
        <h3>{dayName(chosenDate, today)}</h3>
        <FullScrambleButton open={openScramble} />
        <Note>
          Each day has a riddle, and also a pattern that is shuffled right through. Win either by the end of
          the next day, and its square turns black and counts for your streak.
        </Note>
      </div>
    </div>
  );
}
