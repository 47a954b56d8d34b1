import './lesson.css';
import './projector.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { download } from '../../../platform/files.ts';
import { ButtonRow } from '../../../shell/frames/controls.tsx';
import { askFirst, Frame, useFrame } from '../../../shell/frames/frame.tsx';
import { askForNumbers } from '../../../shell/frames/number-frame.tsx';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import type { Revealed } from '../../river/address.ts';
import { type LessonSnapshot, TableCommands } from '../commands.ts';
import { rowsOf, toCsv } from '../table.ts';
import { Formula, Plot } from './explanation.tsx';
import { GroupSizes } from './group-sizes.tsx';
import { MoveList } from './move-list.tsx';
import { MyRule } from './my-rule.tsx';
import { ResultsTable, type TableProps } from './results-table.tsx';
import { SolutionPicture } from './solution-picture.tsx';
import { PrintButtons, usePrinting } from './worksheet.tsx';

type Props = ViewProps<LessonSnapshot>;

/** The teacher's panel: the moves of this game, and the class's results with their plot and formula. */
export function LessonPanel({ page, snapshot }: Props): VNode {
  // This is not saved, so that a new class does not see the answer that the last one uncovered.
  const [revealed, reveal] = useState<Revealed>('totals');
  const [showsPicture, setShowsPicture] = useState(false);
  const table = tableOf(page, snapshot, revealed);
  usePrinting(table);
  const { showsSteps, commands } = table;
  const showsFormula = revealed === 'formula';
  const askForResult = (): void =>
    askForNumbers(page, 'Type in a result', {
      question: 'Which groups did the pupil play, and in how many moves? The total is marked as typed.',
      fields: { Left: snapshot.start.left, Right: snapshot.start.right, Total: '' },
      verb: 'Add',
      accept: (left, right, total) => commands.typeIn(left, right, total),
    });
  return (
    <section class="lesson well" aria-label="Lesson">
      <MoveList page={page} snapshot={snapshot} showsSteps={showsSteps}>
        <Button aria-pressed={showsPicture} onPress={() => setShowsPicture(!showsPicture)}>
          Picture
        </Button>
      </MoveList>
      <div class="lesson-row">
        <GroupSizes page={page} snapshot={snapshot} />
        <MyRule {...table} />
      </div>
      <div class="findings">
        <ResultsTable {...table} />
        <div class="explanation">
          {showsFormula && <Formula />}
          {showsPicture ? (
            <SolutionPicture {...table} />
          ) : (
            <Plot rows={table.rows} showsFormula={showsFormula} />
          )}
        </div>
      </div>
      <ButtonRow>
        <Button onPress={askForResult}>Type in a result</Button>
        <TableButtons {...table} onClear={() => reveal('totals')} />
        <Button aria-pressed={showsSteps} onPress={() => reveal(showsSteps ? 'totals' : 'steps')}>
          Steps and jumps
        </Button>
        <Button onPress={() => reveal(showsFormula ? 'steps' : 'formula')}>
          {showsFormula ? 'Hide formula' : 'Reveal formula'}
        </Button>
      </ButtonRow>
    </section>
  );
}

/** A pupil's own table, rule and picture. It has only as much of the answer as the teacher's link has sent. */
function PupilPanel({ page, snapshot, revealRiver }: Props & Pick<TableProps, 'revealRiver'>): VNode {
  const { pupil = 'totals' } = snapshot.details;
  const table = { ...tableOf(page, snapshot, pupil), revealRiver };
  return (
    <section class="lesson well pupil" aria-label="Lesson">
      <ResultsTable {...table} />
      <MyRule {...table} />
      {pupil === 'formula' && <Formula />}
      <ButtonRow>
        <TableButtons {...table} />
      </ButtonRow>
      <SolutionPicture {...table} />
    </section>
  );
}

/** The pupil's panel on the page. It is left out while the style sheet gives it no room, as it is then in a frame. */
export function PupilRoom(props: Props): VNode {
  const room = useRef<HTMLDivElement>(null);
  const [isShown, setIsShown] = useState(false);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setIsShown(contentRect.width > 0));
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);
  return <div ref={room}>{isShown && <PupilPanel {...props} />}</div>;
}

/**
 * What a pupil has beside the river. The style sheet shows My table only where there is no room for the panel. The
 * page prints their table whether or not that is on show.
 */
export function PupilControls({ page, snapshot }: Props): VNode {
  usePrinting(tableOf(page, snapshot, snapshot.details.pupil ?? 'totals'));
  return (
    <>
      <GroupSizes page={page} snapshot={snapshot} />
      <Button class="my-table" onPress={() => showPupilTable(page)}>
        My table
      </Button>
    </>
  );
}

function showPupilTable(page: Page): void {
  const Contents = (props: Props): VNode => {
    const frame = useFrame();
    return <PupilPanel {...props} revealRiver={() => frame.close()} />;
  };
  new Frame<LessonSnapshot>(page, 'My table', Contents, 'pupil-frame').show();
}

function tableOf(page: Page, snapshot: LessonSnapshot, revealed: Revealed): TableProps {
  const { notes, tableId } = snapshot.details;
  const commands = new TableCommands(page.controller, tableId);
  return { page, snapshot, commands, rows: rowsOf(notes, snapshot.start), showsSteps: revealed !== 'totals' };
}

function TableButtons({ onClear, ...table }: TableProps & { onClear?(): void }): VNode {
  const { page, snapshot, commands, showsSteps } = table;
  const { notes, pupil } = snapshot.details;
  const clear = (): void =>
    askFirst(page, {
      title: 'Clear table',
      warning:
        'Remove every row and the rule? Every game on the river starts afresh too, and the old ones go to Recent games.',
      verb: 'Clear',
      confirm() {
        onClear?.();
        commands.clear();
      },
    });
  return (
    <>
      <PrintButtons {...table} />
      <Button
        onPress={() => download('traffic-jam-results.csv', 'text/csv', toCsv(notes, !pupil || showsSteps))}
      >
        Download CSV
      </Button>
      <Button onPress={clear}>Clear table</Button>
    </>
  );
}
