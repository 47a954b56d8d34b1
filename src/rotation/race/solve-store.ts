import type { Archive, Change, Collection } from '../../storage/archive.ts';
import { type ListedSolve, loadPage, PAGES, pageName, RECORDINGS, recordingKey, savePage } from './page.ts';
import { type Race, raceId, raceOfId } from './race.ts';
import {
  loadSolve,
  oldestFirst,
  type SavedSolve,
  type Solve,
  type Summary,
  saveSolve,
  solveId,
} from './solve.ts';
import { SolveList } from './solve-list.ts';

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
    return new SolveList(pages.map(([, data]) => data));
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
    try {
      for (const batch of batchesByPage(solves)) {
        const keys = batch.filter((each) => each.recording).map((each) => recordingKey(each.race, each));
        const name = pageName(batch[0].race, batch[0]);
        await this.#changePage(name, keys, (page, stored) => addToPage(page, batch, stored, counts));
        done += batch.length;
        await onProgress?.(done / solves.length);
      }
    } finally {
      if (done > 0) this.#onChange?.();
    }
    return counts;
  }

  /** Gives the solve that was deleted, so that `add` can bring it back; undefined if it was gone already. */
  async delete(race: Race, summary: Summary): Promise<Solve | undefined> {
    let deleted: Solve | undefined;
    const key = recordingKey(race, summary);
    await this.#changePage(pageName(race, summary), [key], (page, stored) => {
      const listed = page.get(solveId(summary));
      deleted = listed && solveOf(race, listed, stored.get(key));
      page.delete(solveId(summary));
      return deleted?.recording === undefined ? [] : [[key, undefined]];
    });
    this.#onChange?.();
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
    for (const prefix of [PAGES, RECORDINGS]) await this.#archive.clear(prefix);
    this.#onChange?.();
  }

  async #allPages(): Promise<{ race: Race; solves: ListedSolve[] }[]> {
    return (await this.#archive.list(PAGES)).flatMap(([key, data]) => {
      const race = raceOfId(key.slice(PAGES.length).split('/')[0]);
      const solves = loadPage(data);
      return race && solves?.length ? [{ race, solves }] : [];
    });
  }

  /** Edits a page and some of its recordings in one transaction. An unreadable page gives way to a new edition. */
  async #changePage(
    name: string,
    recordingKeys: readonly string[],
    edit: (page: Map<string, ListedSolve>, stored: Map<string, unknown>) => Change[],
  ): Promise<void> {
    for (let edition = 0, isDone = false; !isDone; edition++) {
      const key = PAGES + name + edition;
      await this.#archive.update([key, ...recordingKeys], ([data, ...recordings]) => {
        const listed = loadPage(data);
        if (!listed) return [];
        isDone = true;
        const page = new Map(listed.map((each) => [solveId(each), each]));
        const stored = new Map(recordingKeys.map((each, index) => [each, recordings[index]]));
        return [...edit(page, stored), [key, savePage([...page.values()])]];
      });
    }
  }
}

function solveOf(race: Race, { date, ms, moves, memoMs, dnf }: Summary, saved?: unknown): Solve {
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
export function* batchesByPage(solves: readonly Solve[]): Iterable<Solve[]> {
  const filling = new Map<string, Solve[]>();
  for (const solve of solves) {
    const name = pageName(solve.race, solve);
    const batch = filling.get(name) ?? [];
    filling.set(name, batch);
    if (batch.push(solve) === KEYS_PER_WRITE) yield batch.splice(0);
  }
  yield* [...filling.values()].filter((batch) => batch.length > 0);
}

/**
 * Lists and counts the solves that a page lacks, and gives the recordings to write. `stored` is what the archive
 * has under each solve's recording key. That is never replaced, even if it cannot be read.
 */
export function addToPage(
  page: Map<string, ListedSolve>,
  solves: readonly Solve[],
  stored: ReadonlyMap<string, unknown>,
  counts: Added,
): Change[] {
  return solves.flatMap((solve): Change[] => {
    const { race, date, ms, moves, memoMs, dnf, recording } = solve;
    const known = page.get(solveId(solve));
    const isRecorded = recording !== undefined;
    if (known && (known.isRecorded || !isRecorded)) return [];
    counts[known ? 'completed' : 'added']++;
    page.set(solveId(solve), { date, ms, moves, memoMs, dnf, isRecorded });
    const key = recordingKey(race, solve);
    return isRecorded && stored.get(key) === undefined ? [[key, saveSolve(solve)]] : [];
  });
}
