import './lesson.css';
import './projector.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { faultOf } from '../../../model/input-error.ts';
import { type Groups, LARGEST_GROUP } from '../../../model/traffic-jam/traffic-jam.ts';
import { download } from '../../../platform/files.ts';
import { ButtonRow, NumberField } from '../../../shell/frames/controls.tsx';
import { askFirst } from '../../../shell/frames/frame.tsx';
import { askForNumbers } from '../../../shell/frames/number-frame.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { changeGroups } from '../../river/crossing.ts';
import {
  clearTable,
  type LessonSnapshot,
  predict,
  predictionFor,
  readPrediction,
  typeIn,
} from '../commands.ts';
import { toCsv } from '../table.ts';
import { Formula, groupsInWords, Plot, ResultsTable } from './findings.tsx';
import { MoveList } from './move-list.tsx';

type Props = ViewProps<LessonSnapshot>;

/** The teacher's panel: the moves of this game, and the class's results with their plot and formula. */
export function LessonPanel({ page, snapshot }: Props): VNode {
  const { controller } = page;
  const { start, details } = snapshot;
  const { rows } = details.table;
  // How much of the answer is on show is not saved, so no class is met by the last one's answer.
  const [revealed, reveal] = useState<'totals' | 'steps' | 'formula'>('totals');
  const [showsSteps, showsFormula] = [revealed !== 'totals', revealed === 'formula'];
  const askForResult = (): void =>
    askForNumbers(page, {
      title: 'Type in a result',
      question: 'Which groups did the pupil play, and in how many moves? The row is marked as typed.',
      fields: { Left: start.left, Right: start.right, Total: '' },
      verb: 'Add',
      accept: (left, right, total) => typeIn(controller, left, right, total),
    });
  const clear = (): void =>
    askFirst(page, {
      title: 'Clear table',
      warning:
        'Remove every row, and start every game afresh for the next class? The old games stay in Recent games.',
      verb: 'Clear',
      confirm() {
        reveal('totals');
        clearTable(controller);
      },
    });
  return (
    // It can take the focus, so that after any click in it, keys count as coming from inside.
    <section class="lesson" aria-label="Lesson" tabIndex={-1}>
      <MoveList page={page} snapshot={snapshot} showsSteps={showsSteps} />
      <div class="lesson-row">
        <GroupSizes page={page} snapshot={snapshot} />
        <Prediction page={page} snapshot={snapshot} />
        <ButtonRow>
          <Button aria-pressed={showsSteps} onPress={() => reveal(showsSteps ? 'totals' : 'steps')}>
            Steps and jumps
          </Button>
          <Button onPress={() => reveal(showsFormula ? 'steps' : 'formula')}>
            {showsFormula ? 'Hide formula' : 'Reveal formula'}
          </Button>
        </ButtonRow>
      </div>
      <div class="findings">
        <div class="results">
          <ResultsTable page={page} rows={rows} showsSteps={showsSteps} />
          <ButtonRow>
            <Button onPress={askForResult}>Type in a result</Button>
            <Button onPress={() => download('traffic-jam-results.csv', 'text/csv', toCsv(rows))}>
              Download CSV
            </Button>
            <Button onPress={clear}>Clear table</Button>
          </ButtonRow>
        </div>
        <div class="explanation">
          {showsFormula && <Formula />}
          <Plot rows={rows} showsFormula={showsFormula} />
        </div>
      </div>
    </section>
  );
}

/** A − and a + for each group. */
function GroupSizes({ page, snapshot: { start, details } }: Props): VNode {
  const stepper = (side: keyof Groups, name: string): VNode => {
    const resize = (by: number): void =>
      changeGroups(
        page.controller,
        { left: start.left, right: start.right, [side]: start[side] + by },
        details.aids,
      );
    return (
      <div class="stepper">
        <strong>{name}</strong>
        <Button
          aria-label={`One fewer on the ${side}`}
          isEnabled={start[side] > 1}
          onPress={() => resize(-1)}
        >
          −
        </Button>
        <strong aria-live="polite">{start[side]}</strong>
        <Button
          aria-label={`One more on the ${side}`}
          isEnabled={start[side] < LARGEST_GROUP}
          onPress={() => resize(1)}
        >
          +
        </Button>
      </div>
    );
  };
  return (
    <div class="group-sizes">
      {stepper('left', 'Left')}
      {stepper('right', 'Right')}
    </div>
  );
}

/** The total that the class expects for the groups on show. It is saved as it is typed. */
function Prediction({ page, snapshot }: Props): VNode {
  const label = `Prediction for ${groupsInWords(snapshot.start)}`;
  const saved = predictionFor(snapshot) ?? null;
  const [typed, setTyped] = useState<{ label: string; text: string; total: number | null; fault?: string }>();
  const type = (text: string): void => {
    const fault = faultOf(() => readPrediction(text));
    // Text that is no number takes the prediction back, or "13x" would leave 13 behind.
    setTyped({ label, text, fault, total: fault ? null : readPrediction(text) });
    predict(page.controller, snapshot, fault ? '' : text);
  };
  // What has been typed is left alone, unless the groups or the saved prediction change under it.
  const own = typed?.label === label && typed.total === saved ? typed : undefined;
  return (
    <div class="prediction">
      <NumberField
        label={label}
        value={own?.text ?? `${saved ?? ''}`}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <div class="news">{own?.fault && <p role="alert">{own.fault}</p>}</div>
    </div>
  );
}
