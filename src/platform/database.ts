import type { IDBPDatabase, IDBPObjectStore } from 'idb';
import type { Archive, Change } from '../storage/archive.ts';

const STORE = 'archive';
/** A database that has not answered by then is blocked, perhaps by another browser tab, and may never answer. */
const TIMEOUT_MS = 4000;
/** A long list is read so many entries at a time, as the page stands still while they are unpacked. */
const PAGE = 500;

type ArchiveStore<Mode extends IDBTransactionMode> = IDBPObjectStore<
  unknown,
  [typeof STORE],
  typeof STORE,
  Mode
>;

/** The archive in IndexedDB. A database that will not open or answer is an error, and never an empty one. */
export class Database implements Archive {
  #opening?: Promise<IDBPDatabase>;
  /** True from a timeout until that call is answered, so that later calls fail at once. */
  #isHeldUp = false;

  async get(key: string): Promise<unknown> {
    return (await this.#begin('readonly')).get(key);
  }

  async list(prefix: string): Promise<[string, unknown][]> {
    const store = await this.#begin('readonly');
    const entries: [string, unknown][] = [];
    for (;;) {
      const range = rangeOf(prefix, entries.at(-1)?.[0]);
      const [keys, values] = await Promise.all([store.getAllKeys(range, PAGE), store.getAll(range, PAGE)]);
      for (const [index, key] of keys.entries()) entries.push([String(key), values[index]]);
      if (keys.length < PAGE) return entries;
    }
  }

  async update(keys: readonly string[], change: (values: unknown[]) => Iterable<Change>): Promise<void> {
    const store = await this.#begin('readwrite');
    const changes = [...change(await Promise.all(keys.map((key) => store.get(key))))];
    const writes = changes.map(([key, value]) =>
      value === undefined ? store.delete(key) : store.put(value, key),
    );
    await Promise.all([...writes, store.transaction.done]);
  }

  async clear(prefix: string): Promise<void> {
    const store = await this.#begin('readwrite');
    await Promise.all([store.delete(rangeOf(prefix)), store.transaction.done]);
  }

  /** Returns a transaction once it has started. One that times out has changed nothing, and ends by itself. */
  async #begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<ArchiveStore<Mode>> {
    const { openDB } = await import('idb');
    if (this.#isHeldUp) throw new Error('The database is still held up.');
    // Safari closes the database of a page in the background, so a lost one is opened again.
    const forget = (): void => {
      this.#opening?.then((database) => database.close()).catch(() => undefined);
      this.#opening = undefined;
    };
    const upgrade = (made: IDBPDatabase): void => void made.createObjectStore(STORE);
    this.#opening ??= openDB('gradual-insanity', 1, { upgrade, blocking: forget, terminated: forget });
    const turn = this.#opening.then(async (database) => {
      const { store, done } = database.transaction(STORE, mode);
      // A failure reaches the caller through its requests.
      done.catch(() => undefined);
      await store.count('');
      return store;
    });
    turn.catch(forget);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#isHeldUp = true;
        reject(new Error('The database does not answer.'));
      }, TIMEOUT_MS);
      turn.then(resolve, reject).finally(() => {
        clearTimeout(timer);
        this.#isHeldUp = false;
      });
    });
  }
}

/** The keys that start with `prefix`, or only those of them that come after one. */
function rangeOf(prefix: string, after?: string): IDBKeyRange {
  return IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== undefined);
}
