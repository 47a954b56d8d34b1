import './traffic-jam.css';
import type { Controller } from '../../../core/controller.ts';
import { replayOf } from '../../../core/record.ts';
import { LARGEST_GROUP, lineUp } from '../../../model/traffic-jam/traffic-jam.ts';
import { plural } from '../../../model/words.ts';
import { block, element, setText } from '../../../platform/dom.ts';
import { Button } from '../../../shell/widgets/button.ts';
import { changeGroups } from '../../river/crossing.ts';
import type { JamSnapshot } from '../level.ts';

/** What a win came to, and what to do next. */
export class WinCard {
  readonly element: HTMLElement;
  readonly #score = element('p');
  readonly #next = new Button('', () => this.#goOn?.());
  #goOn?: () => void;
  #watch?: () => void;

  constructor(private readonly controller: Controller) {
    const watch = new Button('Watch replay', () => this.#watch?.());
    this.#next.show({ isPrimary: true });
    this.element = element(
      'section',
      { className: 'win-card', ariaLabel: 'Result' },
      block('win-words', element('h2', {}, 'All across!'), this.#score),
      block('toolbar', this.#next.element, watch.element),
    );
  }

  /** The lesson has its table instead. */
  paint({ isOver, settings, record, start, details }: JamSnapshot): void {
    const { controller } = this;
    this.element.hidden = !isOver || settings.showsLesson;
    const help = record.result?.hinted ? 'hints' : 'no hints';
    setText(this.#score, `${plural(record.moves.length, 'move')}, with ${help}`);
    const larger = Math.max(start.left, start.right) + 1;
    const growsNext = record.start === lineUp(start) && larger <= LARGEST_GROUP;
    setText(this.#next.element, growsNext ? `Try ${larger} a side` : 'Another position');
    this.#goOn = growsNext
      ? () => changeGroups(controller, { left: larger, right: larger }, details.aids)
      : () => controller.scramble();
    this.#watch = () => controller.watch(replayOf(record, record.moves));
  }
}
