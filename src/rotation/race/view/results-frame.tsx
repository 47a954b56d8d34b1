import type { RefObject, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Controller } from '../../../core/controller.ts';
import { calendarDate } from '../../../model/calendar.ts';
import { InputError, readWholeNumber } from '../../../model/input-error.ts';
import { type Measure, trendOf } from '../../../model/statistics.ts';
import { plural } from '../../../model/words.ts';
import { browserClock } from '../../../platform/clock.ts';
import { bringIntoView } from '../../../platform/dom.ts';
import { download, downloadWords, readText } from '../../../platform/files.ts';
import { Chart } from '../../../shell/frames/chart.tsx';
import {
  ButtonRow,
  Choice,
  FileButton,
  Form,
  Note,
  NumberField,
  type Typed,
} from '../../../shell/frames/controls.tsx';
import { Frame, useFrame } from '../../../shell/frames/frame.tsx';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { listAllSolves, undeleteSolve } from '../commands.ts';
import { writeCsv } from '../loopover/csv-row.ts';
import type { SolveList } from '../page.ts';
import { EVENTS, type Race, raceName } from '../race.ts';
import type { RaceSnapshot } from '../referee.ts';
import { RaceList } from './race-list.tsx';
import { CostliestStage } from './splits-table.tsx';
import { Averages, PAGE_LENGTH, SolveTable, type SolveTableHandle } from './tables.tsx';

const MOST_POINTS = 100;

type TableRef = RefObject<SolveTableHandle | null>;

/** All of one race's results, and the way in and out for those of every race. */
export function showResults(page: Page, pageTable: TableRef): void {
  // The frame lists the solves only where the page has no room for that.
  const table = pageTable.current?.isOnScreen() ? pageTable : undefined;
  new Frame<RaceSnapshot>(page, 'Results', (props) => <RaceFigures {...props} pageTable={table} />).show();
}

export function RaceFigures({
  page,
  snapshot,
  pageTable,
}: ViewProps<RaceSnapshot> & { pageTable?: TableRef }): VNode {
  const { controller } = page;
  const { race, results } = snapshot.details;
  const count = results.solves.length;
  const frame = useFrame();
  const ownTable: TableRef = useRef(null);
  const importButton = useRef<HTMLButtonElement>(null);
  const [importProgress, setImportProgress] = useState<number>();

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
    setImportProgress(0);
    frame.say('Importing…');
    frame.say(
      await importWithProgress(controller, file, setImportProgress).finally(() =>
        setImportProgress(undefined),
      ),
    );
    page.protectSaves();
  };
  return (
    <>
      <div class="race-figures">
        <h3>{`${raceName(race)}: ${plural(count, 'solve')}`}</h3>
        {results.state === 'incomplete' && (
          <Note>Some stored solves cannot be read just now, and are not counted here.</Note>
        )}
        <Averages name="Records" race={race} averages={results.averages} />
        <CostliestStage race={race} form={results.form} />
        {count > 1 && <TrendChart key={raceName(race)} race={race} solves={results.solves} />}
      </div>
      {!pageTable && (
        <SolveTable key={raceName(race)} page={page} snapshot={snapshot} handle={ownTable} frame={frame} />
      )}
      {!pageTable && results.canUndelete && (
        <Button ref={bringIntoView} data-once onPress={undelete}>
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
      <RaceList page={page} snapshot={snapshot} />
      <ButtonRow>
        <FileButton
          ref={importButton}
          accept=".json,.csv,.txt,.tsv"
          isEnabled={importProgress === undefined}
          take={take}
        >
          Import solves
        </FileButton>
        <Button onPress={() => frame.run(async () => frame.say(await exportCsv(controller)))}>
          Export CSV
        </Button>
      </ButtonRow>
      {importProgress !== undefined && (
        <progress ref={bringIntoView} aria-label="Import" value={importProgress} />
      )}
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
  const unit = measure === 'time' ? 'Seconds' : 'Moves';
  const scale = measure === 'time' ? 1000 : 1;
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

/** Returns the news for the player, or throws an `InputError` with the reason why it failed. */
async function importWithProgress(
  controller: Controller,
  file: File,
  show: (done: number) => void,
): Promise<string> {
  const { importFile } = await import('../loopover/import.ts').catch(() => {
    throw new InputError('The importer could not be loaded. Reconnect, and reload.');
  });
  const source = { size: file.size, read: (bytes?: number) => readText(file.slice(0, bytes)) };
  return importFile(controller, source, (done) => {
    show(done);
    return browserClock.nextTask();
  });
}

/** As `importWithProgress`, it returns the news or throws. */
async function exportCsv(controller: Controller): Promise<string> {
  const { solves, isWhole } = await listAllSolves(controller);
  const gap = 'The stored solves cannot all be read just now. Reload, and try again.';
  if (solves.length === 0 && !isWhole) throw new InputError(gap);
  if (solves.length === 0) return 'There are no solves to export yet.';
  const name = `solves-${calendarDate(Date.now())}.csv`;
  download(name, 'text/csv', writeCsv(solves));
  const saved = downloadWords(name, `${isWhole ? '' : 'only '}${plural(solves.length, 'solve')}`);
  if (isWhole) return saved;
  throw new InputError(`${saved} ${gap}`);
}
