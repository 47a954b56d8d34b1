import { attempt, InputError } from '../model/input-error.ts';
import { fieldsOf, TRANSFER_FIELD } from '../reader/link.ts';
import { type SaveKind, type SavesReader, validated } from '../storage/saves.ts';
import { DAMAGED_TRANSFER, NEWER_TRANSFER, packTransfer, unpackTransfer } from '../storage/transfer-link.ts';
import type { ReadContext } from './command-context.ts';
import type { Controller } from './controller.ts';

// Move to another device: the progress that is small enough to travel in a link.

type Entry<Value> = readonly [id: string, value: Value];

/** How one kind of save travels, as one line of text. What a line means never changes once it is released. */
export interface TransferPart<Value = unknown> {
  readonly kind: SaveKind<Value>;
  write(saves: SavesReader): string;
  /** It may throw. What it returns is checked as any saved value is. */
  read(line: string, saves: SavesReader): Entry<unknown>[];
  /** What this device has already, if that is more than the kind's own value. */
  known?(saves: SavesReader, id: string): Value | undefined;
  /** Tells the player what these values would add. */
  describe(gains: readonly Entry<Value>[], context: ReadContext): string;
}

/** What a link holds, part by part. */
export type Transfer = readonly {
  readonly part: TransferPart;
  readonly entries: readonly Entry<unknown>[];
}[];

/** A part with one digit for each id: 0 if nothing is saved, or else the value's place among `values`, from 1. */
export function digitsPart<Value>(
  kind: SaveKind<Value>,
  ids: readonly string[],
  values: readonly Value[],
  describe: (count: number) => string,
): TransferPart<Value> {
  return {
    kind,
    write: (saves) => ids.map((id) => values.indexOf(saves.read(kind, id) as Value) + 1).join(''),
    read: (line) =>
      [...line].flatMap((digit, index) => (digit === '0' ? [] : [[ids[index], values[Number(digit) - 1]]])),
    describe: (gains) => describe(gains.length),
  };
}

export function transferAddress(saves: SavesReader, parts: readonly TransferPart[]): string {
  return `${TRANSFER_FIELD}=${packTransfer(parts.map((part) => part.write(saves)))}`;
}

/** Throws, with the cause, if any of it cannot be read. A link from an earlier release may lack the last parts. */
export function readTransfer(saves: SavesReader, address: string, parts: readonly TransferPart[]): Transfer {
  const lines = unpackTransfer(fieldsOf(address).get(TRANSFER_FIELD) ?? '');
  if (lines.length > parts.length) throw new InputError(NEWER_TRANSFER);
  return lines.map((line, index) => {
    const part = parts[index];
    const entries = attempt(() => part.read(line, saves));
    const isSound = entries?.every(([id, value]) => id && validated(part.kind, id, value) !== undefined);
    if (!entries || !isSound) throw new InputError(DAMAGED_TRANSFER);
    return { part, entries };
  });
}

/** What a transfer would add to this device, with a line for each part that adds anything. */
export function describeTransfer(context: ReadContext, transfer: Transfer): string[] {
  return gainsOf(context.saves, transfer).map(({ part, entries }) => part.describe(entries, context));
}

/** Merges it as a backup is merged. Returns false if not all of it could be stored. */
export function addTransfer(controller: Controller, transfer: Transfer): boolean {
  return controller.run(({ saves }) => {
    for (const { part, entries } of gainsOf(saves, transfer))
      for (const [id, value] of entries) saves.merge(part.kind, id, value);
    return transfer.every(({ part }) => saves.flush(part.kind));
  });
}

/** Only the values that make something better. */
function gainsOf(saves: SavesReader, transfer: Transfer): Transfer {
  return transfer.flatMap(({ part, entries }) => {
    const { kind } = part;
    const gains = entries.filter(([id, value]) => {
      const here = part.known ? part.known(saves, id) : saves.read(kind, id);
      return here === undefined || JSON.stringify(kind.merge?.(here, value) ?? here) !== JSON.stringify(here);
    });
    return gains.length > 0 ? { part, entries: gains } : [];
  });
}
