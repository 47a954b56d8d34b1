/** Has the service worker store the whole site. Where it cannot, the game simply needs the network. */
export function workOffline(): void {
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
}
