// Keeps one whole shipment, so that the game starts with no network. Other games may share the host, and so the caches.
const OWN = `playproof ${registration.scope} `;
const CACHE = OWN + SHIPMENT;
const PAGE = `index.html${SHIPMENT}`;

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...FILES])).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const stale = caches.keys().then((names) => names.filter((name) => name.startsWith(OWN) && name !== CACHE));
  event.waitUntil(stale.then((names) => Promise.all(names.map((name) => caches.delete(name)))));
});

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
  // The page names the shipment, so it comes from the host whenever it can. A navigation may not be answered with a
  // response that was redirected, as some hosts do to index.html, so the kept one is copied.
  return fetch(request).catch(async () => {
    const kept = await cache.match(PAGE, { ignoreVary: true });
    return kept ? new Response(kept.body, kept) : Response.error();
  });
}

addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
