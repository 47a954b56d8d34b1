import { attempt } from '../model/input-error.ts';

/** Browsers leave it out over plain http, except on the loopback address. In a sandboxed frame, naming it throws. */
const workers = attempt(() => navigator.serviceWorker);
/** Read at once, as a newer worker may take over while the page starts. */
const servedBy = workers?.controller;

/**
 * Has the service worker store the whole site. Where it cannot, the game simply needs the network.
 * Calls `onUpdate` when a newer version is stored. Any later load gets that version, and `take` is such a load.
 */
export function workOffline(onUpdate: (take: () => void) => void): void {
  if (import.meta.env.PROD && workers) watch(workers, () => onUpdate(() => location.reload())).catch(ignore);
}

async function watch(workers: ServiceWorkerContainer, onNewer: () => void): Promise<void> {
  // Sent first, since registering waits for any update, and a message at the end of one holds it up.
  servedBy?.postMessage('started');
  const registration = await workers.register('./sw.js');
  // A browser may be set to block workers in silence.
  if (!registration) return;
  const check = (): Promise<unknown> => registration.update().catch(ignore);
  document.addEventListener('visibilitychange', () => document.hidden || check());
  await check();

  // A page that came from the network is of the same version as the worker that has just come from there.
  const own = servedBy ?? registration.installing ?? registration.waiting ?? registration.active;
  const compare = (): void => {
    if (workers.controller && workers.controller !== own) onNewer();
  };
  workers.addEventListener('controllerchange', compare);
  compare();
}

function ignore(): void {}
