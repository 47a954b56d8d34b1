import type { Services } from '../../core/services.ts';
import { type Average, type BrokenRecord, type Measure, Statistics } from '../../model/statistics.ts';
import { changeMark, dropUnfiled, fileSolves, keepUnfiled, openSolves, unfiledSolves } from './filing.ts';
import type { ListedSolve } from './page.ts';
import { EVENTS, type Race, raceId } from './race.ts';
import { type Solve, type Summary, scoreOf, solveId } from './solve.ts';
import { SolveList } from './solve-list.ts';

/** One race's solves and averages. A finish counts at once; any other change has them read again. */
export class RaceResults {
  /** Rises with every change. It is 0 until the solves have been read. */
  revision = 0;
  /** Whether some stored solves could not be read. */
  isIncomplete = false;
  /** The solve that has just been added. */
  latest?: { readonly solve: Solve; readonly broken: readonly BrokenRecord[] };
  onChange?: () => void;
  #stored = new SolveList([]);
  /** The solves that `#stored` lacks, oldest first. */
  #newer: Solve[] = [];
  #deleted: Solve[] = [];
  #statistics = new Statistics([]);
  #mark?: number;
  #reading?: Promise<SolveList | undefined>;
  #filing = Promise.resolve();

  constructor(
    readonly race: Race,
    private readonly services: Services,
  ) {}

  get count(): number {
    return this.#stored.length + this.#newer.length;
  }

  get averages(): Average[] {
    return this.#statistics.averages;
  }

  get canUndelete(): boolean {
    return this.#deleted.length > 0;
  }

  /** The oldest solve is at 0. */
  at(index: number): ListedSolve {
    const newer = this.#newer[index - this.#stored.length];
    return this.#stored.at(index) ?? { ...newer, isRecorded: newer.recording !== undefined };
  }

  scores(measure: Measure): Float64Array {
    const scores = new Float64Array(this.count);
    scores.set(this.#stored.scores(measure));
    scores.set(
      this.#newer.map((solve) => scoreOf(solve, measure)),
      this.#stored.length,
    );
    return scores;
  }

  /** A listed solve with its recording, if it has one. */
  async get(summary: Summary): Promise<Solve> {
    const newer = this.#newer.find((solve) => solveId(solve) === solveId(summary));
    return newer ?? openSolves(this.services).get(this.race, summary);
  }

  /** Reads the solves at first, and again after an import, a restore, a reset or another tab's change. */
  follow(): void {
    if (this.#mark === changeMark(this.services.saves)) return;
    const isFirst = this.#mark === undefined;
    void this.read();
    if (isFirst) this.#file();
  }

  add(solve: Solve): void {
    keepUnfiled(this.services.saves, solve);
    this.#newer.push(solve);
    this.#deleted = [];
    this.latest = { solve, broken: this.#statistics.add(scoreOf(solve, EVENTS[this.race.event].rankedBy)) };
    this.revision++;
    if (this.#reading) void this.read();
    this.#file();
  }

  /** Rejects if the solve is still there. */
  async delete(summary: Summary): Promise<void> {
    await this.#filing;
    const unfiled = this.#unfiled().find((solve) => solveId(solve) === solveId(summary));
    if (unfiled) dropUnfiled(this.services.saves, unfiled);
    const deleting = openSolves(this.services).delete(this.race, summary);
    const deleted = (await (unfiled ? deleting.catch(() => undefined) : deleting)) ?? unfiled;
    if (deleted) this.#deleted.push(deleted);
    await this.read();
  }

  /** Brings back the solve that was deleted last. */
  async undelete(): Promise<void> {
    const solve = this.#deleted.pop();
    if (solve) keepUnfiled(this.services.saves, solve);
    this.#file();
    await this.#filing;
    await this.read();
  }

  async read(): Promise<void> {
    this.#mark = changeMark(this.services.saves);
    const unfiled = this.#unfiled();
    const reading = openSolves(this.services)
      .list(this.race)
      .catch(() => undefined);
    this.#reading = reading;
    const stored = await reading;
    if (reading !== this.#reading) return;
    this.#reading = undefined;
    this.#stored = stored ?? new SolveList([]);
    this.#newer = unfiled.filter((solve) => !this.#stored.has(solve));
    this.#recount();
    this.isIncomplete = stored?.unreadablePages !== 0;
    this.revision++;
    this.onChange?.();
  }

  /** The latest solve stays news for as long as it is the last in the list. */
  #recount(): void {
    const scores = this.scores(EVENTS[this.race.event].rankedBy);
    const [solve, last] = [this.latest?.solve, this.count - 1];
    const isNews = solve && last >= 0 && solveId(solve) === solveId(this.at(last));
    this.#statistics = new Statistics(isNews ? scores.subarray(0, last) : scores);
    this.latest = isNews ? { solve, broken: this.#statistics.add(scores[last]) } : undefined;
  }

  #unfiled(): Solve[] {
    return unfiledSolves(this.services.saves).filter(({ race }) => raceId(race) === raceId(this.race));
  }

  /** Filing changes nothing that is on show, so it is no reason to read everything again. */
  #file(): void {
    const { saves } = this.services;
    const store = openSolves(this.services, (before) => {
      if (this.#mark === before) this.#mark = changeMark(saves);
    });
    this.#filing = this.#filing.then(() => fileSolves(saves, store));
  }
}
