// Keeps the page for use offline. The host's copy comes first, so an update needs no versions.
// Whatever fails on the way, the network or the cache, the page gets the copy that there is.
/* global self, caches, fetch, setTimeout, URL, Response */
const CACHE = "ninefold";
const FILES = ["ninefold.html", "ninefold.webmanifest"].map(
  (name) => new URL(name, self.location).href,
);
/** The milliseconds for which a kept copy waits for a fresh one. */
const PATIENCE = 3000;

/**
 * The host's answer, read to its end, since the connection may drop in the middle of it.
 * @param {string} address @returns {Promise<Response>}
 */
async function download(address) {
  const answer = await fetch(address);
  // A host may redirect ninefold.html, and a page cannot be loaded from such a response.
  return new Response(await answer.arrayBuffer(), answer);
}

/** @param {string} address @param {Promise<Response>} fresh @returns {Promise<void>} */
async function keep(address, fresh) {
  try {
    const copy = (await fresh).clone();
    if (copy.ok) await (await caches.open(CACHE)).put(address, copy);
  } catch {
    // With no answer, or no room for it, the older copy stays.
  }
}

/** @param {string} address @param {Promise<Response>} fresh @returns {Promise<Response>} */
async function freshOrKept(address, fresh) {
  const kept = await caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const first = await Promise.race([fresh.catch(() => undefined), late]);
  return first?.ok ? first : kept;
}

self.addEventListener("install", (event) =>
  event.waitUntil(Promise.all(FILES.map((address) => keep(address, download(address))))),
);

self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (!FILES.includes(address)) return;
  const fresh = download(address);
  // A slow download goes on after the kept copy has been served, and is there the next time.
  event.waitUntil(keep(address, fresh));
  event.respondWith(freshOrKept(address, fresh));
});
