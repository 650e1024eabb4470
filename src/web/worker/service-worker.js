// Keeps the site for when there is no network. The host is asked first, so that a new release shows
// at once; the whole toy is the one file index.html, so no two releases can mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = ["index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png", "notices.txt"];
const CACHE = `lampblack ${worker.registration.scope}`;
const PATIENCE_MILLISECONDS = 3000;

/**
 * @param {FetchEvent} event
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function answer(event, file) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(file);
  const fresh = fetch(event.request).then((response) => {
    if (!response.ok) {
      return response.status >= 400 ? (kept ?? response) : response;
    }
    event.waitUntil(cache.put(file, response.clone()).catch(() => {}));
    return response;
  });
  if (!kept) {
    return fresh;
  }
  event.waitUntil(fresh.catch(() => {}));
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
  return Promise.race([fresh.catch(() => kept), tooSlow]);
}

/**
 * Some hosts redirect index.html to its folder, and a browser will not show a page from a stored
 * response that says it was redirected. So each is stored as a new one.
 * @param {string} file
 */
async function keep(file) {
  const response = await fetch(file);
  if (!response.ok) {
    throw new Error(`${file}: ${response.status}`);
  }
  await (await caches.open(CACHE)).put(file, new Response(response.body, response));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(keep)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { scope } = worker.registration;
  const address = event.request.url.replace(/[?#].*/, "");
  const file = address.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(scope) && FILES.includes(file)) {
    event.respondWith(answer(event, file));
  }
});
