import { readBoard } from '../model/rotation/board-text.ts';
import { isMove } from '../model/rotation/move.ts';
import { carryOut, type Order } from '../rotation/orders.ts';
import { solve } from '../solver/solve.ts';
import type { Archive, Change } from '../storage/archive.ts';
import type { Answer, Clock, Maker, Question, Solver } from './services.ts';

// Stand-ins for the world outside. They have types, so that types.test.ts can hold them to the real interfaces.

declare function setImmediate(action: () => void): void;

/** Lets every reply that is on its way arrive. */
export const settled = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** The real solver with so little work that it proves only small boards. */
export const hastySolver: Solver = {
  ask: async ({ start, goal, known }) =>
    solve(readBoard(start), readBoard(goal), { known: known?.filter(isMove), work: 20_000 }),
  cancel() {},
};

/** A solver that never answers, for tests that need no par. */
export const silentSolver: Solver = { ask: () => new Promise(() => {}), cancel() {} };

/** A solver whose replies wait until they are let go. */
export class LateSolver implements Solver {
  #pending?: {
    question: Question;
    resolve(answer?: Promise<Answer | undefined>): void;
    reject(error: Error): void;
  };

  ask(question: Question): Promise<Answer | undefined> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.#pending = { question, resolve, reject };
    });
  }

  cancel(): void {
    this.#pending?.resolve(undefined);
    this.#pending = undefined;
  }

  reply(fails: boolean): void {
    const pending = this.#pending;
    this.#pending = undefined;
    if (fails) pending?.reject(new Error('The solver stopped.'));
    else pending?.resolve(hastySolver.ask(pending.question));
  }
}

/** The real maker of riddles, with no worker. */
export class TestMaker implements Maker {
  async make(order: object): Promise<unknown> {
    return carryOut(order as Order);
  }
}

/** Time that passes only when a test says so. `systemShift` sets the system's clock apart from the steady one. */
export class TestClock implements Clock {
  #now = new Date(2027, 0, 11, 12).getTime();
  readonly #timers = new Set<{ at: number; action(): void }>();
  systemShift = 0;

  now = (): number => this.#now;
  date = (): number => this.#now + this.systemShift;

  after(ms: number, action: () => void): () => void {
    const timer = { at: this.#now + Math.max(0, ms), action };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  nextTask(): Promise<void> {
    return new Promise((resolve) => this.after(0, resolve));
  }

  async pass(ms: number): Promise<void> {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = next.at;
      next.action();
      await settled();
    }
    this.#now = end;
  }
}

/** `delay` runs before each call and again before its answer, and may hold either up. `isDown` refuses calls. */
export class MemoryArchive implements Archive {
  readonly values = new Map<string, unknown>();
  delay = (): Promise<void> | undefined => undefined;
  isDown = (): boolean => false;

  get(key: string): Promise<unknown> {
    return this.#call(() => this.values.get(key));
  }

  list(prefix: string): Promise<[string, unknown][]> {
    return this.#call(() =>
      [...this.values].filter(([key]) => key.startsWith(prefix)).sort(([a], [b]) => (a < b ? -1 : 1)),
    );
  }

  clear(prefix: string): Promise<void> {
    return this.#call(() => {
      for (const key of this.values.keys()) if (key.startsWith(prefix)) this.values.delete(key);
    });
  }

  update(keys: readonly string[], change: (values: unknown[]) => Iterable<Change>): Promise<void> {
    return this.#call(() => {
      for (const [key, value] of [...change(keys.map((each) => this.values.get(each)))]) {
        if (value === undefined) this.values.delete(key);
        else this.values.set(key, value);
      }
    });
  }

  async #call<Result>(work: () => Result): Promise<Result> {
    await this.delay();
    if (this.isDown()) throw new Error('The database will not open.');
    const result = work();
    await this.delay();
    return result;
  }
}
