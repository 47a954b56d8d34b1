import { block, element, setText, unseen } from '../../platform/dom.ts';
import { Button } from './button.ts';

/** Words for everybody, or parts of which some are for screen readers alone. */
export type News = string | readonly (string | { readonly unseen: string })[];

/** A control that matters only for the moment. */
export interface Offer {
  readonly label: string;
  /** For offers that take turns on one button, such as Pause and Resume. */
  readonly group?: string;
  readonly isPrimary?: boolean;
  accept(): void;
}

/** The latest news, with room beside it for offers. */
export class StatusLine {
  readonly #news = element('div', { role: 'status' });
  readonly element = block('status-line', this.#news);
  /** Each offer has a button of its own, so that a double press cannot take one for another. */
  readonly #buttons = new Map<string, Button>();
  #offers = new Map<string, Offer>();
  #standing?: string;

  /** How the game stands. It is said again only if it is new, or if `isAgain`, as for a move made twice. */
  show(news: News, isAgain: boolean): void {
    const standing = JSON.stringify(news);
    if (standing !== this.#standing || isAgain) this.say(news);
    this.#standing = standing;
  }

  say(news: News): void {
    const parts = typeof news === 'string' ? [news] : news;
    const nodes = parts.map((part) => (typeof part === 'string' ? part : unseen(part.unseen)));
    this.#news.replaceChildren(element('span', {}, ...nodes));
  }

  offer(offers: readonly Offer[]): void {
    this.#offers = new Map(offers.map((offer) => [offer.group ?? offer.label, offer]));
    for (const [key, { element: gone }] of this.#buttons) if (!this.#offers.has(key)) gone.remove();
    let after: Element = this.#news;
    for (const [key, { label, isPrimary }] of this.#offers) {
      const button = this.#buttons.get(key) ?? new Button(label, () => this.#offers.get(key)?.accept());
      this.#buttons.set(key, button);
      setText(button.element, label);
      button.show({ isPrimary });
      if (!button.element.parentNode) after.after(button.element);
      after = button.element;
    }
  }
}
