import * as v from 'valibot';
import { attempt } from '../model/input-error.ts';

export const SAVE_VERSION = 1;

export const WHOLE_NUMBER = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const PREFIX = 'gradual-insanity:';
const SET_ASIDE_PREFIX = 'gradual-insanity-damaged:';

/** One kind of saved thing. Each thing has a key of its own, so tabs and faults cannot spoil the rest. */
export interface SaveKind<Value> {
  readonly name: string;
  /** What the player calls one of these. */
  readonly noun: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** What the schema cannot see. May throw. */
  isSound?(value: Value, id: string): boolean;
  /** Joins what is saved here with another value, such as a backup's. Without it, what is here stays. */
  merge?(here: Value, other: Value): Value;
}

/** Text under keys, as in `localStorage`. Any call may throw. */
export interface Store {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
}

/** The value, if it is a sound one of that kind under that id. */
export function checked<Value>(kind: SaveKind<Value>, id: string, data: unknown): Value | undefined {
  return attempt(() => {
    const value = v.parse(kind.schema, data, { abortEarly: true });
    return (kind.isSound?.(value, id) ?? true) ? value : undefined;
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

  read<Value>(kind: SaveKind<Value>, id: string): Value | undefined {
    return this.#entry(kind, id).value as Value | undefined;
  }

  /** Saves a value, or with undefined removes it. Tells whether that will outlast the page. */
  write<Value>(kind: SaveKind<Value>, id: string, value: Value | undefined): boolean {
    const key = keyOf(kind, id);
    const before = this.#entry(kind, id);
    const text = value === undefined ? null : textOf(value);
    const isStored = !before.isLocked && (text === before.text || this.#put(key, text));
    this.#entries.set(key, isStored ? { text, value } : { ...before, value });
    return isStored;
  }

  /** Saves a value if there is room for it. If there is none, nothing changes and nobody is told. */
  writeIfRoom<Value>(kind: SaveKind<Value>, id: string, value: Value): boolean {
    if (this.#entry(kind, id).isLocked) return false;
    const isStored = attempt(() => {
      this.store.set(keyOf(kind, id), textOf(value));
      return true;
    });
    if (isStored) this.#entries.set(keyOf(kind, id), { text: textOf(value), value });
    return isStored === true;
  }

  /** Saves a value without losing what is there. */
  merge<Value>(kind: SaveKind<Value>, id: string, value: Value): boolean {
    const here = this.read(kind, id);
    return this.write(kind, id, here === undefined ? value : (kind.merge?.(here, value) ?? here));
  }

  /** The ids of all that is saved of a kind, without reading any of it. */
  ids<Value>(kind: SaveKind<Value>): string[] {
    const prefix = keyOf(kind, '');
    const keys = new Set([...(attempt(() => this.store.keys()) ?? []), ...this.#entries.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  /** Every sound value of a kind, with its id. */
  list<Value>(kind: SaveKind<Value>): [string, Value][] {
    return this.ids(kind).flatMap((id): [string, Value][] => {
      const value = this.read(kind, id);
      return value === undefined ? [] : [[id, value]];
    });
  }

  /** Whether the store has changed under this page since it last read or wrote that value. */
  hasChanged<Value>(kind: SaveKind<Value>, id: string): boolean {
    const key = keyOf(kind, id);
    return this.#entries.get(key)?.text !== this.#text(key);
  }

  #text(key: string): string | null {
    return attempt(() => this.store.get(key)) ?? null;
  }

  #entry<Value>(kind: SaveKind<Value>, id: string): Entry {
    const key = keyOf(kind, id);
    const text = this.#text(key);
    const known = this.#entries.get(key);
    if (known?.text === text) return known;
    const entry = text === null ? { text } : this.#load(kind, id, text);
    this.#entries.set(key, entry);
    return entry;
  }

  #load<Value>(kind: SaveKind<Value>, id: string, text: string): Entry {
    const saved: { version?: unknown; data?: unknown } | undefined = attempt(() => JSON.parse(text));
    if (typeof saved?.version === 'number' && saved.version > SAVE_VERSION) {
      this.#tellOnce(
        'Some saves are from a newer version of the game. They are left untouched, so play here may not be saved.',
      );
      return { text, isLocked: true };
    }
    const value = saved?.version === SAVE_VERSION ? checked(kind, id, saved.data) : undefined;
    if (value !== undefined) return { text, value };

    this.#tellOnce(`A saved ${kind.noun} was damaged and has been set aside.`);
    const isSetAside =
      this.#put(`${SET_ASIDE_PREFIX}${kind.name}:${id}:${Date.now()}`, text) &&
      this.#put(keyOf(kind, id), null);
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

function textOf(data: unknown): string {
  return JSON.stringify({ version: SAVE_VERSION, data });
}

function keyOf<Value>(kind: SaveKind<Value>, id: string): string {
  return `${PREFIX}${kind.name}:${id}`;
}

/** Things by their time, with those that came by two ways counted once. */
export function inOrderOnce<Thing extends { at: number }>(things: readonly Thing[]): Thing[] {
  return [...new Map(things.map((thing) => [JSON.stringify(thing), thing])).values()].sort(
    (a, b) => a.at - b.at,
  );
}
