import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../model/input-error.ts';
import type { PuzzleBoards } from '../../model/rotation/board-text.ts';
import { writeMoves } from '../../model/rotation/move.ts';
import { counted } from '../../model/words.ts';
import { type Solution, search } from '../../solver/solve.ts';

export interface Settings {
  readonly timeMs: number;
  readonly json: boolean;
}

export type Outcome = (Solution & { readonly ms: number }) | { readonly error: string };

/** How long the search may keep Node from noticing Ctrl+C. */
const DEAF_MS = 50;

/** Reads and solves one puzzle, or says why that cannot be done. */
export async function answer(read: () => PuzzleBoards, { timeMs }: Settings): Promise<Outcome> {
  try {
    const { start, goal } = read();
    const began = performance.now();
    const steps = search(start, goal, { timeMs });
    for (let listenAt = began; ; ) {
      const step = steps.next();
      if (step.done) return { ...step.value, ms: Math.round(performance.now() - began) };
      if (performance.now() < listenAt) continue;
      await setImmediate();
      listenAt = performance.now() + DEAF_MS;
    }
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}

/** Prints an outcome. `line` is where the puzzle stood, if it came from a file. */
export async function report(outcome: Outcome, { json }: Settings, line?: number): Promise<void> {
  const place = line === undefined ? '' : `Line ${line}: `;
  if ('error' in outcome) {
    const error = place + outcome.error;
    await print(process.stderr, `gradual-insanity: ${error}`);
    if (json) await print(process.stdout, JSON.stringify({ error }));
  } else {
    await print(process.stdout, json ? JSON.stringify(outcome) : place + describe(outcome));
  }
}

function describe({ moves, optimal }: Solution): string {
  if (moves.length === 0) return '0 moves (already solved)';
  return `${counted(moves.length, 'move')} (${optimal ? 'proven shortest' : 'shortest found'}): ${writeMoves(moves)}`;
}

/** Waits for a slow reader, so that the answers to a long file do not pile up in memory. */
async function print(stream: NodeJS.WriteStream, line: string): Promise<void> {
  if (!stream.write(`${line}\n`)) await once(stream, 'drain');
}
