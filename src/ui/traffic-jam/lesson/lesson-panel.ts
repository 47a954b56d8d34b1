import './lesson.css';
import type { Controller } from '../../../play/controller.ts';
import { element } from '../../dom.ts';
import type { JamSnapshot } from '../words.ts';
import { MoveRecord } from './move-record.ts';
import { ResultsTable } from './results-table.ts';

/** The teacher's panel: the record of this game, and the table of the class's wins. */
export class LessonPanel {
  readonly element: HTMLElement;
  readonly #parts: (MoveRecord | ResultsTable)[];
  #start?: string;

  constructor(controller: Controller) {
    this.#parts = [new MoveRecord(controller), new ResultsTable(controller)];
    const sections = this.#parts.map((part) => part.element);
    this.element = element('section', { className: 'lesson', ariaLabel: 'Lesson' }, ...sections);
  }

  paint(snapshot: JamSnapshot): void {
    const { start } = snapshot.record;
    if (start !== this.#start) this.element.scrollTop = 0;
    this.#start = start;
    for (const part of this.#parts) part.paint(snapshot);
  }
}
