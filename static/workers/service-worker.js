// Keeps one release for use offline. A page's scripts have names that change with their contents,
// so a page never gets those of another release.
const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = scope.registration.scope;
const PAGES = [HOME, `${HOME}index.html`];
const ADDRESSES = FILES.map((file) => new URL(file, HOME).href);
/** The languages are large, so each is stored only once it has been used. */
const IF_USED = ADDRESSES.filter((address) =>
  /^(python|clang|parser)-/.test(address.slice(HOME.length)),
);
const ALWAYS_NEEDED = ADDRESSES.filter((address) => !IF_USED.includes(address));
// Copies under other paths of this host share its caches.
const PREFIX = `rookery ${HOME} `;
const CACHE = PREFIX + RELEASE;
/** How long a slow network may keep someone from the stored page. */
const PATIENCE_MS = 3000;

/** @returns {Promise<void>} */
async function install() {
  // The browser has just fetched the folder's address, so asking again sends nothing. But some
  // servers have the page only under its file name.
  let response = await fetch(HOME, { cache: "no-cache" });
  if (!response.ok) response = await fetch("index.html", { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(`worker-${RELEASE}/`)) throw new Error("The page is of another release");

  const cache = await caches.open(CACHE);
  await cache.addAll(ALWAYS_NEEDED);
  // A language's folder is named after its contents, so an earlier release's copy is still good.
  for (const address of IF_USED) {
    const earlier = await caches.match(address, { ignoreVary: true });
    if (earlier) await cache.put(address, earlier);
  }
  // A fresh response, since one that was redirected may not answer a visit.
  await cache.put(HOME, new Response(html, { headers: response.headers }));
  await scope.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await scope.clients.claim();
  for (const client of await scope.clients.matchAll()) client.postMessage(RELEASE);
}

/**
 * @param {string} part The start of its folder's name.
 * @returns {Promise<void>}
 */
async function storePart(part) {
  const cache = await caches.open(CACHE);
  const stored = (await cache.keys()).map((request) => request.url);
  const wanted = ADDRESSES.filter((address) => address.startsWith(`${HOME}${part}-`));
  await cache.addAll(wanted.filter((address) => !stored.includes(address)));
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
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  const stored = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return stored ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
// A part that cannot be fetched now is asked for again when it is next used.
scope.addEventListener("message", (event) =>
  event.waitUntil(storePart(event.data).catch(() => {})),
);
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && PAGES.includes(address)) {
    event.respondWith(page(request));
  } else if (ADDRESSES.includes(address)) {
    event.respondWith(file(request));
  }
});
