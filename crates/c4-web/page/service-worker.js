// Keeps one whole version of the site, for use with no network.
//
// A new version is fetched beside it, and takes over only once every tab of the old one is closed.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FRONT = scope.registration.scope;
/** Several copies of the site may share an origin. */
const CACHE = `${FRONT} $FOLDER`;
const FILES = "$FILES".split(" ");

scope.addEventListener("install", (event) => event.waitUntil(fetchAll()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("fetch", (event) => {
  const { url } = event.request;
  const path = url.slice(FRONT.length).replace(/#.*/, "");
  if (!url.startsWith(FRONT) || !(path === "" || FILES.includes(path))) return;
  const kept = caches.match(FRONT + path, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

async function fetchAll() {
  const front = await fetch(FRONT, { cache: "no-cache" });
  // Half way through an upload, the host has the front page of another version.
  if (!(await front.clone().text()).includes("$FOLDER")) throw new Error("the site is changing");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(FRONT, front);
}

async function takeOver() {
  const isOld = (/** @type {string} */ name) => name.startsWith(`${FRONT} `) && name !== CACHE;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await scope.clients.claim();
}
