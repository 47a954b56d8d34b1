import { DNF } from '../../model/statistics.ts';
import type { SolveList } from './page.ts';
import { EVENTS, type Race } from './race.ts';
import { type Solve, type SolveSummary, scoreOf, solveId } from './solve.ts';
import { analyse, type SolveAnalysis, type Stage, stagesOf } from './splits.ts';

/** A solver's usual split is the median of this many of their latest solves. */
const USUAL_SOLVES = 12;

/** How a solver has been doing in one race, going by the finished solves whose moves are known. */
export interface RecentForm {
  /** The newest first. There is one extra, since a solve is left out when it is the one being compared. */
  readonly latest: readonly SolveAnalysis[];
  readonly best?: SolveAnalysis;
  /** False if a solve without moves, such as one from a CSV file, is better still. */
  readonly isBestOfAll: boolean;
}

/** Keeps the analyses of a race's latest and best solves, as each takes a read and a replay to make. */
export class AnalysisCache {
  readonly #known = new Map<string, SolveAnalysis>();
  #latest: SolveSummary[] = [];
  #best?: SolveSummary;
  #bestScoreOfAll = Infinity;

  constructor(
    private readonly race: Race,
    private readonly read: (listed: SolveSummary) => Promise<Solve>,
  ) {}

  get form(): RecentForm {
    const known = (solve?: SolveSummary): SolveAnalysis | undefined =>
      solve && this.#known.get(solveId(solve));
    const latest = this.#latest.flatMap((solve) => known(solve) ?? []);
    return {
      latest,
      best: known(this.#best),
      isBestOfAll: this.#scoreOf(this.#best) <= this.#bestScoreOfAll,
    };
  }

  /** Takes in a solve that has just ended. */
  add(analysis: SolveAnalysis): void {
    const { solve } = analysis;
    this.#known.set(solveId(solve), analysis);
    if (!solve.dnf) this.#latest = [solve, ...this.#latest.slice(0, USUAL_SOLVES)];
    if (this.#scoreOf(solve) < this.#scoreOf(this.#best)) this.#best = solve;
  }

  /** Picks the latest and best solves from a whole list. With `scores`, it need not make an object for each solve. */
  pickFrom(solves: SolveList, scores: Float64Array): void {
    this.#latest = [];
    this.#best = undefined;
    this.#bestScoreOfAll = Infinity;
    let bestScore = Infinity;
    for (let index = solves.length - 1; index >= 0; index--) {
      const score = scores[index];
      const isRecent = this.#latest.length <= USUAL_SOLVES;
      if (score < this.#bestScoreOfAll) this.#bestScoreOfAll = score;
      const isWanted = isRecent ? score !== DNF : score < bestScore;
      if (!isWanted) continue;
      const solve = solves.at(index);
      if (!solve.isRecorded) continue;
      if (isRecent) this.#latest.push(solve);
      if (score < bestScore) {
        this.#best = solve;
        bestScore = score;
      }
    }
  }

  /** Reads the picked solves that are not here yet, and returns true if there were any. One that fails is skipped. */
  async fetch(): Promise<boolean> {
    const picked = [...this.#latest, ...(this.#best ? [this.#best] : [])];
    const missing = picked.filter((listed) => !this.#known.has(solveId(listed)));
    for (const solve of await Promise.all(missing.map((listed) => this.read(listed).catch(() => undefined))))
      if (solve?.recording) this.#known.set(solveId(solve), analyse(solve));
    return missing.length > 0;
  }

  #scoreOf(solve: SolveSummary | undefined): number {
    return solve ? scoreOf(solve, EVENTS[this.race.event].rankedBy) : DNF;
  }
}

/** The median split of each stage, leaving out the solve that is to be measured against it. */
export function usualSplits({ latest }: RecentForm, measured: Solve): (number | undefined)[] {
  const others = latest.filter(({ solve }) => solveId(solve) !== solveId(measured)).slice(0, USUAL_SOLVES);
  return stagesOf(measured.race).map((_, stage) => {
    const splits = others.flatMap((other) => other.splits[stage] ?? []);
    return splits.length > 0 ? median(splits) : undefined;
  });
}

/** How one stage has gone in `count` of a solver's latest solves. */
export interface StageForm extends Stage {
  readonly count: number;
  readonly usual: number;
  readonly best: number;
}

/**
 * The stage that usually falls furthest behind its best, if any does. Luck is nothing to aim for, so a split is
 * left out if some of its dots were dealt in place, or if it took nothing because one move ended two stages.
 */
export function costliestStage({ latest }: RecentForm, race: Race): StageForm | undefined {
  const forms = stagesOf(race).flatMap((stage, index) => {
    const splits = latest
      .slice(0, USUAL_SOLVES)
      .filter(({ dealt }) => dealt <= stage.from)
      .map((analysis) => analysis.splits[index] ?? 0)
      .filter((split) => split > 0);
    if (splits.length === 0) return [];
    return { ...stage, count: splits.length, usual: median(splits), best: Math.min(...splits) };
  });
  const lossIn = ({ usual, best }: StageForm): number => usual - best;
  return forms.filter((form) => lossIn(form) > 0).sort((a, b) => lossIn(b) - lossIn(a))[0];
}

function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
