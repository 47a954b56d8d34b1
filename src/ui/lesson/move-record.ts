import { type Stride, stridesOf, tally } from '../../play/lesson.ts';
import { block, element, setTabStop, setText } from '../dom.ts';
import { button, buttonRow } from '../frames/controls.ts';
import { arrowOf } from '../keys.ts';
import type { TrafficJamApplet } from '../river/traffic-jam-applet.ts';

/** The moves so far, as rock numbers and as steps and jumps, with the controls of a replay. */
export class MoveRecord {
  readonly element: HTMLElement;
  readonly #counts = element('span');
  readonly #entries = element('div', { className: 'entries', role: 'toolbar', ariaLabel: 'Moves so far' });
  readonly #letters = element('p', { className: 'letters' });
  readonly #play: HTMLElement;
  #buttons: HTMLElement[] = [];
  #listed?: string;

  constructor(private readonly applet: TrafficJamApplet) {
    this.#play = button('Play', () => (applet.playback.isPlaying ? applet.pause() : applet.playRecord()));
    this.#entries.onkeydown = (event) => {
      const arrow = arrowOf(event);
      if (!arrow) return;
      event.preventDefault();
      this.#buttons[this.#buttons.indexOf(event.target as HTMLElement) + arrow.step]?.focus();
    };
    this.element = block(
      'record',
      block('lesson-heading', element('h2', {}, 'Record'), this.#counts),
      buttonRow(
        button('Previous', () => applet.undo()),
        this.#play,
        button('Next', () => applet.redo()),
      ),
      this.#entries,
      this.#letters,
    );
  }

  paint(): void {
    const { puzzle, record, moveCount } = this.applet.session;
    const strides = stridesOf(puzzle.start, record.moves);
    const played = strides.slice(0, moveCount);
    const { steps, jumps } = tally(played);
    this.#list(strides, `${record.start} ${record.moves}`);
    this.#buttons.forEach((entry, count) => {
      entry.classList.toggle('undone', count > moveCount);
      entry.ariaCurrent = count === moveCount ? 'step' : null;
    });
    setTabStop(this.#buttons, moveCount);
    const current = this.#buttons[moveCount];
    this.#entries.scrollTop = current.offsetTop + current.offsetHeight * 1.2 - this.#entries.clientHeight;
    this.#letters.replaceChildren(
      ...played.map((stride) => element('span', { className: colourOf(stride) }, stride.isJump ? 'J' : 'S')),
    );
    setText(this.#counts, `Steps (S): ${steps} · Jumps (J): ${jumps}`);
    setText(this.#play, this.applet.playback.isPlaying ? 'Pause replay' : 'Play replay');
  }

  /** The buttons stay as they are while the game only moves along them, and so keep the focus. */
  #list(strides: readonly Stride[], signature: string): void {
    if (signature === this.#listed) return;
    this.#listed = signature;
    const entry = (count: number, text: string, properties: Partial<HTMLButtonElement> = {}): HTMLElement =>
      element('button', { onclick: () => this.applet.seek(count), ...properties }, text);
    this.#buttons = [
      entry(0, 'Beginning'),
      ...strides.map((stride, index) =>
        entry(index + 1, String(stride.rock), {
          className: colourOf(stride),
          ariaLabel: `Move ${index + 1}: ${stride.isJump ? 'jump' : 'step'} ${stride.facesRight ? 'right' : 'left'} from ${stride.rock}`,
        }),
      ),
    ];
    this.#entries.replaceChildren(...this.#buttons);
  }
}

function colourOf({ facesRight }: Stride): string {
  return facesRight ? 'rightward' : 'leftward';
}
