import type { Maker } from '../../core/services.ts';
import { type PuzzleBoards, writeBoard } from '../../model/rotation/board-text.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { addressOfBoards } from '../board/addresses.ts';
import type { ProofOrder } from './mixer.ts';

/** The number of moves in a riddle's shortest solution, or why it is not known. */
export type Shortest = number | 'too long' | 'failed';

/** Asks the worker for the shortest solution of each board that a player passes through, and remembers its length. */
class Proofs {
  readonly #known = new Map<string, Shortest>();
  #wanted: readonly PuzzleBoards[] = [];
  #onProven = (): void => undefined;
  #isWorking = false;

  constructor(private readonly maker: Maker) {}

  known(boards: PuzzleBoards): Shortest | undefined {
    return boards.start.equals(boards.goal) ? 0 : this.#known.get(addressOfBoards(boards));
  }

  /** Unlike `want`, this tries again where the worker has failed. */
  async prove(boards: PuzzleBoards): Promise<Shortest> {
    const known = this.known(boards);
    if (known !== undefined && known !== 'failed') return known;
    const order: ProofOrder = { start: writeBoard(boards.start), goal: writeBoard(boards.goal) };
    const shortest = await this.maker.make(order).then(
      (length) => (length as number | undefined) ?? 'too long',
      () => 'failed' as const,
    );
    this.#known.set(addressOfBoards(boards), shortest);
    return shortest;
  }

  /**
   * Proves the first of these boards that is not known yet. Then it calls `onProven`, whose caller asks again for the
   * boards that it needs by then. So quick moves build up no queue.
   */
  want(starts: readonly Pattern[], goal: Pattern, onProven: () => void): void {
    this.#wanted = starts.map((start) => ({ start, goal }));
    this.#onProven = onProven;
    void this.#proveNext();
  }

  async #proveNext(): Promise<void> {
    const next = this.#wanted.find((boards) => this.known(boards) === undefined);
    if (!next || this.#isWorking) return;
    this.#isWorking = true;
    await this.prove(next);
    this.#isWorking = false;
    this.#onProven();
  }
}

const proofsByMaker = new WeakMap<Maker, Proofs>();

export function proofsOf(maker: Maker): Proofs {
  const proofs = proofsByMaker.get(maker) ?? new Proofs(maker);
  proofsByMaker.set(maker, proofs);
  return proofs;
}
