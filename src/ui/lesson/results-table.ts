import { movesToCross } from '../../model/crossing.ts';
import { faultOf, readWholeNumber } from '../../model/input-error.ts';
import { download } from '../../platform/files.ts';
import { type LessonRow, LessonTable } from '../../play/lesson.ts';
import { block, element, setText, times } from '../dom.ts';
import { chart } from '../frames/chart.ts';
import { confirmFrame } from '../frames/confirm-frame.ts';
import { button, buttonRow, field, note, numberInput, paragraph, table } from '../frames/controls.ts';
import type { TrafficJamApplet } from '../river/traffic-jam-applet.ts';

const LARGEST_PREDICTION = 9999;

/** The class's wins from the line-up, its prediction for this game, and the formula once it is revealed. */
export class ResultsTable {
  readonly element: HTMLElement;
  readonly #lesson: LessonTable;
  readonly #prediction = numberInput('');
  readonly #fault = block('news');
  readonly #findings = block('findings');
  readonly #formula = block('formula');
  readonly #reveal = button('', () => this.#setRevealed(!this.#isRevealed));
  #isRevealed = false;
  #shownRows?: string;
  #shownPrediction?: string;

  constructor(private readonly applet: TrafficJamApplet) {
    this.#lesson = new LessonTable(applet.context.saves);
    this.#prediction.oninput = () => this.#predict();
    const save = (): void => download('traffic-jam-results.csv', 'text/csv', this.#lesson.toCsv());
    this.element = block(
      'results',
      block(
        'lesson-heading',
        element('h2', {}, 'Results'),
        field('Prediction for this game', this.#prediction),
      ),
      this.#fault,
      this.#findings,
      this.#formula,
      buttonRow(
        this.#reveal,
        button('Download CSV', save),
        button('Clear table', () => this.#askToClear()),
      ),
    );
  }

  paint(): void {
    const { rows } = this.#lesson;
    if (this.#predictionState() !== this.#shownPrediction) {
      this.#shownPrediction = this.#predictionState();
      this.#prediction.value = String(this.#lesson.predictionFor(this.applet.game.place.groups) ?? '');
      this.#fault.replaceChildren();
    }
    const shownRows = JSON.stringify([rows, this.#isRevealed]);
    if (shownRows === this.#shownRows) return;
    this.#shownRows = shownRows;
    this.#findings.replaceChildren(
      tableOf(rows),
      rows.length > 0 ? plot(rows, this.#isRevealed) : note('Each win from the line-up adds a row.'),
    );
    this.#formula.replaceChildren(...(this.#isRevealed ? formula() : []));
    setText(this.#reveal, this.#isRevealed ? 'Hide formula' : 'Reveal formula');
  }

  #predictionState(): string {
    const { groups } = this.applet.game.place;
    return [groups.left, groups.right, this.#lesson.predictionFor(groups)].join();
  }

  #predict(): void {
    const { groups } = this.applet.game.place;
    const text = this.#prediction.value;
    this.#lesson.predict(groups, undefined);
    const fault = faultOf(() => {
      if (text.trim())
        this.#lesson.predict(groups, readWholeNumber(text, 'A prediction', 0, LARGEST_PREDICTION));
    });
    this.#shownPrediction = this.#predictionState();
    this.#fault.replaceChildren(fault ? element('p', { role: 'alert' }, fault) : '');
  }

  #setRevealed(isRevealed: boolean): void {
    this.#isRevealed = isRevealed;
    this.paint();
    if (isRevealed) this.#formula.scrollIntoView({ block: 'nearest' });
  }

  #askToClear(): void {
    const confirm = (): void => {
      this.#lesson.clear();
      this.#setRevealed(false);
    };
    confirmFrame({
      title: 'Clear table',
      warning: 'Remove every row, for the next class?',
      verb: 'Clear',
      confirm,
    }).show();
  }
}

/** The last column is there only once a win has needed hints. */
function tableOf(rows: readonly LessonRow[]): HTMLElement {
  const width = rows.some((row) => row.hinted) ? 7 : 6;
  const cellsOf = ({ left, right, prediction, steps, jumps, hinted }: LessonRow): string[] =>
    [left, right, prediction ?? '–', steps, jumps, steps + jumps, hinted ? 'hints' : '–']
      .slice(0, width)
      .map(String);
  const heads = ['Left', 'Right', 'Prediction', 'Steps', 'Jumps', 'Total', 'With'];
  return table('Results', heads.slice(0, width), rows.map(cellsOf));
}

function plot(rows: readonly LessonRow[], withFormula: boolean): SVGElement {
  const points = rows.map(({ left, right, steps, jumps }) => ({
    x: (left + right) / 2,
    y: steps + jumps,
    isHollow: left !== right,
  }));
  const largest = Math.max(...points.map(({ x }) => x));
  const curve = times(largest * 4 + 1, (quarter) => quarter / 4).map((x) => ({
    x,
    y: movesToCross({ left: x, right: x }),
  }));
  return chart({
    description: `Total against group size: ${points.map(({ x, y }) => `${y} for ${x}`).join(', ')}`,
    xTitle: `Group size${points.some((point) => point.isHollow) ? ' (hollow: mean of unequal groups)' : ''}`,
    yTitle: 'Total',
    points,
    line: withFormula ? curve : [],
  });
}

function formula(): HTMLElement[] {
  return [
    paragraph(
      element('strong', {}, 'Total = a × b + a + b'),
      ' for groups of a and b; n × (n + 2) for n a side.',
    ),
    paragraph(
      'Each of the a must pass each of the b, and only a jump does that: a × b jumps. ',
      'The a each travel b + 1 rocks and the b each a + 1, which is 2ab + a + b in all. ',
      'Jumps cover 2ab of it, so a + b steps remain.',
    ),
  ];
}
