import type { Archive, Change, Collection } from '../../../storage/archive.ts';
import { type Race, raceId, raceOfId } from '../race.ts';
import {
  loadSolve,
  oldestFirst,
  type SavedSolve,
  type Solve,
  type Summary,
  saveSolve,
  solveId,
} from '../solve/solve.ts';
import { type Added, addToPage, batchesByPage } from './adding.ts';
import { type ListedSolve, loadPage, PAGES, pageName, RECORDINGS, recordingKey, savePage } from './page.ts';

/** Is told how much of a long job is done, from 0 to 1. The job goes on when the promise resolves. */
export type OnProgress = (done: number) => Promise<void>;

/** Every race solve. It keeps nothing in memory, so tabs that share an archive cannot disagree. */
export class SolveStore implements Collection<Solve> {
  readonly name = 'race';
  readonly noun = 'race solve';
  readonly #archive: Archive;

  constructor(archive: Archive) {
    this.#archive = archive;
  }

  /** A race's solves, oldest first, and the number of its pages that could not be read. */
  async list(race: Race): Promise<{ solves: ListedSolve[]; unreadablePages: number }> {
    const pages = (await this.#archive.list(`${PAGES}${raceId(race)}/`)).map(([, data]) => loadPage(data));
    const readable = pages.filter((page) => page !== undefined);
    const solves = ([] as ListedSolve[]).concat(...readable).sort(oldestFirst);
    return { solves, unreadablePages: pages.length - readable.length };
  }

  /** The solves of every race, oldest first, without their recordings. */
  async listAll(): Promise<Solve[]> {
    const pages = await this.#allPages();
    return pages.flatMap(({ race, solves }) => solves.map((each) => solveOf(race, each))).sort(oldestFirst);
  }

  /** A listed solve with its recording, if it has one that can be read. */
  async get(race: Race, summary: Summary): Promise<Solve> {
    return solveOf(race, summary, await this.#archive.get(recordingKey(race, summary)));
  }

  async add(solves: readonly Solve[], onProgress?: OnProgress): Promise<Added> {
    const counts = { added: 0, completed: 0 };
    let done = 0;
    for (const batch of batchesByPage(solves)) {
      await this.#changePage(batch, (page, recordings) => addToPage(page, batch, recordings, counts));
      done += batch.length;
      await onProgress?.(done / solves.length);
    }
    return counts;
  }

  /** Gives the solve that was deleted, so that `add` can bring it back; undefined if it was gone already. */
  async delete(race: Race, summary: Summary): Promise<Solve | undefined> {
    let deleted: Solve | undefined;
    await this.#changePage([solveOf(race, summary)], (page, [recording]) => {
      const listed = page.get(solveId(summary));
      deleted = listed && solveOf(race, listed, recording);
      page.delete(solveId(summary));
      return deleted?.recording === undefined ? [] : [[recordingKey(race, summary), undefined]];
    });
    return deleted;
  }

  async *dump(): AsyncIterable<SavedSolve[]> {
    for (const { race, solves } of await this.#allPages()) {
      const recordings = new Map(await this.#archive.list(RECORDINGS + pageName(race, solves[0])));
      yield solves.map((each) => saveSolve(solveOf(race, each, recordings.get(recordingKey(race, each)))));
    }
  }

  check(data: unknown): Solve | undefined {
    return loadSolve(data);
  }

  async clear(): Promise<void> {
    const entries = await Promise.all([PAGES, RECORDINGS].map((prefix) => this.#archive.list(prefix)));
    await this.#archive.update([], () => entries.flat().map(([key]): Change => [key, undefined]));
  }

  async #allPages(): Promise<{ race: Race; solves: ListedSolve[] }[]> {
    return (await this.#archive.list(PAGES)).flatMap(([key, data]) => {
      const race = raceOfId(key.slice(PAGES.length).split('/')[0]);
      const solves = loadPage(data);
      return race && solves?.length ? [{ race, solves }] : [];
    });
  }

  /** Edits the page that these solves share, in one transaction. An unreadable page is left for the next edition. */
  async #changePage(
    solves: readonly Solve[],
    edit: (page: Map<string, ListedSolve>, recordings: unknown[]) => Change[],
  ): Promise<void> {
    const recordingKeys = solves.map((solve) => recordingKey(solve.race, solve));
    for (let edition = 0, isDone = false; !isDone; edition++) {
      const key = PAGES + pageName(solves[0].race, solves[0]) + edition;
      await this.#archive.update([key, ...recordingKeys], ([data, ...recordings]) => {
        const listed = loadPage(data);
        if (!listed) return [];
        isDone = true;
        const page = new Map(listed.map((each) => [solveId(each), each]));
        return [...edit(page, recordings), [key, savePage([...page.values()])]];
      });
    }
  }
}

function solveOf(race: Race, { date, ms, moves, memoMs, dnf }: Summary, saved?: unknown): Solve {
  return (saved !== undefined && loadSolve(saved)) || { race, date, ms, moves, memoMs, dnf };
}
