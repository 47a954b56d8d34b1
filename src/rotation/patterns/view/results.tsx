import type { VNode } from 'preact';
import { replayOf } from '../../../core/record.ts';
import { watch } from '../../../core/replay.ts';
import { readBoard, writeBoard } from '../../../model/rotation/board-text.ts';
import { BUILT_IN_PATTERNS } from '../../../model/rotation/built-in-patterns.ts';
import { numberedPattern } from '../../../model/rotation/pattern.ts';
import { averageName, Statistics, writeScore } from '../../../model/statistics.ts';
import { plural } from '../../../model/words.ts';
import { Chart } from '../../../shell/frames/chart.tsx';
import { ButtonRow, Note, Row, Table } from '../../../shell/frames/controls.tsx';
import { ClosingButton } from '../../../shell/frames/frame.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import type { SavesReader } from '../../../storage/saves.ts';
import { DailyResults } from '../../daily/view/frames.tsx';
import { listCreations } from '../../make/creations.ts';
import { titleOf } from '../../make/saved.ts';
import type { PlaySnapshot } from '../referee.ts';
import { type Results, resultsId, SAVED_RESULTS } from '../results.ts';

const MOST_CHARTED = 50;
const LONGEST_AVERAGE = 12;

/** The results of the goal on show, then a row for each other goal that has been won, and then the dailies. */
export function PatternResults({ page, snapshot }: ViewProps<PlaySnapshot>): VNode {
  const { goal } = snapshot.record;
  const others = page.controller.read(({ saves }) => wonGoals(saves)).filter((won) => won.goal !== goal);
  return (
    <>
      <GoalResults page={page} snapshot={snapshot} />
      {others.length > 0 && (
        <Table name="Patterns that you have won" heads={['Pattern', 'Solves', 'Fewest moves']} hasRowHeads>
          {others.map(({ goal, name, solves, fewest }) => (
            <Row key={goal} head={name} cells={[solves, fewest]} />
          ))}
        </Table>
      )}
      <DailyResults page={page} />
    </>
  );
}

/** Each goal that has results, the one that was won last first. */
function wonGoals(saves: SavesReader): { goal: string; name: string; solves: number; fewest: string }[] {
  const all = saves.list(SAVED_RESULTS).map(([, results]) => results);
  const lastWin = ({ solves }: Results): number => solves.at(-1)?.at ?? 0;
  const goals = new Set(all.sort((a, b) => lastWin(b) - lastWin(a)).map(({ best }) => best.goal));
  return [...goals].map((goal) => {
    const unaided = saves.read(SAVED_RESULTS, resultsId(goal, false));
    const hinted = saves.read(SAVED_RESULTS, resultsId(goal, true));
    return {
      goal,
      name: nameOf(goal, saves),
      solves: (unaided?.solves.length ?? 0) + (hinted?.solves.length ?? 0),
      fewest: unaided ? `${unaided.best.moves.length}` : `${hinted?.best.moves.length}, with hints`,
    };
  });
}

function nameOf(goal: string, saves: SavesReader): string {
  const { columns, rows } = readBoard(goal);
  const own = listCreations(saves).find(([, { picture }]) => picture === goal);
  const name =
    BUILT_IN_PATTERNS.find((pattern) => writeBoard(pattern.goal) === goal)?.name ?? (own && titleOf(own[1]));
  const isNumbered = writeBoard(numberedPattern({ rows, columns })) === goal;
  return name ?? `${isNumbered ? 'Numbered' : 'Unnamed'} ${columns}×${rows}`;
}

function GoalResults({
  page,
  snapshot: { details, title, isLink },
}: ViewProps<PlaySnapshot>): VNode | undefined {
  const { unaided, hinted } = details.results;
  if (details.daily || (!unaided && !hinted)) return undefined;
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
  const rows = moves.filter(({ size, now }) => size <= LONGEST_AVERAGE && now !== undefined);
  const points = solves.slice(-MOST_CHARTED).map((solve, index) => ({ x: index + 1, y: solve.moves }));
  const description = `Moves in the latest solves ${kind}: ${points.map(({ y }) => y).join(', ')}`;
  return (
    <>
      <Table name={`Solves ${kind}`} heads={['Result', 'Moves', 'Time']} hasRowHeads>
        {/* Another try of a scramble may have taken fewer moves than any of the solves. */}
        <Row head="Best" cells={[best.moves.length, writeScore(times[0].best, 'time')]} />
        {rows.map(({ size, now }, index) => (
          <Row
            key={size}
            head={size === 1 ? 'Latest' : averageName(size)}
            cells={[writeScore(now, 'moves', size), writeScore(times[index].now, 'time', size)]}
          />
        ))}
      </Table>
      {rows.length > 1 && <Note>An average takes the latest solves, and drops their best and worst.</Note>}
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
