import type { Update } from '../../core/hints.ts';
import type { Services } from '../../core/services.ts';
import { type Average, type NewBest, Statistics } from '../../model/statistics.ts';
import { dropOldDeleted, keepDeleted, lastDeleted, restoreDeleted } from './deleted-solves.ts';
import { SolveList } from './page.ts';
import {
  archivePending,
  changeMark,
  dropPending,
  keepPending,
  openSolves,
  pendingSolves,
  solvesOfRace,
  wholeSolve,
} from './pending-solves.ts';
import { EVENTS, type Race } from './race.ts';
import { AnalysisCache, type RecentForm } from './recent-form.ts';
import { type Solve, type SolveSummary, scoreOf, solveId } from './solve.ts';
import type { SolveAnalysis } from './splits.ts';

const INCOMPLETE =
  'Some stored solves cannot be read, and are missing from the results. They are left untouched.';

/** One race's solves and averages, as a value. */
export interface RaceResults {
  readonly state: 'unread' | 'whole' | 'incomplete';
  readonly solves: SolveList;
  readonly averages: readonly Average[];
  /** The solve that has just been added. */
  readonly latest?: { readonly solve: Solve; readonly bests: readonly NewBest[] };
  readonly canUndelete: boolean;
  readonly form: RecentForm;
}

/** Keeps one race's results up to date. A finish counts at once; any other change has them read again. */
export class SolveBook {
  #statistics = new Statistics([]);
  results: RaceResults = {
    state: 'unread',
    solves: SolveList.ofPages([]),
    averages: this.#statistics.averages,
    canUndelete: false,
    form: { latest: [], isBestOfAll: false },
  };
  readonly #analyses: AnalysisCache;
  #update?: Update;
  /** The change mark as it was when the solves were last read. */
  #mark?: number;
  #reading?: Promise<unknown>;
  #archiving = Promise.resolve();

  constructor(
    readonly race: Race,
    private readonly services: Services,
  ) {
    this.#analyses = new AnalysisCache(race, (listed) => wholeSolve(services, race, listed));
  }

  /** Reads the solves at first, and again after an import, a restore, a reset or another tab's change. */
  follow(update: Update): void {
    this.#update = update;
    if (this.#mark === changeMark(this.services.saves)) return;
    dropOldDeleted(this.services);
    void this.#read();
    this.#archive();
  }

  add(analysis: SolveAnalysis): void {
    const { solve } = analysis;
    keepPending(this.services.saves, solve);
    this.#analyses.add(analysis);
    this.#show(this.results.solves.plus([solve]), this.results.state, solve);
    if (this.#reading) void this.#read();
    this.#archive();
  }

  /** Rejects if the solve is still there. */
  async delete(summary: SolveSummary): Promise<void> {
    await this.#archiving;
    const pending = pendingSolves(this.services.saves, this.race).find(
      (solve) => solveId(solve) === solveId(summary),
    );
    if (pending) dropPending(this.services.saves, [pending]);
    const deleting = openSolves(this.services).delete(this.race, summary);
    const deleted = (await (pending ? deleting.catch(() => undefined) : deleting)) ?? pending;
    if (deleted) keepDeleted(this.services, deleted);
    await this.#read();
  }

  async undelete(): Promise<void> {
    restoreDeleted(this.services, this.race);
    this.#archive();
    await this.#archiving;
    await this.#read();
  }

  async #read(): Promise<void> {
    const { saves } = this.services;
    this.#mark = changeMark(saves);
    const reading = solvesOfRace(this.services, this.race);
    this.#reading = reading;
    const { solves, isWhole } = await reading;
    if (reading !== this.#reading) return;
    this.#reading = undefined;

    // A solve counts as just added for as long as it is the last in the list.
    const latest = this.results.latest?.solve;
    const last = solves.at(solves.length - 1);
    const justAdded = latest && last && solveId(latest) === solveId(last) ? latest : undefined;
    const scores = solves.scores(EVENTS[this.race.event].rankedBy);
    this.#statistics = new Statistics(justAdded ? scores.subarray(0, -1) : scores);
    this.#analyses.pickFrom(solves, scores);
    if (!isWhole) saves.warn(INCOMPLETE);
    this.#show(solves, isWhole ? 'whole' : 'incomplete', justAdded);
    this.#update?.();
    if (!(await this.#analyses.fetch())) return;
    this.results = { ...this.results, form: this.#analyses.form };
    this.#update?.();
  }

  /** `justAdded` is the last of the solves, and is not yet counted. If the list is incomplete, nothing is called a best. */
  #show(solves: SolveList, state: RaceResults['state'], justAdded: Solve | undefined): void {
    const bests = justAdded ? this.#statistics.add(scoreOf(justAdded, EVENTS[this.race.event].rankedBy)) : [];
    const latest = justAdded && { solve: justAdded, bests: state === 'whole' ? bests : [] };
    this.results = {
      state,
      solves,
      latest,
      averages: this.#statistics.averages,
      canUndelete: lastDeleted(this.services.saves, this.race) !== undefined,
      form: this.#analyses.form,
    };
  }

  /** Archiving changes nothing on show, unless another browser tab has archived the same solve first. */
  #archive(): void {
    const { saves } = this.services;
    const store = openSolves(this.services, (before) => {
      if (this.#mark === before) this.#mark = changeMark(saves);
    });
    this.#archiving = this.#archiving.then(async () => {
      if ((await archivePending(saves, store)) > 0) await this.#read();
    });
  }
}
