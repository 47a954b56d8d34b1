import type { Maker } from '../core/services.ts';

/** Hands orders to a Web Worker, which answers each with one message, in turn. It starts with the first order. */
export class MakerClient implements Maker {
  #worker?: Worker;
  readonly #waiting: { resolve(puzzle: unknown): void; reject(error: Error): void }[] = [];

  constructor(private readonly newWorker: () => Worker) {}

  make(order: object): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage(order);
      this.#waiting.push({ resolve, reject });
    });
  }

  #startWorker(): Worker {
    const worker = this.newWorker();
    worker.addEventListener('message', ({ data }) => this.#waiting.shift()?.resolve(data));
    // The next order starts a new worker.
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      worker.terminate();
      this.#worker = undefined;
      for (const { reject } of this.#waiting.splice(0)) reject(new Error('The maker of puzzles stopped.'));
    });
    return worker;
  }
}
