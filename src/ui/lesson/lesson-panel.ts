import { element } from '../dom.ts';
import type { TrafficJamApplet } from '../river/traffic-jam-applet.ts';
import { MoveRecord } from './move-record.ts';
import { ResultsTable } from './results-table.ts';

/** The teacher's panel: the record of this game, and the table of the class's wins. */
export class LessonPanel {
  readonly element: HTMLElement;
  readonly #parts: (MoveRecord | ResultsTable)[];

  #start?: string;

  constructor(private readonly applet: TrafficJamApplet) {
    this.#parts = [new MoveRecord(applet), new ResultsTable(applet)];
    const sections = this.#parts.map((part) => part.element);
    this.element = element('section', { className: 'lesson', ariaLabel: 'Lesson' }, ...sections);
  }

  paint(): void {
    const { record, isWon } = this.applet.session;
    if (record.start !== this.#start) this.element.scrollTop = 0;
    this.#start = record.start;
    const rowsBefore = this.element.querySelectorAll('tr').length;
    for (const part of this.#parts) part.paint();
    const rows = this.element.querySelectorAll('tr');
    // The class should see the row that it has just earned.
    if (isWon && rowsBefore > 0 && rows.length > rowsBefore)
      rows[rows.length - 1].scrollIntoView({ block: 'nearest' });
  }
}
