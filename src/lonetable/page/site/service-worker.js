// Serves the site from the cache that offline.js fills. It is the same in every version, and so never mixes two.

const worker = /** @type {any} */ (self);
const SITE = new URL(".", location.href);

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = pathname === `${SITE.pathname}index.html` ? SITE.href : origin + pathname;
  const kept = await caches.match(address, { cacheName: `lonetable ${SITE.pathname}` }).catch(() => null);
  return kept ?? fetch(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
