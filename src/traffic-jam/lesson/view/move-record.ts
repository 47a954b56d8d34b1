import './move-list.css';
import type { Controller } from '../../../core/controller.ts';
import { block, element, setAttribute, setText } from '../../../platform/dom.ts';
import { buttonRow } from '../../../shell/frames/controls.ts';
import { FocusGroup } from '../../../shell/input/focus-group.ts';
import { Button } from '../../../shell/widgets/button.ts';
import type { JamSnapshot } from '../../game/level.ts';
import { type Hop, hopsOf, tally } from '../../river/rules.ts';

/** The moves so far, as rock numbers and as steps and jumps, with the controls of a replay. */
export class MoveRecord {
  readonly element: HTMLElement;
  readonly #counts = element('span');
  readonly #entries = element('div', { className: 'entries', role: 'toolbar', ariaLabel: 'Moves so far' });
  readonly #letters = element('div', {
    className: 'letters',
    tabIndex: 0,
    role: 'group',
    ariaLabel: 'Moves as letters',
  });
  readonly #steps = block('lesson-row', this.#counts, this.#letters);
  readonly #previous = new Button('Previous', () => this.controller.undo());
  readonly #play = new Button('', () =>
    this.#isPlaying ? this.controller.pause() : this.controller.playBack(),
  );
  readonly #next = new Button('Next', () => this.controller.redo());
  #buttons: HTMLElement[] = [];
  readonly #focus = new FocusGroup(this.#entries);
  #listed?: string;
  #isPlaying = false;

  constructor(private readonly controller: Controller) {
    const controls = buttonRow(this.#previous.element, this.#play.element, this.#next.element);
    this.element = block(
      'record',
      block('lesson-row', element('h2', {}, 'Record'), controls, this.#entries),
      this.#steps,
    );
  }

  paint({ start, record, moveCount, playback, can }: JamSnapshot, showsSteps: boolean): void {
    const hops = hopsOf(start, record.moves);
    this.#isPlaying = playback?.isPlaying === true;
    setText(this.#play.element, this.#isPlaying ? 'Pause replay' : 'Play replay');
    this.#play.show({ isEnabled: hops.length > 0 || playback !== undefined });
    this.#previous.show({ isEnabled: can.undo });
    this.#next.show({ isEnabled: can.redo });

    this.#list(hops, `${record.start} ${record.moves}`);
    this.#buttons.forEach((entry, count) => {
      entry.classList.toggle('undone', count > moveCount);
      setAttribute(entry, 'aria-current', count === moveCount ? 'step' : undefined);
    });
    this.#focus.rest(moveCount);
    this.#scrollTo(this.#buttons[moveCount]);
    this.#steps.hidden = !showsSteps;
    this.#spell(showsSteps ? hops.slice(0, moveCount) : []);
  }

  /** Only as far as needed, so that a move which is being picked stays under the pointer. */
  #scrollTo({ offsetLeft, offsetWidth }: HTMLElement): void {
    const { scrollLeft, clientWidth } = this.#entries;
    this.#entries.scrollLeft = Math.min(
      offsetLeft - this.#buttons[0].offsetWidth,
      Math.max(scrollLeft, offsetLeft + offsetWidth - clientWidth),
    );
  }

  #spell(hops: readonly Hop[]): void {
    const { steps, jumps } = tally(hops);
    setText(this.#counts, `Steps (S): ${steps} · Jumps (J): ${jumps}`);
    this.#letters.replaceChildren(
      ...hops.map((hop) => element('span', { className: colourOf(hop) }, hop.isJump ? 'J' : 'S')),
    );
    this.#letters.scrollLeft = this.#letters.scrollWidth;
  }

  /** The buttons stay as they are while the game only moves along them, and so keep the focus. */
  #list(hops: readonly Hop[], signature: string): void {
    if (signature === this.#listed) return;
    this.#listed = signature;
    const entry = (count: number, text: string, properties: Partial<HTMLButtonElement> = {}): HTMLElement =>
      element('button', { onclick: () => this.controller.seek(count), ...properties }, text);
    this.#buttons = [
      entry(0, 'Beginning'),
      ...hops.map((hop, index) =>
        entry(index + 1, String(hop.rock), {
          className: colourOf(hop),
          ariaLabel: `Move ${index + 1}: ${hop.isJump ? 'jump' : 'step'} ${hop.facesRight ? 'right' : 'left'} from ${hop.rock}`,
        }),
      ),
    ];
    this.#entries.replaceChildren(...this.#buttons);
    this.#focus.setMembers(this.#buttons);
  }
}

function colourOf({ facesRight }: Hop): string {
  return facesRight ? 'rightward' : 'leftward';
}
