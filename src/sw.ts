import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute, setCatchHandler } from 'workbox-routing';

// The service worker. Each version of the site has its own cache. A new version takes over as soon as it is
// stored, so that the next load gets it, and older caches stay for the pages that are still open.

declare const self: ServiceWorkerGlobalScope;

/** The build puts the site's files here, each with its hash. A reply that does not match is never stored. */
const FILES = self.__WB_MANIFEST as PrecacheEntry[];
const { scope } = self.registration;
/** The page names its scripts by their hashes, so it changes whenever any of them does. */
const CACHE = `${FILES.find(({ url }) => url === 'index.html')?.revision}-${scope}`;

const precache = new PrecacheController({ cacheName: CACHE });
precache.addToCacheList(FILES);

self.addEventListener('install', (event) => event.waitUntil(precache.install(event).then(takeOver)));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
// Only a page of this version sends a message, once it has started.
self.addEventListener('message', (event) =>
  event.waitUntil(Promise.allSettled([refill(event), dropOtherVersions()])),
);

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./], cleanURLs: false }));
// A page of another version asks for files that only its own cache has.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) =>
    (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request),
);
// A file is missing here, and the host has another version of it. That version then runs from the network.
setCatchHandler(({ request }) => fetch(request, { cache: 'reload' }));

function takeOver(): void {
  void self.skipWaiting();
  // Chromium gives up for minutes if a page uses the old worker just as it stops, unless it is asked again.
  setTimeout(() => self.skipWaiting(), 1000);
}

/** Fetches whatever is missing from the cache. Another site on the same origin may have cleared it. */
async function refill(event: ExtendableEvent): Promise<void> {
  for (const [url, cacheKey] of precache.getURLsToCacheKeys()) {
    const request = new Request(url, { cache: 'reload' });
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    await Promise.all(precache.strategy.handleAll({ event, request, params }));
  }
}

/** Waits for a time when no other page is open and no newer version is on its way. */
async function dropOtherVersions(): Promise<void> {
  const names = await caches.keys();
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  // The first release's cache ends with the scope too. Other sites on this origin have other scopes.
  const others = names.filter((name) => name.endsWith(`-${scope}`) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}
