import { faultOf, readWholeNumber } from '../../../model/input-error.ts';
import type { Groups } from '../../../model/traffic-jam/traffic-jam.ts';
import type { LessonTable } from '../../../play/traffic-jam/lesson.ts';
import { block, element } from '../../dom.ts';
import { field, numberInput } from '../../frames/controls.ts';

const LARGEST_PREDICTION = 9999;

/** The total that the class expects for the groups on show. It is saved as it is typed. */
export class PredictionField {
  readonly #input = numberInput('');
  readonly element = field('Prediction for this game', this.#input);
  readonly fault = block('news');
  #shown?: string;

  constructor(
    private readonly lesson: LessonTable,
    private readonly groups: () => Groups,
  ) {
    this.#input.oninput = () => this.#save();
  }

  /** What has been typed is left alone, unless the groups or the saved prediction have changed. */
  paint(): void {
    if (this.#state() === this.#shown) return;
    this.#shown = this.#state();
    this.#input.value = String(this.lesson.predictionFor(this.groups()) ?? '');
    this.fault.replaceChildren();
  }

  #state(): string {
    return JSON.stringify([this.groups(), this.lesson.predictionFor(this.groups())]);
  }

  #save(): void {
    const text = this.#input.value.trim();
    let total: number | undefined;
    const fault = faultOf(() => {
      if (text) total = readWholeNumber(text, 'A prediction', 0, LARGEST_PREDICTION);
    });
    this.lesson.predict(this.groups(), total);
    this.#shown = this.#state();
    this.fault.replaceChildren(fault ? element('p', { role: 'alert' }, fault) : '');
  }
}
