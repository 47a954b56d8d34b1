import { readBoard } from '../model/rotation/board-text.ts';
import { search } from '../solver/solve.ts';
import type { Reply, Request } from './solver-client.ts';

let latest = 0;

/** Lets waiting messages in. A timer would do too, but browsers hold timers back by 4 ms or more. */
const breather = new MessageChannel();
const waiting: (() => void)[] = [];
breather.port1.onmessage = () => waiting.shift()?.();

function breathe(): Promise<void> {
  breather.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

async function answer({ id, question }: Request): Promise<void> {
  latest = id;
  if (!question) return;
  const { start, goal, known, timeMs } = question;
  const thinking = search(readBoard(start), readBoard(goal), { known, timeMs });
  while (id === latest) {
    const step = thinking.next();
    if (step.done) return postMessage({ id, answer: step.value } satisfies Reply);
    await breathe();
  }
}

// An error is reported to the page, which replaces the worker.
addEventListener('message', (event: MessageEvent<Request>) => answer(event.data).catch(reportError));
