import { block, element } from '../dom.ts';

/** Says why a link or a save failed, until it is dismissed. */
export class AlertBar {
  readonly element = block('alert-bar');
  #messages: string[] = [];

  /** `refocus` is called when the bar takes the keyboard's focus away with it. */
  constructor(private readonly refocus: () => void) {}

  show(message: string): void {
    this.#showAll([...new Set([...this.#messages, message])]);
  }

  withdraw(message: string | undefined): void {
    if (this.#messages.some((shown) => shown === message)) {
      this.#showAll(this.#messages.filter((shown) => shown !== message));
    }
  }

  #showAll(messages: string[]): void {
    this.#messages = messages;
    const dismiss = (): void => {
      this.#showAll([]);
      this.refocus();
    };
    const parts = [
      element('p', { role: 'alert' }, messages.join(' ')),
      element('button', { className: 'raised', onclick: dismiss }, 'Dismiss'),
    ];
    this.element.replaceChildren(...(messages.length > 0 ? parts : []));
  }
}
