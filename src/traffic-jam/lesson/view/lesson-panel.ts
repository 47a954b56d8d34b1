import './lesson.css';
import './projector.css';
import type { Controller } from '../../../core/controller.ts';
import { block, element, setAttribute, setText } from '../../../platform/dom.ts';
import { download } from '../../../platform/files.ts';
import { buttonRow } from '../../../shell/frames/controls.ts';
import { button } from '../../../shell/widgets/button.ts';
import type { JamSnapshot } from '../../game/level.ts';
import { LessonTable } from '../commands.ts';
import { toCsv } from '../table.ts';
import { formula, plot } from './explanation.ts';
import { clearFrame, typeInFrame } from './frames.ts';
import { GroupSizes } from './group-sizes.ts';
import { MoveRecord } from './move-record.ts';
import { PredictionField } from './prediction-field.ts';
import { ResultsTable } from './results-table.ts';

/** How much of the answer is on show. It is not saved, so no class is met by the last one's answer. */
type Revealed = 'totals' | 'steps' | 'formula';

/** The teacher's panel: the record of this game, and the class's results with their plot and formula. */
export class LessonPanel {
  readonly element: HTMLElement;
  readonly #lesson: LessonTable;
  readonly #record: MoveRecord;
  readonly #groups: GroupSizes;
  readonly #prediction: PredictionField;
  readonly #results: ResultsTable;
  readonly #explanation = block('explanation');
  readonly #steps = button('Steps and jumps', () =>
    this.#reveal(this.#revealed === 'totals' ? 'steps' : 'totals'),
  );
  readonly #formula = button('', () => this.#reveal(this.#revealed === 'formula' ? 'steps' : 'formula'));
  #revealed: Revealed = 'totals';
  #shown?: JamSnapshot;
  #shownFindings?: string;

  constructor(controller: Controller) {
    const lesson = new LessonTable(controller);
    this.#lesson = lesson;
    this.#record = new MoveRecord(controller);
    this.#groups = new GroupSizes(controller);
    this.#prediction = new PredictionField(lesson);
    this.#results = new ResultsTable(lesson);
    const tableButtons = buttonRow(
      button('Type in a result', () => this.#shown && typeInFrame(lesson, this.#shown.start).show()),
      button('Download CSV', () => download('traffic-jam-results.csv', 'text/csv', toCsv(lesson.rows))),
      button('Clear table', () => clearFrame(() => this.#clear()).show()),
    );
    // It can take the focus, so that after any click in it, keys count as coming from inside.
    this.element = element(
      'section',
      { className: 'lesson', ariaLabel: 'Lesson', tabIndex: -1 },
      this.#record.element,
      block(
        'lesson-row',
        this.#groups.element,
        this.#prediction.element,
        buttonRow(this.#steps, this.#formula),
      ),
      block('findings', block('results', this.#results.element, tableButtons), this.#explanation),
    );
  }

  paint(snapshot: JamSnapshot): void {
    this.#shown = snapshot;
    const { rows } = this.#lesson;
    const [showsSteps, showsFormula] = [this.#revealed !== 'totals', this.#revealed === 'formula'];
    this.#record.paint(snapshot, showsSteps);
    this.#groups.paint(snapshot);
    this.#prediction.paint(snapshot);
    setAttribute(this.#steps, 'aria-pressed', String(showsSteps));
    setText(this.#formula, showsFormula ? 'Hide formula' : 'Reveal formula');

    const findings = JSON.stringify([rows, this.#revealed]);
    if (findings === this.#shownFindings) return;
    this.#shownFindings = findings;
    this.#explanation.replaceChildren(showsFormula ? formula() : '', plot(rows, showsFormula));
    this.#results.paint(rows, showsSteps);
  }

  #reveal(revealed: Revealed): void {
    this.#revealed = revealed;
    if (this.#shown) this.paint(this.#shown);
    this.#explanation.querySelector('.formula')?.scrollIntoView({ block: 'nearest' });
  }

  #clear(): void {
    this.#revealed = 'totals';
    this.#lesson.clear();
  }
}
