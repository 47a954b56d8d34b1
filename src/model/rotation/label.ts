import { colouredDots, type Dots, labelledDots, PALETTE } from '../../drawing/dots.ts';
import type { Grid } from '../grid.ts';
import { InputError, quote } from '../input-error.ts';
import { CHARACTER } from '../words.ts';

const LONGEST_LABEL = 12;
/** On a board of up to this many dots, letter case never matters, as the labels may be the initials of colours. */
const MOST_CASELESS_DOTS = 8;

const DOT = /^[\p{L}\p{Nd}\p{ExtPict}\p{RI}]/u;

export function isNumber(label: string): boolean {
  return /^\d+$/.test(label);
}

export function isEmoji(label: string): boolean {
  return /[\p{ExtPict}\p{RI}]/u.test(label) && charactersOf(label).length === 1;
}

/** The characters of a text as a reader counts them, without its spaces. */
export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

/** A dot's label in its standard spelling, apart from letter case. Numbers lose their leading zeros. */
export function readLabel(text: string): string {
  const label = /^[a-z\d]+$/i.test(text) ? text : readBeyondAscii(text);
  if (label.length > LONGEST_LABEL && [...label].length > LONGEST_LABEL) {
    throw new InputError(`The label ${quote(text)} is longer than ${LONGEST_LABEL} characters.`);
  }
  return isNumber(label) ? String(Number(label)) : label;
}

function readBeyondAscii(text: string): string {
  if (!/^\S+$/.test(text) || !charactersOf(text).every((character) => DOT.test(character))) {
    throw new InputError(`${quote(text)} is not a dot: use letters, digits or emoji.`);
  }
  // Some keyboards follow an emoji with an invisible request to draw it as one.
  return text.replace(/(\p{EPres})\ufe0f+/gu, '$1').normalize();
}

/** A letter whose capital is two letters, such as "ß", stays as it is. */
export function inCapitals(label: string): string {
  const capitals = label.toUpperCase();
  return capitals !== label && capitals.length === label.length ? capitals.normalize() : label;
}

export function allDiffer(labels: readonly string[]): boolean {
  return new Set(labels).size === labels.length;
}

/** The labels of a whole board, in capitals. On a large board, case is kept if that makes all the labels differ. */
export function readLabels(texts: readonly string[]): string[] {
  const typed = texts.map(readLabel);
  const capitals = typed.map(inCapitals);
  return typed.length > MOST_CASELESS_DOTS && !allDiffer(capitals) && allDiffer(typed) ? typed : capitals;
}

/** Ascending order: numbers, then the other labels by their characters. Digits count by value, so A2 is before A10. */
export function compareLabels(first: string, second: string): number {
  if (isNumber(first) !== isNumber(second)) return isNumber(first) ? -1 : 1;
  if (isNumber(first)) return Number(first) - Number(second);
  const one = sortKeyOf(first);
  const other = sortKeyOf(second);
  return Number(one > other) - Number(one < other);
}

/** Numbers are padded with zeros. The label itself follows, so that A1 and A01 still have an order. */
function sortKeyOf(label: string): string {
  return `${label.replace(/\d+/g, (digits) => digits.padStart(LONGEST_LABEL, '0'))} ${label}`;
}

/** The name and look of each label in a puzzle with this goal. */
export function dotsOf(goal: Grid<string>): Dots {
  const labels = [...new Set(goal.cells)].sort(compareLabels);
  const isNumbered = labels.length === goal.cells.length && labels.every(isNumber);
  const showsLabels = isNumbered || labels.length > Object.keys(PALETTE).length;
  return showsLabels ? labelledDots(goal.cells, goal.columns) : colouredDots(labels);
}
