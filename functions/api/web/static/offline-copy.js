// Keeps a copy of Today for when there is no signal: the sets and the box, without advice, notices or history.

const CACHE = "today";

/** @param {HTMLElement} notice */
async function keepCopy(notice) {
  const copy = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  copy.querySelector("main")?.replaceChildren(...copy.querySelectorAll("[data-offline]"));
  for (const each of copy.querySelectorAll("[data-online-only]")) each.remove();
  for (const each of copy.querySelectorAll("[data-offline-only]")) each.removeAttribute("hidden");
  for (const box of copy.querySelectorAll("textarea")) box.textContent = "";
  const headers = { "content-type": "text/html; charset=utf-8", "content-security-policy": "default-src 'self'" };
  const assets = (notice.dataset.assets ?? "").split(" ");
  const cache = await caches.open(CACHE);
  await cache.addAll(assets);
  await cache.put("/", new Response(`<!doctype html>${copy.outerHTML}`, { headers }));
  for (const kept of await cache.keys())
    if (!["/", ...assets].includes(new URL(kept.url).pathname)) await cache.delete(kept);
  await navigator.serviceWorker.register("/assets/service-worker.js", { scope: "/" });
}

// Browsers offer both only over HTTPS and on localhost.
if ("serviceWorker" in navigator) {
  const notice = /** @type {HTMLElement | null} */ (document.querySelector("[data-assets]"));
  // Should the signal go just now, the earlier copy stays.
  if (notice?.hidden) keepCopy(notice).catch(() => {});
  if (document.body.hasAttribute("data-signed-out")) caches.delete(CACHE);
}
