import './results-table.css';
import { block, type Content, element, unseen } from '../../../platform/dom.ts';
import { note, table } from '../../../shell/frames/controls.ts';
import { picture, svg } from '../../../shell/frames/svg.ts';
import { FocusGroup } from '../../../shell/input/focus-group.ts';
import { groupsInWords } from '../../game/view/words.ts';
import type { LessonTable } from '../commands.ts';
import type { LessonRow } from '../table.ts';
import { isTyped, totalOf } from '../table.ts';
import { predictFrame, removeFrame } from './frames.ts';

const BUTTONS_IN_A_ROW = 3;
const ICONS = { replay: 'M3 2v6l5-3z', remove: 'M2.5 2.5l5 5m0-5l-5 5' };

/** The class's results. In each row, the prediction can be changed, the win replayed, and the row removed. */
export class ResultsTable {
  readonly element = element('div', { className: 'results-table', tabIndex: -1 });
  readonly #focus = new FocusGroup(this.element);
  #count?: number;

  constructor(private readonly lesson: LessonTable) {}

  paint(rows: readonly LessonRow[], showsSteps: boolean): void {
    const heads = ['Left', 'Right', 'Prediction', ...(showsSteps ? ['Steps', 'Jumps'] : []), 'Total', ''];
    const made = table(
      'Results',
      heads,
      rows.map((row) => this.#cellsOf(row, showsSteps)),
    );
    made.querySelector('th:last-child')?.append(unseen('Notes and actions'));
    const { index } = this.#focus;
    const hadFocus = this.element.contains(document.activeElement);
    this.element.replaceChildren(made, rows.length > 0 ? '' : note('Each win from the line-up adds a row.'));

    const buttons = [...made.querySelectorAll('button')];
    if (buttons.length > 0) {
      this.#focus.setMembers(buttons, BUTTONS_IN_A_ROW);
      this.#focus[hadFocus ? 'focus' : 'rest'](Math.min(index, buttons.length - 1));
    }
    // The class should see the row that it has just earned.
    if (rows.length > (this.#count ?? Infinity)) {
      const newest = made.querySelector('tbody > :last-child');
      newest?.classList.add('newest');
      newest?.scrollIntoView({ block: 'nearest' });
    }
    this.#count = rows.length;
  }

  #cellsOf(row: LessonRow, showsSteps: boolean): Content[] {
    const { lesson } = this;
    const groups = groupsInWords(row);
    // A change makes the table anew. The keyboard must stay in the panel, where S is no scramble.
    const refocus = (): void => (this.#count ? this.#focus.focus() : this.element.focus());
    const action = (ariaLabel: string, content: Content, onclick: () => void): HTMLElement =>
      element('button', { ariaLabel, title: ariaLabel, onclick }, content);
    const prediction = action(
      `${row.prediction ?? 'Nothing'} predicted for ${groups}`,
      String(row.prediction ?? '–'),
      () => predictFrame(lesson, row, refocus).show(),
    );
    const steps = isTyped(row) ? ['–', '–'] : [row.steps, row.jumps].map(String);
    const actions = block(
      'row-actions',
      isTyped(row) ? 'typed' : row.hinted ? 'hints' : '',
      action(`Replay ${groups}`, icon('replay'), () => lesson.replay(row)),
      action(`Remove ${groups}`, icon('remove'), () => removeFrame(lesson, row, refocus).show()),
    );
    return [
      `${row.left}`,
      `${row.right}`,
      prediction,
      ...(showsSteps ? steps : []),
      `${totalOf(row)}`,
      actions,
    ];
  }
}

function icon(name: keyof typeof ICONS): SVGElement {
  const made = picture(10, 10, name);
  made.append(svg('path', { d: ICONS[name] }));
  return made;
}
