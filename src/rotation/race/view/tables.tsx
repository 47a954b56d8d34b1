import './results.css';
import type { RefObject, VNode } from 'preact';
import { useEffect, useImperativeHandle, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Average, averageName, writeScore, writeTime } from '../../../model/statistics.ts';
import { plural } from '../../../model/words.ts';
import { times } from '../../../platform/dom.ts';
import { ButtonRow, IconButton, Note, Row, Table } from '../../../shell/frames/controls.tsx';
import type { Frame } from '../../../shell/frames/frame.tsx';
import { type Page, type Reporter, reporting, type ViewProps } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button, ForScreenReader } from '../../../shell/widgets/elements.tsx';
import { deleteSolve, replaySolve } from '../commands.ts';
import type { ListedSolve, SolveList } from '../page.ts';
import { EVENTS, type Race } from '../race.ts';
import type { RaceSnapshot } from '../referee.ts';
import { type Solve, solveId } from '../solve.ts';

export const PAGE_LENGTH = 100;
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The averages that the page shows only where it has room, and solves enough for them. */
export function isLong(size: number): boolean {
  return size > 12;
}

export function Averages({
  name,
  race,
  averages,
}: {
  name: string;
  race: Race;
  averages: readonly Average[];
}): VNode {
  return (
    <Table
      name={name}
      heads={[<ForScreenReader key="result">Result</ForScreenReader>, 'now', 'best']}
      hasRowHeads
    >
      {averages.map(({ size, now, best }) => (
        <Row
          key={size}
          class={isLong(size) ? 'long' : undefined}
          head={averageName(size)}
          cells={[now, best].map((score) => writeScore(score, EVENTS[race.event].rankedBy, size))}
        />
      ))}
    </Table>
  );
}

export interface SolveTableHandle {
  /** False where the screen has no room for it. */
  isOnScreen(): boolean;
  /** Shows the page that starts with the solve of that number. */
  turnTo(number: number): void;
}

interface SolveTableProps extends ViewProps<RaceSnapshot> {
  readonly handle: RefObject<SolveTableHandle | null>;
  /** The frame that it is in, if any. */
  readonly frame?: Frame;
}

/** A race's solves, newest first, a page at a time. Its buttons are one tab stop together. */
export function SolveTable(props: SolveTableProps): VNode {
  const { results, isReplay } = props.snapshot.details;
  const { solves, state } = results;
  const latest = results.latest?.solve;
  const pageReporter = usePageReporter(props.page, solves);
  // A page that was turned to stays until the next solve. `skipped` counts the newer solves before it.
  const [turn, setTurn] = useState<{ skipped: number; latest?: Solve }>();
  const skipped = turn && turn.latest === latest && turn.skipped < solves.length ? turn.skipped : 0;
  const newest = solves.length - skipped;
  const turnTo = (number: number): void => setTurn({ skipped: Math.max(0, solves.length - number), latest });
  // The rows must not be made again for each move.
  const rows = useMemo(
    () =>
      times(Math.min(PAGE_LENGTH, newest), (row) => {
        const number = newest - row;
        const solve = solves.at(number - 1);
        return (
          <SolveRow
            key={`${number} ${solveId(solve)} ${solve.isRecorded}`}
            {...props}
            reporter={props.frame ?? pageReporter}
            solve={solve}
            number={number}
          />
        );
      }),
    [solves, newest],
  );
  const panel = useFocusGroup(rows, { columns: 2, selector: 'td > button' });
  useImperativeHandle(props.handle, () => ({
    turnTo,
    isOnScreen: () => Boolean(panel.current?.offsetParent),
  }));
  useLayoutEffect(() => {
    if (turn) panel.current?.querySelector('button')?.focus();
  }, [turn, panel]);
  // Scrolling at once would have the page laid out halfway through its changes, and then again.
  useLayoutEffect(() => {
    if (latest) requestAnimationFrame(() => panel.current?.scrollTo(0, 0));
  }, [latest, panel]);
  return (
    <div class="well race-panel solves" ref={panel} hidden={isReplay}>
      <table aria-label="Solves">
        <tbody>{rows}</tbody>
      </table>
      {solves.length === 0 && state === 'whole' && <Note>Your solves will be listed here.</Note>}
      {solves.length > PAGE_LENGTH || skipped > 0 ? (
        <ButtonRow>
          <Button isEnabled={skipped > 0} onPress={() => turnTo(newest + PAGE_LENGTH)}>
            Newer
          </Button>
          <Button isEnabled={newest > PAGE_LENGTH} onPress={() => turnTo(newest - PAGE_LENGTH)}>
            Older
          </Button>
        </ButtonRow>
      ) : null}
    </div>
  );
}

/** Reports on the page. An alert about a solve goes when the list changes, as an import may have mended that solve. */
function usePageReporter(page: Page, solves: SolveList): Reporter {
  const withdraw = useRef<(() => void) | undefined>(undefined);
  useEffect(() => () => withdraw.current?.(), [solves]);
  return {
    say: (news) => page.say(news),
    alert(trouble) {
      withdraw.current = page.warnAboutGame(trouble);
    },
  };
}

function SolveRow(
  props: SolveTableProps & { reporter: Reporter; solve: ListedSolve; number: number },
): VNode {
  const { page, frame, reporter, solve, number } = props;
  const { race } = props.snapshot.details;
  const replay = (): unknown =>
    reporting(reporter, () => replaySolve(page.controller, race, solve).then(() => frame?.close()));
  const remove = (): unknown =>
    reporting(reporter, () =>
      deleteSolve(page.controller, solve).then(() => reporter.say(`Solve ${number} is deleted.`)),
    );
  // Its key says all that it shows, so a finish builds only its own row.
  return useMemo(() => {
    const time = writeTime(solve.ms);
    const moves = plural(solve.moves, 'move');
    const isTimed = EVENTS[race.event].rankedBy === 'time';
    const score = isTimed ? time : moves;
    const other = isTimed ? moves : time;
    const replayClass = solve.isRecorded ? undefined : 'unrecorded';
    // Replay and Delete stand at opposite ends, so that a slip cannot take one for the other.
    const cells = [
      <IconButton
        key="replay"
        kind="replay"
        class={replayClass}
        aria-label={`Replay solve ${number}`}
        title="Replay"
        data-once
        onClick={replay}
      />,
      number,
      solve.dnf ? 'DNF' : score,
      other,
      <IconButton
        key="delete"
        kind="delete"
        aria-label={`Delete solve ${number}`}
        title="Delete"
        data-once
        onClick={remove}
      />,
    ];
    return <Row title={DATES.format(solve.date)} cells={cells} />;
  }, []);
}
