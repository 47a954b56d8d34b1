import { block, element } from '../../platform/dom.ts';
import { button } from './button.ts';

export const CANNOT_LOAD = 'That part of the game could not be loaded. Reconnect, and reload.';

/** A line above the game that stays until it is dismissed: why something failed, or a quiet notice. */
export class MessageBar {
  readonly element: HTMLElement;
  #messages: string[] = [];

  /** `refocus` is called when the bar takes the keyboard's focus away with it. */
  constructor(
    private readonly kind: 'alert' | 'notice',
    private readonly refocus: () => void,
  ) {
    this.element = block(`message-bar ${kind}`);
    if (kind === 'notice') this.element.setAttribute('aria-live', 'polite');
  }

  show(message: string, ...buttons: HTMLElement[]): void {
    this.#showAll([...new Set([...this.#messages, message])], buttons);
  }

  withdraw(message: string | undefined): void {
    if (this.#messages.some((shown) => shown === message)) {
      this.#showAll(this.#messages.filter((shown) => shown !== message));
    }
  }

  #showAll(messages: string[], buttons: HTMLElement[] = []): void {
    this.#messages = messages;
    const dismiss = button('Dismiss', () => {
      this.#showAll([]);
      this.refocus();
    });
    const text = element('p', { role: this.kind === 'alert' ? 'alert' : undefined }, messages.join(' '));
    this.element.replaceChildren(...(messages.length > 0 ? [text, ...buttons, dismiss] : []));
  }
}
