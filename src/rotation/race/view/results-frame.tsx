import type { RefObject, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { readWholeNumber } from '../../../model/input-error.ts';
import type { Measure } from '../../../model/statistics.ts';
import { trendOf } from '../../../model/statistics.ts';
import { plural } from '../../../model/words.ts';
import { bringIntoView } from '../../../platform/dom.ts';
import { Chart } from '../../../shell/frames/chart.tsx';
import type { Typed } from '../../../shell/frames/controls.tsx';
import { ButtonRow, Choice, FileButton, Form, Note, NumberField } from '../../../shell/frames/controls.tsx';
import { Frame, useFrame } from '../../../shell/frames/frame.tsx';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { deleteSolve, replaySolve, undeleteSolve } from '../commands.ts';
import type { Race } from '../race.ts';
import { EVENTS, raceName } from '../race.ts';
import type { RaceSnapshot } from '../referee.ts';
import type { SolveList } from '../solve-list.ts';
import type { SolveTableHandle } from './tables.tsx';
import { Averages, PAGE_LENGTH, SolveTable } from './tables.tsx';
import { exportCsv, importFile } from './transfer.ts';

const MOST_POINTS = 100;

type TableRef = RefObject<SolveTableHandle | null>;

/** All of one race's results, and the way in and out for those of every race. */
export function showResults(page: Page, pageTable: TableRef): void {
  // The frame lists the solves only where the page has no room for that.
  const table = pageTable.current?.isOnScreen() ? pageTable : undefined;
  new Frame<RaceSnapshot>(page, 'Results', (props) => <RaceFigures {...props} pageTable={table} />).show();
}

function RaceFigures({
  page: { controller },
  snapshot,
  pageTable,
}: ViewProps<RaceSnapshot> & { pageTable?: TableRef }): VNode {
  const { race, results } = snapshot.details;
  const count = results.solves.length;
  const frame = useFrame();
  const ownTable: TableRef = useRef(null);
  const importButton = useRef<HTMLButtonElement>(null);
  const [imported, setImported] = useState<number>();

  const find = (typed: Typed): void => {
    const number = readWholeNumber(typed('Solve number'), 'The solve number', 1, count);
    if (pageTable) frame.close();
    (pageTable ?? ownTable).current?.turnTo(number);
  };
  const undelete = async (): Promise<void> => {
    await undeleteSolve(controller);
    if (document.activeElement === document.body) importButton.current?.focus();
    frame.say('The solve is back.');
  };
  const take = async (file: File): Promise<void> => {
    setImported(0);
    frame.say('Importing…');
    frame.say(
      await controller
        .runLong((desk) => importFile(file, desk, setImported))
        .finally(() => setImported(undefined)),
    );
  };
  return (
    <>
      <div class="race-figures">
        <h3>{`${raceName(race)}: ${plural(count, 'solve')}`}</h3>
        {results.state === 'incomplete' && (
          <Note>Some stored solves cannot be read just now, and are not counted here.</Note>
        )}
        <Averages name="Records" race={race} averages={results.averages} />
        {count > 1 && <TrendChart race={race} solves={results.solves} />}
      </div>
      {!pageTable && (
        <SolveTable
          handle={ownTable}
          race={race}
          results={results}
          replay={(solve) => frame.run(() => replaySolve(controller, race, solve).then(() => frame.close()))}
          remove={(solve, number) =>
            frame.run(() =>
              deleteSolve(controller, solve).then(() => frame.say(`Solve ${number} is deleted.`)),
            )
          }
        />
      )}
      {!pageTable && results.canUndelete && (
        <Button ref={bringIntoView} onPress={undelete}>
          Undo delete
        </Button>
      )}
      {count > PAGE_LENGTH && (
        <Form submit={find}>
          <ButtonRow>
            <NumberField label="Solve number" />
            <Button type="submit">Find</Button>
          </ButtonRow>
        </Form>
      )}
      <ButtonRow>
        <FileButton
          ref={importButton}
          accept=".json,.csv,.txt,.tsv"
          isEnabled={imported === undefined}
          take={take}
        >
          Import solves
        </FileButton>
        <Button onPress={() => frame.run(async () => frame.say(await controller.read(exportCsv)))}>
          Export CSV
        </Button>
      </ButtonRow>
      {imported !== undefined && <progress ref={bringIntoView} aria-label="Import" value={imported} />}
      <Note>Import takes Loopover's JSON or CSV export. Both buttons cover every size and event.</Note>
    </>
  );
}

/** A chart of time or moves, for the latest solves or for all of them. */
function TrendChart({ race, solves }: { readonly race: Race; readonly solves: SolveList }): VNode {
  const [measure, setMeasure] = useState(EVENTS[race.event].rankedBy);
  const [span, setSpan] = useState<'latest' | 'all'>('latest');
  const first = span === 'all' ? 0 : Math.max(0, solves.length - MOST_POINTS);
  return (
    <>
      {useMemo(() => trendChart(solves, measure, first), [solves, measure, first])}
      <div class="chart-choices">
        <Choice
          label="Chart"
          options={{ time: 'Time', moves: 'Moves' }}
          value={measure}
          change={setMeasure}
        />
        {solves.length > MOST_POINTS && (
          <Choice
            label="Span"
            options={{ latest: `Latest ${MOST_POINTS}`, all: 'All' }}
            value={span}
            change={setSpan}
          />
        )}
      </div>
    </>
  );
}

function trendChart(solves: SolveList, measure: Measure, first: number): VNode {
  const [unit, scale] = measure === 'time' ? ['Seconds', 1000] : ['Moves', 1];
  const points = trendOf(solves.scores(measure), first, MOST_POINTS).map(({ number, mean }) => ({
    x: number,
    y: mean / scale,
  }));
  if (points.length === 0) return <Note>There is no finished solve to chart.</Note>;
  const values = points.map(({ y }) => Number(y.toFixed(2)));
  const description =
    `${unit} in solves ${first + 1} to ${solves.length}: from ${values[0]} to ${values.at(-1)}, ` +
    `with ${Math.min(...values)} at best and ${Math.max(...values)} at worst`;
  const xTitle = solves.length - first > MOST_POINTS ? 'Solve (each point is the mean of a group)' : 'Solve';
  return (
    <Chart description={description} xTitle={xTitle} yTitle={unit} points={points} line={points} isFitted />
  );
}
