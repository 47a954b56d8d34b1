// The service worker. Each version of the site has its own cache. A new version takes over as soon as it is
// stored, so that the next load gets it, and older caches stay for the pages that are still open.

declare const self: ServiceWorkerGlobalScope & {
  /** The build puts the site's files here. Those with a hash in their name have no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

const FILES = self.__WB_MANIFEST;
const PAGE = 'index.html';
const { scope } = self.registration;
/** The page names its scripts by their hashes, so it changes whenever any of them does. */
const CACHE = `${FILES.find(({ url }) => url === PAGE)?.revision}-${scope}`;

self.addEventListener('install', (event) => event.waitUntil(store().then(takeOver)));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
// Only a page of this version sends a message, once it has started.
self.addEventListener('message', (event) => event.waitUntil(dropOtherVersions()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== 'GET' || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || PAGE;
  if (FILES.some(({ url }) => url === path)) event.respondWith(answer(request, path, CACHE));
  else if (path.startsWith('assets/')) event.respondWith(answer(request, path));
});

/** Stores all of the files or none. */
async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(({ url, revision }) => new Request(url, revision ? { cache: 'reload' } : {})));
}

function takeOver(): void {
  void self.skipWaiting();
  // Chromium gives up for minutes if a page uses the old worker just as it stops, unless it is asked again.
  setTimeout(() => self.skipWaiting(), 1000);
}

/** Answers from the cache that is named, or from that of any version. */
async function answer(request: Request, path: string, cacheName?: string): Promise<Response> {
  const stored = await caches.match(path, { cacheName, ignoreVary: true });
  if (!stored) return fetch(request);
  // Some hosts redirect index.html to its folder, and a browser opens no page from a redirected response.
  return stored.redirected ? new Response(stored.body, stored) : stored;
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
