import type { Controller } from '../../../play/controller.ts';
import { type Hop, hopsOf, tally } from '../../../play/traffic-jam/lesson.ts';
import { block, element, setAttribute, setText } from '../../dom.ts';
import { buttonRow } from '../../frames/controls.ts';
import { FocusGroup } from '../../input/focus-group.ts';
import { button } from '../../widgets/button.ts';
import type { JamSnapshot } from '../words.ts';

/** The moves so far, as rock numbers and as steps and jumps, with the controls of a replay. */
export class MoveRecord {
  readonly element: HTMLElement;
  readonly #counts = element('span');
  readonly #entries = element('div', { className: 'entries', role: 'toolbar', ariaLabel: 'Moves so far' });
  readonly #letters = element('p', { className: 'letters' });
  readonly #play: HTMLElement;
  #buttons: HTMLElement[] = [];
  readonly #focus = new FocusGroup(this.#entries);
  #listed?: string;
  #isPlaying = false;

  constructor(private readonly controller: Controller) {
    this.#play = button('Play', () => (this.#isPlaying ? controller.pause() : controller.playBack()));
    this.element = block(
      'record',
      block('lesson-heading', element('h2', {}, 'Record'), this.#counts),
      buttonRow(
        button('Previous', () => controller.undo()),
        this.#play,
        button('Next', () => controller.redo()),
      ),
      this.#entries,
      this.#letters,
    );
  }

  paint({ start, record, moveCount, playback }: JamSnapshot): void {
    this.#isPlaying = playback?.isPlaying === true;
    const hops = hopsOf(start, record.moves);
    const played = hops.slice(0, moveCount);
    const { steps, jumps } = tally(played);
    this.#list(hops, `${record.start} ${record.moves}`);
    this.#buttons.forEach((entry, count) => {
      entry.classList.toggle('undone', count > moveCount);
      setAttribute(entry, 'aria-current', count === moveCount ? 'step' : undefined);
    });
    this.#focus.rest(moveCount);
    const current = this.#buttons[moveCount];
    this.#entries.scrollTop = current.offsetTop + current.offsetHeight * 1.2 - this.#entries.clientHeight;
    this.#letters.replaceChildren(
      ...played.map((hop) => element('span', { className: colourOf(hop) }, hop.isJump ? 'J' : 'S')),
    );
    setText(this.#counts, `Steps (S): ${steps} · Jumps (J): ${jumps}`);
    setText(this.#play, this.#isPlaying ? 'Pause replay' : 'Play replay');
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
