import { pack, unpack } from '../../model/packed-numbers.ts';
import type { Race } from './race.ts';
import { heldHome } from './scramble.ts';
import { isSolvable, isSolved, tryMove } from './tiles.ts';

/** A scramble and its timed moves, in the numbers of `tiles.ts`. */
export interface Recording {
  readonly tiles: readonly number[];
  readonly codes: readonly number[];
  /** For each move, the whole milliseconds on the clock. */
  readonly times: readonly number[];
}

/** The tiles, and then each move with the time since the move before. */
export function packRecording({ tiles, codes, times }: Recording): string {
  const numbers = [...tiles];
  codes.forEach((code, index) => {
    numbers.push(code, times[index] - (index > 0 ? times[index - 1] : 0));
  });
  return pack(numbers);
}

export function unpackRecording({ rows, columns }: Race, text: string): Recording | undefined {
  const numbers = unpack(text);
  const dots = rows * columns;
  if (!numbers || (numbers.length - dots) % 2 !== 0) return undefined;
  const codes: number[] = [];
  const times: number[] = [];
  for (let at = dots, time = 0; at < numbers.length; at += 2) {
    time += numbers[at + 1];
    codes.push(numbers[at]);
    times.push(time);
  }
  return { tiles: numbers.slice(0, dots), codes, times };
}

/** Replays a solve through the rules. Returns what is wrong with it, if anything. */
export function replayFault(race: Race, recording: Recording, ms: number, dnf: boolean): string | undefined {
  if (!isSolvable(race, recording.tiles)) return 'a scramble that cannot be solved';
  if ((recording.times.at(-1) ?? 0) > ms) return 'moves made after the clock had stopped';
  const tiles = [...recording.tiles];
  const isHeld = race.event !== 'no-regrip' || heldIn(race, recording) !== undefined;
  if (!isHeld || !recording.codes.every((code) => tryMove(race, tiles, code)))
    return 'a move against the rules';
  if (dnf || (recording.codes.length > 0 && isSolved(tiles))) return undefined;
  return 'moves that do not solve the scramble';
}

/**
 * Finds a tile that could have been held for all the moves, trying the middle one first. Loopover does not record
 * which it was.
 */
export function heldIn(race: Race, { tiles, codes }: Recording): number | undefined {
  return [heldHome(race), ...tiles].find((held) => {
    const board = [...tiles];
    return codes.every((code) => tryMove(race, board, code, held));
  });
}
