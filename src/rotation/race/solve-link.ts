import { attempt, InputError } from '../../model/input-error.ts';
import { pack, unpack, unpackField } from '../../model/packed-numbers.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { CHALLENGE_FIELD } from '../../reader/link.ts';
import { type Race, raceAddress, raceId } from './race.ts';
import { loadSolve, SOLVE_VERSION, type Solve } from './solve.ts';
import { boardOf, isSolvable, isSolved } from './tiles.ts';

/** A move takes under four characters on average, so this holds a 20x20 solve of about 25,000 moves. */
const LONGEST_SOLVE_TEXT = 100_000;

/** How a solve ended, as its link says it. Earlier releases take any number but that of a DNF for a finish. */
const ENDINGS = { solved: 0, dnf: 1, seen: 2 };

/** How many numbers stand before the recording: the version, date, time, moves, memorising time and ending. */
const HEADER_LENGTH = 6;

/** The address that opens a solve's replay. Throws if the solve cannot be shared. */
export function solveAddress(solve: Solve): string {
  return `${raceAddress(solve.race)}&solve=${writeSolveText(solve)}`;
}

/** The address at which a friend races against a solve. Undefined if the solve is too long. */
export function rivalAddress(solve: Solve): string | undefined {
  return attempt(() => `${raceAddress(solve.race)}&${CHALLENGE_FIELD}=${writeSolveText(solve)}`);
}

/** The `solve` or `vs` field of a link: letters and digits only. The race is in the link's other fields. */
export function writeSolveText({ date, ms, moves, memoMs, dnf, recording, isSeen }: Solve): string {
  if (recording === undefined)
    throw new InputError('This solve cannot be shared, as its moves are not known.');
  const ending = dnf ? ENDINGS.dnf : isSeen ? ENDINGS.seen : ENDINGS.solved;
  const text = pack([SOLVE_VERSION, date, ms, moves, memoMs, ending]) + recording;
  checkLength(text);
  return text;
}

/** Reads that field of a link and replays it. Throws an error that names what is wrong. */
export function readSolveText(race: Race, text: string): Solve {
  checkLength(text);
  const [version, date, ms, moves, memoMs, ending, ...rest] = unpackField(text);
  if (version > SOLVE_VERSION) {
    throw new InputError('The solve in this link is damaged, or comes from a newer version of the game.');
  }
  const recording = pack(rest);
  const solve = loadSolve({
    version,
    race: raceId(race),
    date,
    ms,
    moves,
    memoMs,
    dnf: ending === ENDINGS.dnf,
    recording,
  });
  if (solve) return ending === ENDINGS.seen ? { ...solve, isSeen: true } : solve;
  throw new InputError('The solve in this link is damaged or cut short. Ask for the whole link again.');
}

function checkLength(text: string): void {
  if (text.length <= LONGEST_SOLVE_TEXT) return;
  throw new InputError(`The solve is too long for a link: the limit is ${LONGEST_SOLVE_TEXT} characters.`);
}

/** The scramble alone, from a text whose moves are cut short or damaged. */
export function readScramble(race: Race, text: string): Pattern | undefined {
  const [digits] = /^[a-z\d]*/i.exec(text.slice(0, LONGEST_SOLVE_TEXT)) ?? [''];
  // The text may be cut inside a number. A final digit ends that number, which is then dropped.
  const numbers = unpack(`${digits}0`)?.slice(0, -1) ?? [];
  const tiles = numbers.slice(HEADER_LENGTH, HEADER_LENGTH + race.rows * race.columns);
  return isSolvable(race, tiles) && !isSolved(tiles) ? boardOf(race, tiles) : undefined;
}
