import { block, element, setAttribute, setText } from '../../../platform/dom.ts';
import type { RaceSnapshot } from '../referee.ts';
import { reachedAt, type SolveAnalysis } from '../splits.ts';

/** The solve to race against, where there is a clock to race and a board to see. */
export function ghostOf({
  mode,
  details,
  record,
}: RaceSnapshot): { analysis: SolveAnalysis; name: string } | undefined {
  const { look, rival, results } = details;
  const { best, isBestOfAll } = results.form;
  // The ghost's bar is a clock of a kind, so it is hidden with the real one.
  if (look.ghost === 'off' || look.clock === 'hidden') return undefined;
  if (mode.ending !== 'goal' || record.deal === 'free' || record.result) return undefined;
  if (rival) return { analysis: rival, name: 'Your friend' };
  return best && { analysis: best, name: isBestOfAll ? 'Your best' : 'Best replay' };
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
  #analysis?: SolveAnalysis;

  show(snapshot: RaceSnapshot): void {
    const ghost = ghostOf(snapshot);
    this.#analysis = ghost?.analysis;
    if (!ghost) return;
    const dots = snapshot.goal.cells.length;
    for (const bar of [this.#own, this.#other]) setAttribute(bar, 'max', `${dots}`);
    setText(this.#name, ghost.name);
    setAttribute(this.#own, 'value', `${snapshot.details.reached}`);
  }

  /** Called with each time that the clock shows. */
  tick(ms: number): void {
    if (this.#analysis) setAttribute(this.#other, 'value', `${reachedAt(this.#analysis, ms)}`);
  }
}
