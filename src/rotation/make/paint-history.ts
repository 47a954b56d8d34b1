import type { Controller } from '../../core/controller.ts';
import { repaint } from './commands.ts';
import { openCreation } from './creations.ts';
import type { Painting } from './painting.ts';

/** Changes the open picture, and can undo that stroke by stroke. */
export class PaintHistory {
  /** The painting before each stroke that changed it. */
  #earlier: Painting[] = [];
  /** The picture that the last stroke left. If another is open now, the history is not about that one. */
  #latest?: string;
  #isNewStroke = true;

  constructor(private readonly controller: Controller) {}

  get canUndo(): boolean {
    return this.#earlier.length > 0 && this.#open.picture === this.#latest;
  }

  beginStroke(): void {
    this.#isNewStroke = true;
  }

  change(edit: (painting: Painting) => Painting): void {
    const before = this.#open;
    const after = edit(before);
    if (after.picture === before.picture) return;
    if (!this.canUndo) this.#earlier = [];
    if (this.#isNewStroke) this.#earlier.push(before);
    this.#isNewStroke = false;
    this.#show(after);
  }

  undo(): void {
    const earlier = this.canUndo && this.#earlier.pop();
    if (earlier) this.#show(earlier);
  }

  get #open(): Painting {
    return this.controller.read(({ saves }) => openCreation(saves));
  }

  #show(painting: Painting): void {
    this.#latest = painting.picture;
    repaint(this.controller, painting);
  }
}
