import type { IDBPDatabase } from 'idb';
import type { Archive, Change } from '../storage/archive.ts';

const STORE = 'archive';

/** The archive in IndexedDB. Where the browser gives none, it reads as empty and refuses every change. */
export class Database implements Archive {
  #opening?: Promise<IDBPDatabase | undefined>;

  /** Nothing is fetched or opened before `mayOpen`, so that it does not compete with the first board. */
  constructor(private readonly mayOpen: Promise<void>) {}

  async get(key: string): Promise<unknown> {
    return (await this.#open())?.get(STORE, key);
  }

  async list(prefix: string): Promise<[string, unknown][]> {
    const store = (await this.#open())?.transaction(STORE).store;
    if (!store) return [];
    const range = rangeOf(prefix);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => [String(key), values[index]]);
  }

  async update(keys: readonly string[], change: (values: unknown[]) => Iterable<Change>): Promise<void> {
    const transaction = (await this.#open())?.transaction(STORE, 'readwrite');
    if (!transaction) throw new Error('This browser gives the game no database.');
    const { store, done } = transaction;
    const write = async (): Promise<unknown> => {
      const changes = [...change(await Promise.all(keys.map((key) => store.get(key))))];
      return Promise.all(
        changes.map(([key, value]) => (value === undefined ? store.delete(key) : store.put(value, key))),
      );
    };
    await Promise.all([write(), done]);
  }

  async clear(prefix: string): Promise<void> {
    await (await this.#open())?.delete(STORE, rangeOf(prefix));
  }

  #open(): Promise<IDBPDatabase | undefined> {
    // Safari closes the database of a page in the background, so a lost one is opened again.
    const forget = (): undefined => {
      this.#opening = undefined;
    };
    this.#opening ??= this.mayOpen
      .then(() => import('idb'))
      .then(({ openDB }) =>
        openDB('gradual-insanity', 1, {
          upgrade: (made) => void made.createObjectStore(STORE),
          terminated: forget,
        }),
      )
      .catch(forget);
    return this.#opening;
  }
}

function rangeOf(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}
