import type { Brush } from '../canvas/brush.ts';
import type { Stage } from '../canvas/stage.ts';
import { Widget } from '../canvas/widget.ts';
import { block, element } from '../dom.ts';
import { Button } from './button.ts';

/** A control that matters only for the moment. */
export interface Offer {
  readonly label: string;
  accept(): void;
}

class News extends Widget {
  paint(brush: Brush): void {
    brush.well(this.box, brush.theme.face);
  }
}

/** The latest news, with room beside it for two offers. */
export class StatusLine {
  readonly element: HTMLElement;
  readonly #news: News;
  readonly #buttons: Button[];
  #offers: readonly Offer[] = [];

  /** `refocus` is called when the offer that has the keyboard's focus goes away. */
  constructor(
    stage: Stage,
    private readonly refocus: () => void,
  ) {
    this.#news = new News(stage, element('div', { role: 'status' }));
    this.#buttons = [0, 1].map((index) => new Button(stage, '', () => this.#offers[index]?.accept()));
    this.#buttons[0].makePrimary();
    this.element = block('status-line', this.#news.element, ...this.#buttons.map((button) => button.element));
  }

  /** A new text node each time, so that a screen reader repeats a move that was made twice. */
  say(news: string): void {
    this.#news.element.replaceChildren(news);
  }

  offer(offers: readonly Offer[]): void {
    this.#offers = offers;
    this.#buttons.forEach((button, index) => {
      const offer = offers.at(index);
      if (!offer && document.activeElement === button.element) this.refocus();
      button.setLabel(offer?.label ?? '');
      button.element.hidden = !offer;
    });
  }
}
