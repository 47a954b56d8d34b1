import { STANDARD_GROUPS } from '../../../model/traffic-jam/traffic-jam.ts';
import { download } from '../../../platform/files.ts';
import type { Controller } from '../../../play/controller.ts';
import { clearLesson } from '../../../play/traffic-jam/commands.ts';
import { LessonTable } from '../../../play/traffic-jam/lesson.ts';
import { block, element, setText } from '../../dom.ts';
import { confirmFrame } from '../../frames/confirm-frame.ts';
import { buttonRow, note } from '../../frames/controls.ts';
import { button } from '../../widgets/button.ts';
import type { JamSnapshot } from '../words.ts';
import { formula, plot, tableOf } from './findings.ts';
import { PredictionField } from './prediction-field.ts';

/** The class's wins from the line-up, its prediction for this game, and the formula once it is revealed. */
export class ResultsTable {
  readonly element: HTMLElement;
  readonly #lesson: LessonTable;
  readonly #prediction: PredictionField;
  readonly #findings = block('findings');
  readonly #formula = block('formula');
  readonly #reveal = button('', () => this.#setRevealed(!this.#isRevealed));
  #isRevealed = false;
  #shownRows?: string;
  #shown?: JamSnapshot;

  constructor(private readonly controller: Controller) {
    this.#lesson = new LessonTable(controller.services.saves);
    this.#prediction = new PredictionField(
      this.#lesson,
      () => this.#shown?.details.groups ?? STANDARD_GROUPS,
    );
    const save = (): void => download('traffic-jam-results.csv', 'text/csv', this.#lesson.toCsv());
    this.element = block(
      'results',
      block('lesson-heading', element('h2', {}, 'Results'), this.#prediction.element),
      this.#prediction.fault,
      this.#findings,
      this.#formula,
      buttonRow(
        this.#reveal,
        button('Download CSV', save),
        button('Clear table', () => this.#askToClear()),
      ),
    );
  }

  paint(snapshot = this.#shown): void {
    this.#shown = snapshot;
    const { rows } = this.#lesson;
    this.#prediction.paint();
    const shownRows = JSON.stringify([rows, this.#isRevealed]);
    if (shownRows === this.#shownRows) return;
    this.#shownRows = shownRows;
    const linesBefore = this.#findings.querySelectorAll('tr').length;
    this.#findings.replaceChildren(
      tableOf(rows),
      rows.length > 0 ? plot(rows, this.#isRevealed) : note('Each win from the line-up adds a row.'),
    );
    this.#formula.replaceChildren(...(this.#isRevealed ? formula() : []));
    setText(this.#reveal, this.#isRevealed ? 'Hide formula' : 'Reveal formula');
    // The class should see the row that it has just earned.
    const lines = this.#findings.querySelectorAll('tr');
    if (snapshot?.isOver && linesBefore > 0 && lines.length > linesBefore)
      lines[lines.length - 1].scrollIntoView({ block: 'nearest' });
  }

  #setRevealed(isRevealed: boolean): void {
    this.#isRevealed = isRevealed;
    this.paint();
    if (isRevealed) this.#formula.scrollIntoView({ block: 'nearest' });
  }

  #askToClear(): void {
    const confirm = (): void => {
      clearLesson(this.controller);
      this.#setRevealed(false);
    };
    confirmFrame({
      title: 'Clear table',
      warning:
        'Remove every row, and start every game afresh for the next class? The old games stay in Recent games.',
      verb: 'Clear',
      confirm,
    }).show();
  }
}
