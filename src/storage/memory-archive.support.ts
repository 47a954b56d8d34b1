import type { Archive, Change } from './archive.ts';

/** An archive for tests. */
export class MemoryArchive implements Archive {
  readonly #values = new Map<string, unknown>();

  async get(key: string): Promise<unknown> {
    return this.#values.get(key);
  }

  async list(prefix: string): Promise<[string, unknown][]> {
    return [...this.#values].filter(([key]) => key.startsWith(prefix)).sort(([a], [b]) => (a < b ? -1 : 1));
  }

  async clear(prefix: string): Promise<void> {
    for (const [key] of await this.list(prefix)) this.#values.delete(key);
  }

  async update(keys: readonly string[], change: (values: unknown[]) => Iterable<Change>): Promise<void> {
    for (const [key, value] of [...change(keys.map((each) => this.#values.get(each)))]) {
      if (value === undefined) this.#values.delete(key);
      else this.#values.set(key, value);
    }
  }
}
