import { type Race, raceOfId } from '../race.ts';
import type { Solve } from '../solve.ts';

/** Why a solve in a file was not taken. */
export interface Refusal {
  /** It follows a number in the report: "3 with a move against the rules". */
  readonly reason: string;
  /** Where the fault is, such as "row 7". A size or event that Race does not have is not a fault, and has none. */
  readonly place?: string;
}

/** What one solve in a file comes to. */
export type ImportedSolve = Solve | Refusal;

/** Reads a file a slice at a time. It throws an `InputError` if the file as a whole is bad. */
export interface ImportReader {
  /** The entries that end in this slice. */
  read(slice: string, isLast: boolean): ImportedSolve[];
}

/** The race that Loopover's name for an event stands for. */
export function readEvent(name: string, place: string): Race | Refusal {
  const id = name.replace(/\s/g, '').toLowerCase().replace('×', 'x');
  const size = /^\d+x\d+(?=(-[a-z]+)*$)/.exec(id)?.[0];
  if (!size) return { reason: 'with an event that cannot be read', place };
  if (!raceOfId(size)) return { reason: 'on a size of board that Race does not have' };
  return raceOfId(id) ?? { reason: 'in an event that Race does not have' };
}
