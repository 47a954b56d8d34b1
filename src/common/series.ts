import { type Mode, ORDINARY } from '../core/mode.ts';
import type { SaveKind, Saves, SavesReader } from '../storage/saves.ts';
import { type Award, rankOf } from './award.ts';

const SET_SIZE = 10;

/**
 * A puzzle of a series has only one start, so a hint on it expires at midnight. It is tried again and again, and no
 * try goes to Recent games.
 */
export const SERIES_MODE: Mode = { ...ORDINARY, hintedBy: 'a hint today', par: 'none', keepsGames: false };

/** One for each puzzle of a series, in order. */
export type Awards = readonly (Award | undefined)[];

/** Puzzles that are numbered from 1 and come in sets of ten, such as the riddles. Each keeps its best award. */
export class Series {
  /** What the awards are saved under. */
  readonly ids: readonly string[];

  constructor(
    readonly kind: SaveKind<Award>,
    count: number,
  ) {
    this.ids = Array.from({ length: count }, (_, index) => `${index + 1}`);
  }

  /** The puzzle that a link names by its number, if there is one. */
  numberIn(text: string): number | undefined {
    const number = /^\d+$/.test(text) ? Number(text) : 0;
    return number >= 1 && number <= this.ids.length ? number : undefined;
  }

  numbersOfSet(set: number): number[] {
    return this.ids.slice(set * SET_SIZE, (set + 1) * SET_SIZE).map(Number);
  }

  readAwards(saves: SavesReader): Awards {
    return this.ids.map((id) => saves.read(this.kind, id));
  }

  /** Returns true if this was the last win that the puzzle's set needed. */
  saveAward(saves: Saves, number: number, award: Award): boolean {
    const unsolved = this.numbersOfSet(setOf(number)).filter((each) => !saves.read(this.kind, `${each}`));
    saves.merge(this.kind, `${number}`, award);
    return unsolved.length === 1 && unsolved[0] === number;
  }
}

/** The place of a puzzle's set among the sets, counted from 0. */
export function setOf(number: number): number {
  return Math.floor((number - 1) / SET_SIZE);
}

/**
 * The number of the puzzle with the lowest award. Among equals it takes the first after `after`, going round at the
 * end.
 */
export function leastSolved(awards: Awards, after = 0): number {
  const numbers = awards.map((_, index) => ((after + index) % awards.length) + 1);
  return numbers
    .filter((number) => number !== after)
    .reduce((least, number) => (rankOf(awards[number - 1]) < rankOf(awards[least - 1]) ? number : least));
}

/** Praise for the win that has finished a set. */
export function setFeat(awards: Awards, set: string): string {
  return awards.every(Boolean) ? `All ${awards.length} are solved!` : `${set} is finished!`;
}
