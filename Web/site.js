// What only the site has: it installs, and takes files from the system.
/* global app, element */
"use strict";

navigator.serviceWorker?.register("service-worker.js").catch(() => {});

Object(window).launchQueue?.setConsumer(async (/** @type {any} */ { files }) => {
  app.open(await Promise.all(files.map((/** @type {any} */ handle) => handle.getFile())));
});

/**
 * Any page can post files to the address that sharing uses, so they wait for a press.
 * @returns {Promise<void>}
 */
async function offerShared() {
  history.replaceState(null, "", location.pathname);
  const name = `audiograph shared ${new URL(".", location.href)}`;
  const responses = await (await caches.open(name)).matchAll();
  const files = (await Promise.all(responses.map((response) => response.formData()))).flatMap((form) => form.getAll("files"));
  await caches.delete(name);
  if (!files.length) return;
  element("sharing").hidden = false;
  element("shared").onclick = () => {
    element("sharing").hidden = true;
    app.open(files.filter((file) => file instanceof File).map((file) => /** @type {File} */ (file)));
  };
  await app.started;
  app.voice.stayOn(element("shared"));
}

if (location.search === "?shared") offerShared();
