import type { ListedSolve, SolveList } from './page.ts';
import { EVENTS, type Race } from './race.ts';
import { type Solve, type Summary, scoreOf, solveId } from './solve.ts';
import { type Study, stagesOf, studyOf } from './splits.ts';

/** A solver's usual split is the median of this many of their latest solves. */
export const USUAL_SOLVES = 12;

/** How a solver has been doing in one race, going by the finished solves whose moves are known. */
export interface Form {
  /** The newest first. There is one to spare, as no solve is measured against itself. */
  readonly latest: readonly Study[];
  readonly best?: Study;
  /** False if a solve without moves, such as one from a CSV file, is better still. */
  readonly isBestOfAll: boolean;
}

/** Keeps the few solves of a race that its form rests on, as each takes a read and a replay. */
export class Studies {
  readonly #known = new Map<string, Study>();

  constructor(
    private readonly race: Race,
    private readonly read: (listed: Summary) => Promise<Solve>,
  ) {}

  add(study: Study): void {
    this.#known.set(solveId(study.solve), study);
  }

  /** Reads those that a list needs, and tells whether there were any. One that cannot be read is done without. */
  async fetch(solves: SolveList): Promise<boolean> {
    const { latest, best } = this.#pick(solves);
    const missing = [...latest, ...best].filter((listed) => !this.#known.has(solveId(listed)));
    for (const solve of await Promise.all(missing.map((listed) => this.read(listed).catch(() => undefined))))
      if (solve?.recording) this.add(studyOf(solve));
    return missing.length > 0;
  }

  formOf(solves: SolveList): Form {
    const { latest, best, isBestOfAll } = this.#pick(solves);
    const studied = (list: ListedSolve[]): Study[] =>
      list.flatMap((listed) => this.#known.get(solveId(listed)) ?? []);
    return { latest: studied(latest), best: studied(best).at(0), isBestOfAll };
  }

  #pick(solves: SolveList): { latest: ListedSolve[]; best: ListedSolve[]; isBestOfAll: boolean } {
    const { rankedBy } = EVENTS[this.race.event];
    const [latest, best]: ListedSolve[][] = [[], []];
    let [bestScore, bestOfAll] = [Infinity, Infinity];
    for (let index = solves.length - 1; index >= 0; index--) {
      const solve = solves.at(index);
      const score = scoreOf(solve, rankedBy);
      bestOfAll = Math.min(bestOfAll, score);
      if (solve.dnf || !solve.isRecorded) continue;
      if (latest.length <= USUAL_SOLVES) latest.push(solve);
      if (score < bestScore) [best[0], bestScore] = [solve, score];
    }
    return { latest, best, isBestOfAll: bestScore === bestOfAll };
  }
}

/** One stage, over a solver's latest solves. */
export interface UsualStage {
  /** How many dots are in place at its start and at its end. */
  readonly from: number;
  readonly to: number;
  readonly usual: number;
  readonly best: number;
}

/** Empty until there is a solve to go by, apart from the one that is to be measured against them. */
export function usualStages({ latest }: Form, measured?: Summary): UsualStage[] {
  const others = latest
    .filter(({ solve }) => !measured || solveId(solve) !== solveId(measured))
    .slice(0, USUAL_SOLVES);
  return others.slice(0, 1).flatMap(({ solve }) =>
    stagesOf(solve.race).map((to, stage, all) => {
      const sorted = others.map(({ splits }) => splits[stage]).sort((a, b) => a - b);
      const usual = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
      return { from: all[stage - 1] ?? 0, to, usual, best: sorted[0] };
    }),
  );
}

/** The stage that usually falls furthest behind its best, if any does. */
export function costliestStage(stages: readonly UsualStage[]): UsualStage | undefined {
  const lossIn = ({ usual, best }: UsualStage): number => usual - best;
  return stages.filter((stage) => lossIn(stage) > 0).sort((a, b) => lossIn(b) - lossIn(a))[0];
}
