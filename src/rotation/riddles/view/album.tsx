import './album.css';
import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayName, weekdayOf } from '../../../model/calendar.ts';
import { dailyGoal } from '../../../model/rotation/daily.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { plural, sentences } from '../../../model/words.ts';
import { bringIntoView } from '../../../platform/dom.ts';
import { ButtonRow, Note } from '../../../shell/frames/controls.tsx';
import { ClosingButton, Frame, useFrame } from '../../../shell/frames/frame.tsx';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button, classes } from '../../../shell/widgets/elements.tsx';
import { Star } from '../../../shell/widgets/star.tsx';
import { type Award, isBlack } from '../../board/award.ts';
import { Mosaic } from '../../board/view/mosaic.tsx';
import { DAYS_IN_WEEK, type Day, type DayState, standingOf, weekOf } from '../../daily/standing.ts';
import type { Daily } from '../../daily/wins.ts';
import { pictureOfTheDay } from '../of-the-day.ts';
import { readAwards } from '../referee.ts';
import { numberedRiddle, numbersOfSet, SET_SIZE, SETS } from '../riddle.ts';

const AWARD_WORDS: Record<Award, string> = {
  hinted: ', solved with hints',
  solved: ', solved',
  star: ', solved with a star',
};
const STATE_WORDS: Record<DayState, string> = {
  unsolved: 'not solved',
  'on-time': 'solved',
  early: 'solved early',
  late: 'solved late',
};

/** Every riddle's square. It opens at the days if the player has come from a `daily`. */
export function showAlbum(page: Page, daily: Daily | undefined): void {
  const Album = ({ snapshot }: ViewProps): VNode => {
    const [shown, show] = useState(daily ? 'Days' : 'Sets');
    return (
      <>
        <div class="album-pages">
          {['Sets', 'Days'].map((name) => (
            <Button key={name} aria-pressed={name === shown} onPress={() => show(name)}>
              {name}
            </Button>
          ))}
        </div>
        {shown === 'Sets' ? (
          <>
            <Note>A picture is on black if you solved it with no hint. A star is for the fewest moves.</Note>
            {SETS.map((_, set) => (
              <RiddleSet key={set} page={page} snapshot={snapshot} set={set} />
            ))}
          </>
        ) : (
          <Days page={page} daily={daily} />
        )}
      </>
    );
  };
  new Frame(page, 'Album', Album, 'album').show();
}

function RiddleSet({ page, snapshot, set }: ViewProps & { readonly set: number }): VNode {
  const awards = page.controller.read(({ saves }) => readAwards(saves));
  const numbers = numbersOfSet(set);
  const solved = numbers.filter((number) => awards[number - 1]).length;
  // A challenge's address has more fields after the riddle's own.
  const current = numbers.findIndex((number) => snapshot.address.split('&')[0] === `riddle=${number}`);
  const ref = useFocusGroup(set, { restAt: Math.max(0, current) });
  return (
    <>
      <h3>
        {SETS[set].name} <span>· {solved === SET_SIZE ? 'finished' : `${solved} of ${SET_SIZE}`}</span>
      </h3>
      <div class="album-squares" ref={current >= 0 ? bringIntoView : undefined}>
        <div role="toolbar" aria-label={SETS[set].name} ref={ref}>
          {numbers.map((number, index) => {
            const award = awards[number - 1];
            const { goal, name } = numberedRiddle(number);
            return (
              <AlbumSquare
                key={number}
                open={() => page.go(`riddle=${number}`)}
                picture={award && goal}
                isOnBlack={isBlack(award)}
                hasStar={award === 'star'}
                title={award && name}
                aria-label={`Riddle ${number}${award ? AWARD_WORDS[award] : ''}`}
                aria-current={index === current || undefined}
              >
                {number}
              </AlbumSquare>
            );
          })}
        </div>
      </div>
    </>
  );
}

/** The last seven days. From a full scramble they lead to other full scrambles, and otherwise to riddles. */
function Days({ page, daily }: { readonly page: Page; readonly daily?: Daily }): VNode {
  const standing = page.controller.read(standingOf);
  const { today, due, current, longest } = standing;
  const { field, date: shownDate } = daily ?? { field: 'riddle', date: today };
  const week = weekOf(standing);
  const ref = useFocusGroup(today, { restAt: DAYS_IN_WEEK - 1 });
  const square = ({ date, state, hasStar, isRiddleWon }: Day): VNode => {
    const picture = isRiddleWon ? pictureOfTheDay(date) : dailyGoal(date);
    const notes = sentences(hasStar && 'With a star.', date === due && 'Your streak needs this day.');
    return (
      <AlbumSquare
        key={date}
        open={() => page.go(`${field}=${date}`)}
        picture={state === 'unsolved' ? undefined : picture}
        isOnBlack={state === 'on-time'}
        hasStar={hasStar}
        isDue={date === due}
        aria-label={`${dayName(date, today)}, ${STATE_WORDS[state]}`}
        aria-description={notes || undefined}
        aria-current={date === daily?.date ? 'date' : undefined}
      >
        {Number(date.slice(-2))}
      </AlbumSquare>
    );
  };
  return (
    <>
      <h3>The last seven days</h3>
      <div class="album-squares" style={{ '--columns': DAYS_IN_WEEK }}>
        <div aria-hidden="true">
          {week.map(({ date }) => (
            <span key={date} class="weekday">
              {date === today ? 'Today' : weekdayOf(date).slice(0, 3)}
            </span>
          ))}
        </div>
        <div role="toolbar" aria-label="The last seven days" ref={ref}>
          {week.map(square)}
        </div>
      </div>
      <p>{`Your streak is ${plural(current, 'day')}, and your longest is ${longest}.`}</p>
      <Note>
        Each day has a riddle and a full scramble, which is a longer puzzle. Win either by the end of the next
        day, and its square turns black and counts for your streak.
      </Note>
      <h3>{dayName(shownDate, today)}</h3>
      <ButtonRow>
        <ClosingButton onPress={() => page.go(`${field === 'riddle' ? 'daily' : 'riddle'}=${shownDate}`)}>
          {field === 'riddle' ? 'Full scramble' : "The day's riddle"}
        </ClosingButton>
      </ButtonRow>
    </>
  );
}

interface SquareProps extends ComponentProps<'button'> {
  /** Until it has one, the square shows its children. */
  readonly picture?: Pattern;
  readonly isOnBlack: boolean;
  readonly hasStar: boolean;
  readonly isDue?: boolean;
  open(): void;
}

function AlbumSquare({ picture, isOnBlack, hasStar, isDue, open, children, ...rest }: SquareProps): VNode {
  const frame = useFrame();
  const press = (): void => {
    frame.close();
    open();
  };
  return (
    <button
      type="button"
      class={classes('album-square', isOnBlack && 'black', isDue && 'due')}
      onClick={press}
      {...rest}
    >
      {picture ? <Mosaic picture={picture} /> : children}
      {hasStar && <Star />}
    </button>
  );
}
