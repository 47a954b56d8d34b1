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
    const { start } = this.applet.session.record;
    if (start !== this.#start) this.element.scrollTop = 0;
    this.#start = start;
    for (const part of this.#parts) part.paint();
  }
}
