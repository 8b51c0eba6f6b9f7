// Keeps one build's files, so that the page opens without a network.

import {type PrecacheEntry, cleanupOutdatedCaches, precacheAndRoute} from 'workbox-precaching';

// The build fills this in. A new revision of any file makes the browser install this worker afresh.
declare const FILES: PrecacheEntry[];

declare const self: ServiceWorkerGlobalScope;

/** Those of 0.22.0. Other pages of the same host keep theirs. */
async function deleteOldCaches(): Promise<void> {
  const old = (await caches.keys()).filter(name => name.startsWith(`tobi ${self.registration.scope} `));
  await Promise.all(old.map(name => caches.delete(name)));
}

precacheAndRoute(FILES, {ignoreURLParametersMatching: [/./]});
cleanupOutdatedCaches();
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', event => event.waitUntil(deleteOldCaches()));
