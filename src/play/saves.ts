import * as v from 'valibot';
import { attempt } from './attempt.ts';

export const FORMAT_VERSION = 1;

const PREFIX = 'gradual-insanity:';
const SET_ASIDE_PREFIX = 'gradual-insanity-damaged:';

/** One kind of saved thing. Each thing has a key of its own, so tabs and faults cannot spoil the rest. */
export interface Shelf<Value> {
  readonly name: string;
  /** What the player calls one of these. */
  readonly holds: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** What the schema cannot see. May throw. */
  isSound?(value: Value, id: string): boolean;
  merge(here: Value, other: Value): Value;
}

/** Text under keys, as in `localStorage`. Any call may throw. */
export interface Store {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
}

/** The value, if it is one that the shelf could hold under that id. */
export function checked<Value>(shelf: Shelf<Value>, id: string, data: unknown): Value | undefined {
  return attempt(() => {
    const value = v.parse(shelf.schema, data, { abortEarly: true });
    return (shelf.isSound?.(value, id) ?? true) ? value : undefined;
  });
}

interface Entry {
  /** What the store held when this entry was made. While it holds the same, the entry stands. */
  readonly text: string | null;
  readonly value?: unknown;
  /** The stored text must not be overwritten. */
  readonly isLocked?: boolean;
}

/** Everything that is saved. Whatever the store does, the game plays on from memory. */
export class Saves {
  readonly #entries = new Map<string, Entry>();
  readonly #told = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly tell: (trouble: string) => void,
  ) {}

  read<Value>(shelf: Shelf<Value>, id: string): Value | undefined {
    return this.#entry(shelf, id).value as Value | undefined;
  }

  /** Saves a value, or with undefined removes it. Tells whether that will outlast the page. */
  write<Value>(shelf: Shelf<Value>, id: string, value: Value | undefined): boolean {
    const key = keyOf(shelf, id);
    const before = this.#entry(shelf, id);
    const text = value === undefined ? null : JSON.stringify({ version: FORMAT_VERSION, data: value });
    const isStored = !before.isLocked && (text === before.text || this.#put(key, text));
    this.#entries.set(key, isStored ? { text, value } : { ...before, value });
    return isStored;
  }

  /** Saves a value without losing what is there. */
  merge<Value>(shelf: Shelf<Value>, id: string, value: Value): boolean {
    const here = this.read(shelf, id);
    return this.write(shelf, id, here === undefined ? value : shelf.merge(here, value));
  }

  /** Every sound value on the shelf, with its id. */
  list<Value>(shelf: Shelf<Value>): [string, Value][] {
    const prefix = keyOf(shelf, '');
    const keys = new Set([...(attempt(() => this.store.keys()) ?? []), ...this.#entries.keys()]);
    return [...keys].flatMap((key): [string, Value][] => {
      const id = key.slice(prefix.length);
      const value = key.startsWith(prefix) ? this.read(shelf, id) : undefined;
      return value === undefined ? [] : [[id, value]];
    });
  }

  /** Whether the store has changed under this page since it last read or wrote that value. */
  hasChanged<Value>(shelf: Shelf<Value>, id: string): boolean {
    const key = keyOf(shelf, id);
    return this.#entries.get(key)?.text !== this.#text(key);
  }

  #text(key: string): string | null {
    return attempt(() => this.store.get(key)) ?? null;
  }

  #entry<Value>(shelf: Shelf<Value>, id: string): Entry {
    const key = keyOf(shelf, id);
    const text = this.#text(key);
    const known = this.#entries.get(key);
    if (known?.text === text) return known;
    const entry = text === null ? { text } : this.#load(shelf, id, text);
    this.#entries.set(key, entry);
    return entry;
  }

  #load<Value>(shelf: Shelf<Value>, id: string, text: string): Entry {
    const saved: { version?: unknown; data?: unknown } | undefined = attempt(() => JSON.parse(text));
    if (typeof saved?.version === 'number' && saved.version > FORMAT_VERSION) {
      this.#tellOnce(
        'Some saves are from a newer version of the game. They are left untouched, so play here may not be saved.',
      );
      return { text, isLocked: true };
    }
    const value = saved?.version === FORMAT_VERSION ? checked(shelf, id, saved.data) : undefined;
    if (value !== undefined) return { text, value };

    this.#tellOnce(`A saved ${shelf.holds} was damaged and has been set aside.`);
    const isSetAside =
      this.#put(`${SET_ASIDE_PREFIX}${shelf.name}:${id}:${Date.now()}`, text) &&
      this.#put(keyOf(shelf, id), null);
    return isSetAside ? { text: null } : { text, isLocked: true };
  }

  #put(key: string, text: string | null): boolean {
    try {
      if (text === null) this.store.remove(key);
      else this.store.set(key, text);
      return true;
    } catch {
      this.#tellOnce(
        "The game cannot save: this browser's storage is full or blocked. Play on, and keep a backup from Settings.",
      );
      return false;
    }
  }

  #tellOnce(trouble: string): void {
    if (!this.#told.has(trouble)) this.tell(trouble);
    this.#told.add(trouble);
  }
}

function keyOf<Value>(shelf: Shelf<Value>, id: string): string {
  return `${PREFIX}${shelf.name}:${id}`;
}
