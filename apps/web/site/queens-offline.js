// The service worker. It keeps a copy of the page, for when the site can't be reached.
//
// Each visit asks the site first, so a new release replaces the copy without any version number.

const MILLISECONDS_TO_WAIT = 3000;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const page = worker.registration.scope;
const names = [page, page + (page.endsWith("/") ? "index.html" : ".html")];

/** @returns {Promise<Response>} The site's answer, which is kept if it is the page. */
async function refresh() {
  const response = await fetch(page, { cache: "no-cache", redirect: "manual" });
  const keep = async () => (await caches.open("queens")).put(page, response.clone());
  // A disk that is full must not hide the new release.
  if (response.ok) await keep().catch(console.warn);
  return response;
}

/**
 * @param {Promise<Response>} fresh
 * @returns {Promise<Response>} That, unless it fails or is slow and there is a copy.
 */
async function freshOrKept(fresh) {
  const kept = await caches.match(page, { cacheName: "queens", ignoreVary: true });
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 400 ? response : kept)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, MILLISECONDS_TO_WAIT, kept)),
  ]);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(refresh().then(() => worker.skipWaiting()));
});

worker.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode !== "navigate" || !names.includes(url.replace(/[?#].*/, ""))) return;
  const fresh = refresh();
  event.respondWith(freshOrKept(fresh));
  // A slow download goes on, for the next visit.
  event.waitUntil(Promise.allSettled([fresh]));
});
