import { block, element, setText, unseen } from '../dom.ts';
import { Button } from './button.ts';

/** Words for everybody, or parts of which some are for screen readers alone. */
export type News = string | readonly (string | { readonly unseen: string })[];

/** A control that matters only for the moment. */
export interface Offer {
  readonly label: string;
  readonly isPrimary?: boolean;
  accept(): void;
}

/** The latest news, with room beside it for two offers. */
export class StatusLine {
  readonly #news = element('div', { role: 'status' });
  readonly #buttons = [0, 1].map((index) => new Button('', () => this.#offers[index]?.accept()));
  readonly element = block('status-line', this.#news, ...this.#buttons.map((button) => button.element));
  #offers: readonly Offer[] = [];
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
    this.#offers = offers;
    this.#buttons.forEach((button, index) => {
      const offer = offers.at(index);
      setText(button.element, offer?.label ?? '');
      button.show({ isHidden: !offer, isPrimary: offer?.isPrimary });
    });
  }
}
