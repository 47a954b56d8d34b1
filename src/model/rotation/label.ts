import { InputError, quote } from '../input-error.ts';

const LONGEST_LABEL = 12;

export function isNumber(label: string): boolean {
  return /^\d+$/.test(label);
}

/** A dot's label in its one spelling: capitals, and numbers without leading zeros. */
export function readLabel(text: string): string {
  if (!/^[a-z\d]+$/i.test(text)) {
    throw new InputError(`${quote(text)} is not a dot: use the letters A to Z and digits.`);
  }
  if (text.length > LONGEST_LABEL) {
    throw new InputError(`The label ${quote(text)} is longer than ${LONGEST_LABEL} characters.`);
  }
  return isNumber(text) ? String(Number(text)) : text.toUpperCase();
}

/** Ascending order: numbers by value, then the other labels by their characters. */
export function compareLabels(first: string, second: string): number {
  if (isNumber(first) !== isNumber(second)) return isNumber(first) ? -1 : 1;
  if (isNumber(first)) return Number(first) - Number(second);
  return Number(first > second) - Number(first < second);
}
