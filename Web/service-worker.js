// Keeps the site's own files, so that it opens with no network, and holds shared files for the page.
// pack.py puts FILES and their VERSION before this.
/* global FILES, VERSION */
"use strict";

const site = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another copy of the site may share the host, and so the caches.
const [OWN, SHARED] = ["files", "shared"].map((name) => `audiograph ${name} ${site.registration.scope}`);
// @ts-ignore: these are not in the source.
const [names, cache] = [/** @type {string[]} */ (FILES), `${OWN} ${VERSION}`];

// A new version waits until the old one's windows are closed, so that no page mixes the two.
site.addEventListener("install", (event) => {
  event.waitUntil(caches.open(cache).then((all) => all.addAll(names.map((name) => new Request(name, { cache: "reload" })))));
});

site.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(`${OWN} `) && name !== cache;
  event.waitUntil(caches.keys().then((all) => Promise.all(all.filter(isOld).map((name) => caches.delete(name)))));
});

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  if (request.method !== "POST") return (await caches.match(request, { cacheName: cache, ignoreSearch: true })) || fetch(request);
  await (await caches.open(SHARED)).put("shared", new Response(await request.formData()));
  return Response.redirect("./?shared", 303);
}

site.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
