import { LAST_DATE } from './calendar.ts';

/**
 * Whole numbers as letters and digits, which any link can carry. A number is written in base 31, lowest digit
 * first. Its last digit comes from the first half of the alphabet, so numbers need nothing between them.
 */
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = ALPHABET.length / 2;
const DIGITS = Int8Array.from({ length: 128 }, (_, code) => ALPHABET.indexOf(String.fromCharCode(code)));

/** No time or count is larger than the last date. */
export const LARGEST_NUMBER = LAST_DATE;

/** Nearly every number is a tile, a move or a short gap, so the text for small numbers is made in advance. */
const SHORT = Array.from({ length: BASE * BASE }, (_, number) => packOne(number));

function packOne(number: number): string {
  if (number < BASE) return ALPHABET[number];
  return ALPHABET[BASE + (number % BASE)] + packOne(Math.floor(number / BASE));
}

export function pack(numbers: readonly number[]): string {
  return numbers.map((number) => SHORT[number] ?? packOne(number)).join('');
}

/** Undefined if the text has another character, stops inside a number, or holds one that is too large. */
export function unpack(text: string): number[] | undefined {
  const numbers: number[] = [];
  let number = 0;
  let scale = 1;
  for (let at = 0; at < text.length; at++) {
    const digit = DIGITS[text.charCodeAt(at)] ?? -1;
    if (digit < 0) return undefined;
    if (digit >= BASE) {
      number += (digit - BASE) * scale;
      scale *= BASE;
      continue;
    }
    number += digit * scale;
    // A very long run of digits makes the scale infinite, and the number NaN.
    if (Number.isNaN(number) || number > LARGEST_NUMBER) return undefined;
    numbers.push(number);
    number = 0;
    scale = 1;
  }
  return scale === 1 ? numbers : undefined;
}

/** Unpacks a link's field, ignoring what a sentence or an email has added. A damaged field gives no numbers. */
export function unpackField(text: string): number[] {
  return unpack(text.replace(/[^a-z\d]/gi, '')) ?? [];
}
