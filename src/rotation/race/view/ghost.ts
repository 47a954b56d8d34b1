import { block, element, setAttribute, setText } from '../../../platform/dom.ts';
import type { RaceSnapshot } from '../referee.ts';
import { reachedAt, type Study } from '../splits.ts';

/** The solve to race against, where there is a clock to race and a board to see. */
export function ghostOf({ mode, details, record }: RaceSnapshot): { study: Study; name: string } | undefined {
  const { look, rival, results } = details;
  const { best, isBestOfAll } = results.form;
  if (look.ghost === 'off' || mode.ending !== 'goal' || record.deal === 'free' || record.result)
    return undefined;
  if (rival) return { study: rival, name: 'Your friend' };
  return best && { study: best, name: isBestOfAll ? 'Your best' : 'Best replay' };
}

/** Two bars: the most dots that the player has had in place, and that the ghost had by the same time. */
export class GhostBars {
  readonly #own = element('progress');
  readonly #other = element('progress');
  readonly #name = element('span');
  readonly element = block(
    'ghost',
    element('label', {}, element('span', {}, 'You'), this.#own),
    element('label', {}, this.#name, this.#other),
  );
  #study?: Study;

  show(snapshot: RaceSnapshot): void {
    const ghost = ghostOf(snapshot);
    this.#study = ghost?.study;
    if (!ghost) return;
    const dots = snapshot.goal.cells.length;
    if (this.#own.max !== dots) this.#own.max = this.#other.max = dots;
    setText(this.#name, ghost.name);
    setAttribute(this.#own, 'value', `${snapshot.details.reached}`);
  }

  /** Called with each time that the clock shows. */
  tick(ms: number): void {
    if (this.#study) setAttribute(this.#other, 'value', `${reachedAt(this.#study, ms)}`);
  }
}
