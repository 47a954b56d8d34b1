import type { VNode } from 'preact';
import { replayOf } from '../../../core/record.ts';
import { showSolution, watch } from '../../../core/replay.ts';
import { averageName, Statistics, writeScore } from '../../../model/statistics.ts';
import { plural } from '../../../model/words.ts';
import { Chart } from '../../../shell/frames/chart.tsx';
import {
  ButtonRow,
  bindSetting,
  Checkbox,
  Choice,
  Note,
  Row,
  Table,
} from '../../../shell/frames/controls.tsx';
import { ClosingButton, Frame } from '../../../shell/frames/frame.tsx';
import { COMMON_KEYS, KeyList, NO_GAME_IS_LOST } from '../../../shell/frames/help-frame.tsx';
import type { Menus, ViewProps } from '../../../shell/frames/page.ts';
import { SHOWS_FINISHED } from '../../board/settings.ts';
import { BOARD_KEYS, HowToMove, MarkChoices } from '../../board/view/frame-parts.tsx';
import { DailyResults } from '../../daily/view/frames.tsx';
import { Recipes } from '../../teach/view/recipes.tsx';
import { linkToBoardOnShow } from '../level.ts';
import type { PlaySnapshot } from '../referee.ts';
import { type Results, STAR_FACTOR } from '../results.ts';
import { SCRAMBLE_DEPTH, SHOWS_TIMER } from '../settings.ts';
import { canStillWinStar } from '../verdict.ts';
import { showOwnPatterns } from './own-patterns.tsx';

const MOST_CHARTED = 50;

export const PLAY_MENUS: Menus<PlaySnapshot> = {
  Help: ({ snapshot }) => (
    <>
      <p>
        {snapshot.details.daily
          ? "Make the puzzle match its goal. Win this, or the day's riddle, by the end of the next day to keep your streak."
          : 'Pick a coloured square, press Scramble, and make the puzzle match its goal again.'}
      </p>
      <HowToMove />
      <p>
        Hint marks one move of a short way. Teach me shows a method that works on any board, and Learn is a
        short course in it.
      </p>
      <details>
        <summary>Recipes for the four tricks</summary>
        <Recipes />
      </details>
      <p>
        Win a pattern without Hint or Teach me, and its square turns black. Stay within {STAR_FACTOR} times
        par for a star. Par is the length of a short solution, and is the same for everybody. It can sometimes
        be beaten.
      </p>
      <p>{NO_GAME_IS_LOST}</p>
      <KeyList keys={[...BOARD_KEYS, ['H', 'Hint'], ...COMMON_KEYS]} />
    </>
  ),

  More: ({ page, snapshot }) => (
    <>
      {snapshot.mode.hasHints && (snapshot.isOver || !snapshot.isAtGoal) && (
        <ClosingButton onPress={() => showSolution(page.controller)}>Show solution</ClosingButton>
      )}
      {canStillWinStar(snapshot) && <Note>That gives up this scramble's star.</Note>}
      <ClosingButton onPress={() => showOwnPatterns(page)}>Your patterns</ClosingButton>
      <ClosingButton onPress={() => new Frame(page, 'Results', GoalResults).show()}>Results</ClosingButton>
    </>
  ),

  link: linkToBoardOnShow,

  Settings: ({ page, snapshot }) => (
    <>
      <Choice
        label="Scramble depth"
        options={{ full: 'Full', gentle: 'Gentle' }}
        {...bindSetting({ page, snapshot }, SCRAMBLE_DEPTH)}
      />
      <Note>Gentle is a few moves, for practice. It does not mark the pattern as solved.</Note>
      <MarkChoices page={page} snapshot={snapshot} />
      <Checkbox label="Show finished dots as squares" {...bindSetting({ page, snapshot }, SHOWS_FINISHED)} />
      <Checkbox label="Show the timer" {...bindSetting({ page, snapshot }, SHOWS_TIMER)} />
    </>
  ),
};

/** The wins on the goal that is showing, or on a daily, those of the dailies. */
function GoalResults({ page, snapshot: { details, title, isLink } }: ViewProps<PlaySnapshot>): VNode {
  const { unaided, hinted } = details.results;
  if (details.daily) return <DailyResults standing={details.daily} />;
  if (!unaided && !hinted)
    return (
      <p>
        No results for {isLink ? 'this goal' : title} yet. Only a win after your own full scramble counts.
      </p>
    );
  const section = (results: Results, kind: string, replay: string): VNode => (
    <>
      <h3>{`${isLink ? 'This goal' : title}: ${countOf(results)} ${kind}`}</h3>
      {figuresOf(results, kind)}
      <ButtonRow>
        <ClosingButton onPress={() => watch(page.controller, replayOf(results.best, results.best.moves))}>
          {replay}
        </ClosingButton>
      </ButtonRow>
    </>
  );
  return (
    <>
      {unaided && section(unaided, 'without hints', 'Replay best solve')}
      {hinted && section(hinted, 'with hints', 'Replay best with hints')}
      <Note>An average takes the latest solves, and drops their best and worst.</Note>
    </>
  );
}

/** Only the first win of a scramble is a solve, so there may be a best game and no solves. */
function countOf({ solves }: Results): string {
  return solves.length > 0 ? plural(solves.length, 'solve') : 'another try';
}

function figuresOf({ solves, best }: Results, kind: string): VNode {
  const moves = new Statistics(solves.map((solve) => solve.moves)).averages;
  const times = new Statistics(solves.map((solve) => solve.ms)).averages;
  const points = solves.slice(-MOST_CHARTED).map((solve, index) => ({ x: index + 1, y: solve.moves }));
  const description = `Moves in the latest solves ${kind}: ${points.map(({ y }) => y).join(', ')}`;
  return (
    <>
      <Table name={`Solves ${kind}`} heads={['Result', 'Moves', 'Time']} hasRowHeads>
        {/* Another try of a scramble may have taken fewer moves than any of the solves. */}
        <Row head="Best" cells={[best.moves.length, writeScore(times[0].best, 'time')]} />
        {moves.slice(0, solves.length > 0 ? 3 : 0).map(({ size, now }, index) => (
          <Row
            key={size}
            head={size === 1 ? 'Latest' : averageName(size)}
            cells={[writeScore(now, 'moves', size), writeScore(times[index].now, 'time', size)]}
          />
        ))}
      </Table>
      {points.length > 1 && (
        <Chart
          description={description}
          xTitle="Latest solves"
          yTitle="Moves"
          points={points}
          line={points}
        />
      )}
    </>
  );
}
