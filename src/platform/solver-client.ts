import type { Answer, Question, Solver } from '../core/services.ts';

/** Every request stops the search before it. One without a question does only that. */
export interface Request {
  readonly id: number;
  readonly question?: Question;
}

export interface Reply {
  readonly id: number;
  readonly answer: Answer;
}

/** A worker that is this late is treated as dead. The time allows for its download. */
const TIMEOUT_MS = 5000;
/**
 * The search for par does a fixed amount of work. That takes under a second on a laptop, and far longer on a busy
 * phone.
 */
const LONGEST_PAR_MS = 60_000;

/** The solver in a Web Worker, so that the page never stalls. */
export class SolverClient implements Solver {
  #worker?: Worker;
  #latest = 0;
  #pending?: { settle(answer: Answer | undefined): void; fail(): void };

  /** The worker is fetched once `mayLoad`, so that it does not compete with the first board. */
  constructor(private readonly mayLoad: Promise<void>) {
    void mayLoad.then(() => this.#post({ id: this.#latest }));
  }

  async ask(question: Question): Promise<Answer | undefined> {
    this.#pending?.settle(undefined);
    const id = ++this.#latest;
    await this.mayLoad;
    // A worker that fails is replaced, and the new one gets the question once more.
    return this.#send({ id, question }).catch(() => this.#send({ id, question }));
  }

  cancel(): void {
    this.#pending?.settle(undefined);
    this.#latest++;
    this.#worker?.postMessage({ id: this.#latest } satisfies Request);
  }

  #send(request: Required<Request>): Promise<Answer | undefined> {
    if (request.id !== this.#latest) return Promise.resolve(undefined);
    const watchdog = setTimeout(
      () => this.#discardWorker(),
      (request.question.timeMs ?? LONGEST_PAR_MS) + TIMEOUT_MS,
    );
    return new Promise<Answer | undefined>((resolve, reject) => {
      this.#pending = { settle: resolve, fail: () => reject(new Error('The solver stopped.')) };
      this.#post(request);
    }).finally(() => clearTimeout(watchdog));
  }

  #post(request: Request): void {
    try {
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage(request);
    } catch {
      this.#discardWorker();
    }
  }

  #startWorker(): Worker {
    const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (data.id === this.#latest) this.#pending?.settle(data.answer);
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#discardWorker();
    });
    return worker;
  }

  #discardWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#pending?.fail();
  }
}
