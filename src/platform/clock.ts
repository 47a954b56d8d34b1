import type { Clock } from '../core/services.ts';

/** Read once, because WebKit moves it when the system's clock is set. */
const ORIGIN = performance.timeOrigin;

export const browserClock: Clock = {
  now: () => Math.round(ORIGIN + performance.now()),
  date: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
  // A timer would do, but it is slowed to a crawl in a background tab.
  nextTask: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(undefined);
    }),
};

/** When an input happened, by `Clock.now`. The page may be handling it some time later. */
export function timeOf(event: Event): number {
  return Math.round(ORIGIN + event.timeStamp);
}
