import { readBoard } from '../model/rotation/board-text.ts';
import { isMove } from '../model/rotation/move.ts';
import { PAR_OPTIONS } from '../solver/options.ts';
import { search } from '../solver/solve.ts';
import type { Reply, Request } from './solver-client.ts';

/** The search pauses this often to look for a newer request. Each pause costs about 4 ms. */
const SLICE_MS = 40;

let latest = 0;

/** A MessageChannel would be quicker, but WebKit passes its messages through the page, which may be busy. */
function letMessagesIn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

async function answer({ id, question }: Request): Promise<void> {
  latest = id;
  if (!question) return;
  const { start, goal, known, timeMs } = question;
  const options = timeMs === undefined ? PAR_OPTIONS : { known: known?.filter(isMove), timeMs };
  const steps = search(readBoard(start), readBoard(goal), options);
  while (id === latest) {
    const sliceEnd = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return postMessage({ id, answer: step.value } satisfies Reply);
    } while (performance.now() < sliceEnd);
    await letMessagesIn();
  }
}

// An error is reported to the page, which replaces the worker.
addEventListener('message', (event: MessageEvent<Request>) => answer(event.data).catch(reportError));
