import type { Archive, Change, Collection } from '../../storage/archive.ts';
import {
  type ListedSolve,
  listed,
  loadPage,
  PAGES,
  pageName,
  RECORDINGS,
  recordingKey,
  SolveList,
  savePage,
} from './page.ts';
import { type Race, raceId, raceOfId } from './race.ts';
import {
  attemptId,
  loadSolve,
  oldestFirst,
  type SavedSolve,
  type Solve,
  type SolveSummary,
  saveSolve,
  solveId,
} from './solve.ts';

/** Is told how much of a long job is done, from 0 to 1. The job goes on when the promise resolves. */
export type OnProgress = (done: number) => Promise<void>;

/** Every race solve. It keeps nothing in memory, so tabs that share an archive cannot disagree. */
export class SolveStore implements Collection<Solve> {
  readonly name = 'race';
  readonly noun = 'race solve';
  readonly #archive: Archive;
  readonly #onChange?: () => void;

  constructor(archive: Archive, onChange?: () => void) {
    this.#archive = archive;
    this.#onChange = onChange;
  }

  async list(race: Race): Promise<SolveList> {
    const pages = await this.#archive.list(`${PAGES}${raceId(race)}/`);
    return SolveList.ofPages(pages.map(([, data]) => data));
  }

  /** The solves of every race, oldest first, without their recordings. */
  async listAll(): Promise<{ solves: Solve[]; hasUnreadable: boolean }> {
    const { pages, hasUnreadable } = await this.#allPages();
    const solves = pages.flatMap(({ race, solves }) => solves.map((each) => solveOf(race, each)));
    return { solves: solves.sort(oldestFirst), hasUnreadable };
  }

  /** A listed solve with its recording, if it has one that can be read. */
  async get(race: Race, summary: SolveSummary): Promise<Solve> {
    return solveOf(race, summary, await this.#archive.get(recordingKey(race, summary)));
  }

  async add(solves: readonly Solve[], onProgress?: OnProgress): Promise<Added> {
    const counts = { added: 0, completed: 0 };
    let done = 0;
    try {
      for (const batch of batchesByPage(solves)) {
        await this.#changePage(batch[0].race, batch, (page, stored) =>
          addToPage(page, batch, stored, counts),
        );
        done += batch.length;
        await onProgress?.(done / solves.length);
      }
    } finally {
      // A restore may bring only pending solves, and a call that fails at once has changed nothing.
      if (done > 0 || solves.length === 0) this.#onChange?.();
    }
    return counts;
  }

  /** Returns the solve that was deleted, so that `add` can bring it back; undefined if it was gone already. */
  async delete(race: Race, summary: SolveSummary): Promise<Solve | undefined> {
    let deleted: Solve | undefined;
    const key = recordingKey(race, summary);
    await this.#changePage(race, [summary], (page, stored) => {
      const listed = page.get(solveId(summary));
      deleted = listed && solveOf(race, listed, stored.get(key));
      page.delete(solveId(summary));
      return deleted?.recording === undefined ? [] : [[key, undefined]];
    });
    this.#onChange?.();
    return deleted;
  }

  async dump(): Promise<{ items: SavedSolve[]; hasUnreadable: boolean }> {
    const { pages, hasUnreadable } = await this.#allPages();
    const items: SavedSolve[] = [];
    for (const { race, solves } of pages) {
      const recordings = new Map(await this.#archive.list(RECORDINGS + pageName(race, solves[0])));
      for (const each of solves)
        items.push(saveSolve(solveOf(race, each, recordings.get(recordingKey(race, each)))));
    }
    return { items, hasUnreadable };
  }

  check(data: unknown): Solve | undefined {
    return loadSolve(data);
  }

  async clear(): Promise<void> {
    for (const prefix of [PAGES, RECORDINGS]) await this.#archive.clear(prefix);
    this.#onChange?.();
  }

  async #allPages(): Promise<{ pages: { race: Race; solves: ListedSolve[] }[]; hasUnreadable: boolean }> {
    const stored = await this.#archive.list(PAGES);
    const pages = stored.flatMap(([key, data]) => {
      const race = raceOfId(key.slice(PAGES.length).split('/')[0]);
      const solves = loadPage(data);
      return race && solves?.length ? [{ race, solves }] : [];
    });
    return { pages, hasUnreadable: pages.length < stored.length };
  }

  /**
   * Edits one page in one transaction, together with its recordings. If the page cannot be read, it is left alone
   * and a new edition is started.
   *
   * `edit` is given the recordings of `solves`, and of any solve on the page that shares a date with one of them. A
   * transaction names its keys before it reads the page, so it is run again if the page shows that more are needed.
   */
  async #changePage(
    race: Race,
    solves: readonly SolveSummary[],
    edit: (page: Map<string, ListedSolve>, stored: Map<string, unknown>) => Change[],
  ): Promise<void> {
    const dates = new Set(solves.map(({ date }) => date));
    const wanted = new Set(solves.map((solve) => recordingKey(race, solve)));
    let edition = 0;
    let isDone = false;
    while (!isDone) {
      const key = PAGES + pageName(race, solves[0]) + edition;
      const keys = [...wanted];
      await this.#archive.update([key, ...keys], ([data, ...recordings]) => {
        const solvesHere = loadPage(data);
        if (!solvesHere) edition++;
        for (const solve of solvesHere ?? [])
          if (dates.has(solve.date)) wanted.add(recordingKey(race, solve));
        if (!solvesHere || wanted.size > keys.length) return [];
        isDone = true;
        const page = new Map(solvesHere.map((each) => [solveId(each), each]));
        const stored = new Map(keys.map((each, index) => [each, recordings[index]]));
        return [...edit(page, stored), [key, savePage([...page.values()])]];
      });
    }
  }
}

function solveOf(race: Race, { date, ms, moves, memoMs, dnf }: SolveSummary, saved?: unknown): Solve {
  return (saved !== undefined && loadSolve(saved)) || { race, date, ms, moves, memoMs, dnf };
}

export interface Added {
  /** How many solves were new. */
  added: number;
  /** How many were there already, and have now gained their scramble and moves. */
  completed: number;
}

/** Few enough to be written between two frames. */
const KEYS_PER_WRITE = 100;

/** Splits solves into batches for one page each, as they are asked for: all at once would hold up the screen. */
function* batchesByPage(solves: readonly Solve[]): Iterable<Solve[]> {
  const filling = new Map<string, Solve[]>();
  for (const solve of solves) {
    const name = pageName(solve.race, solve);
    const batch = filling.get(name) ?? [];
    filling.set(name, batch);
    batch.push(solve);
    if (batch.length === KEYS_PER_WRITE) yield batch.splice(0);
  }
  yield* [...filling.values()].filter((batch) => batch.length > 0);
}

/**
 * Lists and counts the solves that a page lacks, and returns the recordings to write. `stored` is what the archive
 * has under each solve's recording key. That is never replaced, even if it cannot be read.
 */
function addToPage(
  page: Map<string, ListedSolve>,
  solves: readonly Solve[],
  stored: Map<string, unknown>,
  counts: Added,
): Change[] {
  const dates = new Set([...page.values()].map(({ date }) => date));
  // Two browser tabs can finish the same game at different times. Only the first finish counts.
  const isSecondFinish = (solve: Solve): boolean =>
    dates.has(solve.date) &&
    [...page.values()]
      .filter(({ date }) => date === solve.date)
      .some(
        (other) =>
          attemptId(solveOf(solve.race, other, stored.get(recordingKey(solve.race, other)))) ===
          attemptId(solve),
      );
  return solves.flatMap((solve): Change[] => {
    const known = page.get(solveId(solve));
    const key = recordingKey(solve.race, solve);
    if (known ? known.isRecorded || solve.recording === undefined : isSecondFinish(solve)) return [];
    counts[known ? 'completed' : 'added']++;
    page.set(solveId(solve), listed(solve));
    dates.add(solve.date);
    if (solve.recording === undefined || stored.get(key) !== undefined) return [];
    stored.set(key, saveSolve(solve));
    return [[key, stored.get(key)]];
  });
}
