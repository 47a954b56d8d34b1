import { shortened } from './words.ts';

/** A fault in what somebody typed, pasted or saved. Its message is written for them to read. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

const LONGEST_QUOTE = 24;

/** Somebody's text made fit for a one-line message: short, and free of control characters. */
export function quote(text: string): string {
  return `"${printable(shortened(text, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}

/** The text without the control characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?');
}

/** The error for a caller without types, who passed `value` where something else belongs. */
export function wrongArgument(name: string, expected: string, value: unknown): InputError {
  return new InputError(`${name} must be ${expected}, not ${describeValue(value)}.`);
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  const isPlain = value === null || ['number', 'boolean', 'undefined'].includes(typeof value);
  return isPlain ? String(value) : `this ${typeof value}`;
}

/** Throws unless it is a list. Text is refused, although it can be iterated letter by letter. */
export function checkList(name: string, list: Iterable<unknown>): void {
  if (typeof list === 'string' || !list?.[Symbol.iterator]) throw wrongArgument(name, 'a list', list);
}

/** Reads a whole number within limits. `what` names it in the message: "The left group". */
export function readWholeNumber(text: string, what: string, least: number, most: number): number {
  const trimmed = text.trim();
  const value = /^\+?\d+$/.test(trimmed) ? Number(trimmed) : Number.NaN;
  if (value >= least && value <= most) return value;
  const given = trimmed === '' ? '' : `, not ${quote(trimmed)}`;
  throw new InputError(`${what} must be a whole number from ${least} to ${most}${given}.`);
}

/** Returns what `read` returns, or the `InputError` that it throws. */
export function orInputError<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Runs an action. If it throws an `InputError`, this returns the message. */
export function errorMessageOf(action: () => void): string | undefined {
  return orInputError(() => void action())?.message;
}

/** The action's result, or undefined if it throws. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Whether a promise is fulfilled. The result never rejects. */
export function succeeds(job: Promise<unknown>): Promise<boolean> {
  return job.then(
    () => true,
    () => false,
  );
}
