// Keeps one release for use offline. The page names its own worker's folder, so releases never mix.
const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = scope.registration.scope;
const PAGES = [HOME, `${HOME}index.html`];
// Copies under other paths of this host share its caches.
const PREFIX = `rookery ${HOME} `;
const CACHE = PREFIX + RELEASE;
/** How long a slow network may keep someone from the stored page. */
const PATIENCE_MS = 3000;

/** @type {(address: string) => string} */
const bare = (address) => address.split(/[?#]/)[0];

/** @returns {Promise<void>} */
async function install() {
  // The browser's copy of the page that was just opened saves downloading it twice.
  const clients = await scope.clients.matchAll({ includeUncontrolled: true });
  const opened = clients.find((client) => PAGES.includes(bare(client.url)))?.url ?? HOME;
  for (const mode of /** @type {const} */ (["force-cache", "reload"])) {
    const text = await (await fetch(opened, { cache: mode })).text();
    if (!text.includes(RELEASE)) continue;
    const page = new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
    await (await caches.open(CACHE)).put(HOME, page);
    return scope.skipWaiting();
  }
  throw new Error("The server has the page of another release");
}

/** @returns {Promise<void>} */
async function activate() {
  const names = await caches.keys();
  await Promise.all(
    names
      .filter((name) => name.startsWith(PREFIX) && name !== CACHE)
      .map((name) => caches.delete(name)),
  );
  await scope.clients.claim();
  for (const client of await scope.clients.matchAll()) client.postMessage(RELEASE);
}

/**
 * The newest page if the server answers in time, and otherwise the stored one.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const stored = await caches.match(HOME, { cacheName: CACHE });
  if (!stored) return fetch(request);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : stored),
    () => stored,
  );
  return Promise.race([fresh, late]);
}

/**
 * The counting worker is stored when it is first used. Without it, the page counts by itself.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function workerFile(request) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(request);
  if (stored) return stored;
  const response = await fetch(request);
  if (response.ok) await cache.put(request, response.clone()).catch(() => {});
  return response;
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && PAGES.includes(bare(request.url)))
    event.respondWith(page(request));
  else if (WORKER_FILES.some((file) => request.url === HOME + file))
    event.respondWith(workerFile(request));
});
