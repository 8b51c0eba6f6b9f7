// Keeps one build's files, so that the page opens without a network.

// The build fills these in. A new checksum makes the browser install this worker afresh.
declare const FILES: string[];
declare const CHECKSUM: string;

declare const self: ServiceWorkerGlobalScope;

// Other pages of the same host keep their caches.
const PREFIX = `tobi ${self.registration.scope} `;
const CACHE = PREFIX + CHECKSUM;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(file => new Request(file, {cache: 'no-cache'})));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter(name => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map(name => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.split(/[?#]/)[0] === self.registration.scope ? 'index.html' : request;
  return (await caches.match(url, {cacheName: CACHE, ignoreSearch: true})) ?? fetch(request);
}

self.addEventListener('install', event => event.waitUntil(install()));
self.addEventListener('activate', event => event.waitUntil(activate()));
self.addEventListener('fetch', event => event.respondWith(answer(event.request)));

export {};
