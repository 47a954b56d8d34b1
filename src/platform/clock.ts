import type { Clock } from '../core/services.ts';

export const browserClock: Clock = {
  now: () => Math.round(performance.timeOrigin + performance.now()),
  date: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

/** When an input happened by the steady clock, however late the page came to handle it. */
export function timeOf(event: Event): number {
  return Math.round(performance.timeOrigin + event.timeStamp);
}
