import { faultOf } from '../../../model/input-error.ts';
import { block, element, setText } from '../../../platform/dom.ts';
import { numberInput } from '../../../shell/frames/controls.ts';
import type { JamSnapshot } from '../../game/level.ts';
import { groupsInWords } from '../../game/view/words.ts';
import type { LessonTable } from '../commands.ts';

/** The total that the class expects for the groups on show. It is saved as it is typed. */
export class PredictionField {
  readonly #label = element('span');
  readonly #input = numberInput('');
  readonly #fault = block('news');
  readonly element = block(
    'prediction',
    element('label', { className: 'field' }, this.#label, this.#input),
    this.#fault,
  );
  #shown?: string;
  #isSaving = false;

  constructor(private readonly lesson: LessonTable) {}

  /** What has been typed is left alone, unless the groups or the saved prediction change under it. */
  paint(snapshot: JamSnapshot): void {
    const label = `Prediction for ${groupsInWords(snapshot.start)}`;
    const value = String(this.lesson.predictionFor(snapshot) ?? '');
    const isChanged = this.#shown !== `${label}: ${value}`;
    this.#shown = `${label}: ${value}`;
    this.#input.oninput = () => this.#save(snapshot);
    if (!isChanged || this.#isSaving) return;
    setText(this.#label, label);
    this.#input.value = value;
    this.#fault.replaceChildren();
  }

  /** Text that is no number takes the prediction back, or "13x" would leave 13 behind. */
  #save(snapshot: JamSnapshot): void {
    this.#isSaving = true;
    const fault = faultOf(() => this.lesson.predict(snapshot, this.#input.value));
    if (fault) this.lesson.predict(snapshot, '');
    this.#isSaving = false;
    this.#fault.replaceChildren(fault ? element('p', { role: 'alert' }, fault) : '');
  }
}
