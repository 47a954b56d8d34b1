import * as v from 'valibot';
import { attempt } from '../model/input-error.ts';

const SAVE_VERSION = 1;

export const WHOLE_NUMBER = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const PREFIX = 'gradual-insanity:';
const SET_ASIDE_PREFIX = 'gradual-insanity-damaged:';
export const CANNOT_SAVE =
  "The game cannot save: this browser's storage is full or blocked. Play on, and keep a backup from Settings.";
const FROM_NEWER_VERSION =
  'Some saves are from a newer version of the game. They are left untouched, so play here may not be saved.';

/**
 * One kind of saved thing. Each thing has a key of its own, so that another browser tab or some damage cannot spoil
 * the rest.
 */
export interface SaveKind<Value> {
  readonly name: string;
  /** What the player calls one of these. */
  readonly noun: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** A kind that must be stored before this one, because values move from this kind to that one. */
  readonly after?: AnyKind;
  /** A further check, for what the schema cannot see. It may throw. */
  isValid?(value: Value, id: string): boolean;
  /** Joins what is saved here with another value, such as a backup's. Without it, what is here stays. */
  merge?(here: Value, other: Value): Value;
  /** If a merge would lose the player's work, this returns that work with a new id to keep it under. */
  rescue?(here: Value, other: Value, id: string): [id: string, value: Value] | undefined;
}

export type AnyKind = SaveKind<unknown>;

/** Text under keys, as in `localStorage`. Any call may throw. */
export interface Store {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
}

/** Returns the value if it is valid for that kind and id, and otherwise undefined. */
export function validated<Value>(kind: SaveKind<Value>, id: string, data: unknown): Value | undefined {
  return attempt(() => {
    const value = v.parse(kind.schema, data, { abortEarly: true });
    return (kind.isValid?.(value, id) ?? true) ? value : undefined;
  });
}

/** A value with its format's version, as both the store and the archive hold it. */
export function withVersion(data: unknown): unknown {
  return { version: SAVE_VERSION, data };
}

export function fromVersioned<Value>(kind: SaveKind<Value>, id: string, saved: unknown): Value | undefined {
  const { version, data } = Object(saved) as { version?: unknown; data?: unknown };
  return version === SAVE_VERSION ? validated(kind, id, data) : undefined;
}

interface Entry {
  /**
   * What the store held when this entry was made, or undefined if it could not be read. The entry is good while the
   * store holds the same.
   */
  readonly text: string | null | undefined;
  readonly value?: unknown;
  /** The stored text could not be read, so it must not be overwritten. */
  readonly isLocked?: boolean;
}

interface SetAside {
  readonly kind: AnyKind;
  readonly id: string;
  readonly value: unknown;
  remove(): void;
}

/** All that a view may do with the saves. */
export type SavesReader = Pick<Saves, 'read' | 'list' | 'isAllStored' | 'isEmptyApartFrom'>;

/**
 * Reads and writes everything in localStorage, and keeps a copy in memory. If the store is full or blocked, the
 * game plays on from that copy.
 */
export class Saves {
  readonly #entries = new Map<string, Entry>();
  /** The keys whose values are in memory but not yet in the store. */
  readonly #pending = new Set<string>();
  /** The kinds that could not be stored when that was last tried. */
  readonly #refused = new Set<AnyKind>();
  readonly #warnings = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly onWarning: (trouble: string) => void,
  ) {}

  /** False if the store cannot be read, which is not the same as being empty. */
  get isReachable(): boolean {
    return attempt(() => this.store.keys()) !== undefined;
  }

  get isAllStored(): boolean {
    return this.#pending.size === 0;
  }

  read<Value>(kind: SaveKind<Value>, id: string): Value | undefined {
    return this.#entry(kind, id).value as Value | undefined;
  }

  /** The ids of all that is saved of a kind, without reading any of it. */
  ids(kind: AnyKind): string[] {
    const prefix = keyOf(kind, '');
    const ids = new Set(withoutPrefix(prefix, this.#keys()));
    for (const [key, { text, value }] of this.#entries) {
      const isEmpty = text === null && value === undefined;
      if (!isEmpty && key.startsWith(prefix)) ids.add(key.slice(prefix.length));
    }
    return [...ids];
  }

  /** Every valid value of a kind, with its id. */
  list<Value>(kind: SaveKind<Value>): [string, Value][] {
    return this.ids(kind).flatMap((id): [string, Value][] => {
      const value = this.read(kind, id);
      return value === undefined ? [] : [[id, value]];
    });
  }

  /** Whether nothing at all is saved, except perhaps values of these kinds. */
  isEmptyApartFrom(kinds: readonly AnyKind[]): boolean {
    const isOther = (key: string): boolean =>
      key.startsWith(PREFIX) && !kinds.some((kind) => key.startsWith(keyOf(kind, '')));
    return ![...this.#pending].some(isOther) && !this.#keys().some(isOther);
  }

  /** Whether the store holds values of a kind that `list` cannot give. */
  hasUnreadable(kind: AnyKind): boolean {
    return this.ids(kind).some((id) => this.#entry(kind, id).isLocked);
  }

  /** Whether the store has changed under this page since it last read or wrote that value. */
  hasChanged(kind: AnyKind, id: string): boolean {
    const key = keyOf(kind, id);
    return this.#entries.get(key)?.text !== attempt(() => this.store.get(key));
  }

  /** Saves a value, or with undefined removes it. Returns false if the change is only in memory. */
  write<Value>(kind: SaveKind<Value>, id: string, value: Value | undefined): boolean {
    this.setPending(kind, id, value);
    return this.#storeAll(kind, [id]);
  }

  /** Changes a value in memory only, until `flush`. This lets the caller choose what is stored first. */
  setPending<Value>(kind: SaveKind<Value>, id: string, value: Value | undefined): void {
    this.#entries.set(keyOf(kind, id), { ...this.#entry(kind, id), value });
    this.#pending.add(keyOf(kind, id));
  }

  /** Stores all pending values of a kind. Returns true if none is left. */
  flush(kind: AnyKind): boolean {
    return this.#storeAll(kind, withoutPrefix(keyOf(kind, ''), this.#pending));
  }

  /** Tries again to store what was refused, as there may be room by now. */
  retry(): void {
    const kinds = [...this.#refused];
    this.#refused.clear();
    for (const kind of kinds) this.flush(kind);
    // If the store fills up again, the player should be told again.
    if (kinds.length > 0 && this.isAllStored) this.#warnings.delete(CANNOT_SAVE);
  }

  isPending(kind: AnyKind, id: string): boolean {
    return this.#pending.has(keyOf(kind, id));
  }

  /** Stops trying to store a value, because it is safe somewhere else. */
  keepInMemoryOnly(kind: AnyKind, id: string): void {
    this.#pending.delete(keyOf(kind, id));
  }

  /** Saves a value without losing what is there. */
  merge<Value>(kind: SaveKind<Value>, id: string, value: Value): boolean {
    const here = this.read(kind, id);
    if (here === undefined) return this.write(kind, id, value);
    const rescued = kind.rescue?.(here, value, id);
    if (rescued && !this.merge(kind, ...rescued)) return false;
    return this.write(kind, id, kind.merge?.(here, value) ?? here);
  }

  /** Removes all of a kind, even what was set aside. Returns whether all of it has gone. */
  clear(kind: AnyKind): boolean {
    for (const id of this.ids(kind)) this.setPending(kind, id, undefined);
    const removals = this.#asideKeys(`${kind.name}:`).map((key) => this.#put(key, null));
    return this.flush(kind) && this.isReachable && removals.every(Boolean);
  }

  /** Copies a damaged value's text to a key that the game does not use. Returns false if there was no room. */
  setAside(kind: AnyKind, id: string, text: string): boolean {
    return this.#put(`${SET_ASIDE_PREFIX}${kind.name}:${id}:${Date.now()}`, text);
  }

  /** The values that are valid, although a page of another release has set them aside as damaged. */
  validAmongSetAside(kinds: readonly AnyKind[]): SetAside[] {
    return this.#asideKeys('').flatMap((key) => {
      const [, name, id] = /^[^:]*:([^:]*):(.*):\d+$/.exec(key) ?? [];
      const kind = kinds.find((each) => each.name === name);
      const value =
        kind &&
        fromVersioned(
          kind,
          id,
          attempt(() => JSON.parse(this.store.get(key) ?? '')),
        );
      return kind && value !== undefined ? [{ kind, id, value, remove: () => this.#put(key, null) }] : [];
    });
  }

  /** Tells the player of a problem with the saves. Each is told only once. */
  warn(trouble: string): void {
    if (this.#warnings.has(trouble)) return;
    this.#warnings.add(trouble);
    this.onWarning(trouble);
  }

  #keys(): string[] {
    return attempt(() => this.store.keys()) ?? [];
  }

  #asideKeys(start: string): string[] {
    return this.#keys().filter((key) => key.startsWith(SET_ASIDE_PREFIX + start));
  }

  #entry(kind: AnyKind, id: string): Entry {
    const key = keyOf(kind, id);
    const text = attempt(() => this.store.get(key));
    const known = this.#entries.get(key);
    if (known && (text === known.text || text === undefined)) return known;
    const entry = typeof text === 'string' ? this.#load(kind, id, text) : { text };
    this.#entries.set(key, entry);
    this.#pending.delete(key);
    return entry;
  }

  #load(kind: AnyKind, id: string, text: string): Entry {
    const saved: { version?: unknown } | undefined = attempt(() => JSON.parse(text));
    if (typeof saved?.version === 'number' && saved.version > SAVE_VERSION) {
      this.warn(FROM_NEWER_VERSION);
      return { text, isLocked: true };
    }
    const value = fromVersioned(kind, id, saved);
    if (value !== undefined) return { text, value };

    this.warn(`A saved ${kind.noun} was damaged and has been set aside.`);
    const isMoved = this.setAside(kind, id, text) && this.#put(keyOf(kind, id), null);
    return isMoved ? { text: null } : { text, isLocked: true };
  }

  #storeAll(kind: AnyKind, ids: readonly string[]): boolean {
    const isReady = !kind.after || this.flush(kind.after);
    const isStored = isReady && ids.map((id) => this.#store(kind, id)).every(Boolean);
    if (!isStored) this.#refused.add(kind);
    return isStored;
  }

  #store(kind: AnyKind, id: string): boolean {
    const key = keyOf(kind, id);
    const { text: before, value, isLocked } = this.#entry(kind, id);
    // Another browser tab has written here since, and its value wins.
    if (!this.#pending.has(key)) return true;
    if (before === undefined) this.warn(CANNOT_SAVE);
    const text = value === undefined ? null : JSON.stringify(withVersion(value));
    if (isLocked || before === undefined || (text !== before && !this.#put(key, text))) return false;
    this.#entries.set(key, { text, value });
    this.#pending.delete(key);
    return true;
  }

  #put(key: string, text: string | null): boolean {
    try {
      if (text === null) this.store.remove(key);
      else this.store.set(key, text);
      return true;
    } catch {
      this.warn(CANNOT_SAVE);
      return false;
    }
  }
}

function keyOf({ name }: AnyKind, id: string): string {
  return `${PREFIX}${name}:${id}`;
}

function withoutPrefix(prefix: string, keys: Iterable<string>): string[] {
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
