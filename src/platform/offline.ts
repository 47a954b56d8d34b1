import { attempt } from '../model/input-error.ts';

/**
 * Browsers have no service workers over plain http, except on the loopback address. In a sandboxed frame, even
 * asking throws.
 */
const workers = attempt(() => navigator.serviceWorker);
/** Read at once, as a newer worker may take over while the page starts. */
const servedBy = workers?.controller;

/**
 * Has the service worker store the whole site. Where it cannot, the game simply needs the network. `onUpdate` is
 * called when a newer version is stored. It is given a function that reloads the page into that version.
 */
export function workOffline(onUpdate: (reload: () => void) => void): void {
  if (import.meta.env.PROD && workers) watch(workers, () => onUpdate(() => location.reload())).catch(ignore);
}

async function watch(workers: ServiceWorkerContainer, onNewer: () => void): Promise<void> {
  // This is sent before registering, which waits for any update. A message at the end of an update would delay it.
  servedBy?.postMessage('started');
  const registration = await workers.register('./sw.js');
  // A browser may be set to block workers in silence.
  if (!registration) return;
  const check = (): Promise<unknown> => registration.update().catch(ignore);
  document.addEventListener('visibilitychange', () => document.hidden || check());
  await check();

  // If this page came from the network, the worker that has just come from there has the same version.
  const ownWorker = servedBy ?? registration.installing ?? registration.waiting ?? registration.active;
  const compare = (): void => {
    if (workers.controller && workers.controller !== ownWorker) onNewer();
  };
  workers.addEventListener('controllerchange', compare);
  compare();
}

function ignore(): void {}
