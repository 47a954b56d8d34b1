/** A key and its new value. Undefined removes the key. */
export type Change = readonly [key: string, value: unknown];

/**
 * Storage for what grows without limit, as plain values under keys. In a browser it is IndexedDB. Any call may
 * reject, but none hangs.
 */
export interface Archive {
  get(key: string): Promise<unknown>;
  /** The entries whose keys start with `prefix`, in the order of their keys. */
  list(prefix: string): Promise<[key: string, value: unknown][]>;
  /** Reads some keys and then makes changes, in one transaction that no other tab can come between. */
  update(keys: readonly string[], change: (values: unknown[]) => Iterable<Change>): Promise<void>;
  /** Removes the entries whose keys start with `prefix`. */
  clear(prefix: string): Promise<void>;
}

/** One kind of thing in the archive, as a backup and a reset see it. */
export interface Collection<Item> {
  /** Its name in a backup. */
  readonly name: string;
  /** What the player calls one of these. */
  readonly noun: string;
  /** All that can be read, as plain JSON values. */
  dump(): Promise<{ items: unknown[]; hasUnreadable: boolean }>;
  /** Checks a value from a backup. Returns undefined if it is damaged. */
  check(data: unknown): Item | undefined;
  /** Adds those that are not there yet. */
  add(items: readonly Item[]): Promise<unknown>;
  clear(): Promise<void>;
}
