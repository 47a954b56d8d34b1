import type { Shape } from '../../../model/grid.ts';
import { readWholeNumber } from '../../../model/input-error.ts';
import { LONGEST_SIDE, SHORTEST_SIDE } from '../../../model/rotation/pattern.ts';
import { field, numberInput } from '../../../shell/frames/controls.ts';

/** Two fields for a board's size. */
export class SizeFields {
  readonly fields: HTMLElement[];
  readonly #inputs: HTMLInputElement[];

  constructor({ rows, columns }: Shape) {
    this.#inputs = [rows, columns].map(numberInput);
    this.fields = [field('Rows', this.#inputs[0]), field('Columns', this.#inputs[1])];
  }

  /** Throws if either is out of range. */
  read(): Shape {
    const [rows, columns] = ['Rows', 'Columns'].map((name, index) =>
      readWholeNumber(this.#inputs[index].value, name, SHORTEST_SIDE, LONGEST_SIDE),
    );
    return { rows, columns };
  }
}
