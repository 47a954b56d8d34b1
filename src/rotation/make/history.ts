import type { Controller } from '../../core/controller.ts';
import { edit } from './commands.ts';
import { openCreation, openId } from './creations.ts';
import type { Creation } from './saved.ts';

interface Step<Part> {
  /** The creation that it was taken on. */
  readonly id?: string;
  readonly before: Part;
  readonly after: Part;
}

/** Undo for one part of the open creation, such as its picture. */
export class History<Part extends Partial<Creation>> {
  readonly #steps: Step<Part>[] = [];
  /** Whether the next change joins the last step. */
  #isStepOpen = false;

  constructor(
    private readonly controller: Controller,
    private readonly partOf: (creation: Creation) => Part,
  ) {}

  /** False if another creation is open, or if something else has changed the part since, such as another tab. */
  get canUndo(): boolean {
    const last = this.#steps.at(-1);
    return last !== undefined && last.id === this.#id && isSame(last.after, this.#part);
  }

  /** Until this is called again, all changes are undone together. */
  beginStep(): void {
    this.#isStepOpen = false;
  }

  change(make: (part: Part) => Part): void {
    const before = this.#part;
    const after = make(before);
    if (isSame(before, after)) return;
    const openStep = this.#isStepOpen && this.canUndo ? this.#steps.pop() : undefined;
    this.#isStepOpen = true;
    // The step is noted inside the command, so that its snapshot shows Undo as possible.
    this.controller.run(() => {
      edit(this.controller, after);
      this.#steps.push({ id: this.#id, before: openStep?.before ?? before, after });
    });
  }

  undo(): void {
    const last = this.canUndo && this.#steps.pop();
    this.#isStepOpen = false;
    if (last) edit(this.controller, last.before);
  }

  get #id(): string | undefined {
    return this.controller.read(({ saves }) => openId(saves));
  }

  get #part(): Part {
    return this.partOf(this.controller.read(({ saves }) => openCreation(saves)));
  }
}

function isSame(one: object, other: object): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
