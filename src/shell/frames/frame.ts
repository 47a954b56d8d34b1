import './frames.css';
import { InputError } from '../../model/input-error.ts';
import { block, type Content, element } from '../../platform/dom.ts';
import { button } from '../widgets/button.ts';

/** A window over the game. It wraps the native dialog, which handles focus, Escape and scrolling. */
export class Frame {
  protected readonly dialog: HTMLDialogElement;
  readonly #body: HTMLElement;
  readonly #news = element('div', { className: 'news', ariaLive: 'polite' });

  constructor(title: string, ...content: Content[]) {
    const close = button('×', () => this.close(), 'Close');
    // A tab stop, so that long text can be scrolled from the keyboard.
    this.#body = element(
      'div',
      { className: 'frame-body', tabIndex: 0, role: 'group', ariaLabel: 'Contents' },
      ...content,
    );
    const titleBar = block('title-bar', element('h2', {}, title), close);
    this.dialog = element(
      'dialog',
      { ariaLabel: title, onclose: () => this.dialog.remove() },
      titleBar,
      this.#body,
      this.#news,
    );
    this.#closeOnPressOutside();
    // The news is about the last attempt, and is out of date once the player starts on the next.
    for (const type of ['input', 'click'])
      this.#body.addEventListener(type, () => this.#news.replaceChildren(), true);
  }

  /** Takes the place of any frame that is open. */
  show(): void {
    closeFrames();
    document.body.append(this.dialog);
    this.dialog.showModal();
    if (!this.dialog.querySelector('[autofocus]')) this.#body.focus();
  }

  close(): void {
    this.dialog.close();
    this.dialog.remove();
  }

  append(...content: Content[]): void {
    this.#body.append(...content);
  }

  say(news: string): void {
    this.#news.replaceChildren(element('p', {}, news));
  }

  /** Runs an action. If it refuses its input, the frame stays as it is and gives the reason. */
  async run(action: () => void | Promise<void>): Promise<void> {
    this.#news.replaceChildren();
    try {
      await action();
    } catch (error) {
      const isForPlayer = error instanceof InputError;
      const reason = isForPlayer ? error.message : 'That did not work. Reconnect, reload, and try again.';
      this.#news.replaceChildren(element('p', { role: 'alert' }, reason));
      if (!isForPlayer) throw error;
    }
  }

  /** As `closedby` does, which Safari lacks. The backdrop's events come to the dialog itself. */
  #closeOnPressOutside(): void {
    const isOutside = ({ target, x, y }: MouseEvent): boolean => {
      const { left, right, top, bottom } = this.dialog.getBoundingClientRect();
      return target === this.dialog && (x < left || x > right || y < top || y > bottom);
    };
    let beganOutside = false;
    this.dialog.addEventListener('pointerdown', (event) => {
      beganOutside = isOutside(event);
    });
    this.dialog.addEventListener('click', (event) => beganOutside && isOutside(event) && this.close());
  }
}

function closeFrames(): void {
  for (const open of document.querySelectorAll('dialog')) {
    open.close();
    open.remove();
  }
}

/** A button that closes its frame, and then acts. */
export function closingButton(label: string, action?: () => void, ariaLabel?: string): HTMLButtonElement {
  const press = (): void => {
    closeFrames();
    action?.();
  };
  return button(label, press, ariaLabel);
}
