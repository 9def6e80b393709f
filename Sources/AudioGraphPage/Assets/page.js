// Starts the page, and starts it again when an app has put another body in its place.
/* global DecompressionStream, Explorer, element */
"use strict";

/** @type {Explorer | undefined} */
let explorer;

/**
 * Works the body of a page, which must be in the document, in place of any that was worked before.
 * @param {string} json The data that was written with it.
 * @returns {void}
 */
function present(json) {
  explorer?.close();
  explorer = new Explorer(withSums(JSON.parse(json)));
}

/**
 * Turns each list that is written as steps back into its numbers.
 * @param {any} item
 * @returns {any}
 */
function withSums(item) {
  if (!item || typeof item !== "object") return item;
  let sum = 0;
  if (item.steps) return item.steps.map((/** @type {number} */ step) => (sum += step) / item.per);
  for (const key of Object.keys(item)) item[key] = withSums(item[key]);
  return item;
}

/**
 * Returns the text of data that may be compressed.
 * @param {string} json
 * @returns {Promise<string>}
 */
async function unpacked(json) {
  if (!json.startsWith('"')) return json;
  const bytes = Uint8Array.from(atob(JSON.parse(json)), (letter) => letter.charCodeAt(0));
  // @ts-ignore: Debian's TypeScript is older than this class.
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

if (element("data")) {
  unpacked(element("data").textContent || "")
    .then(present)
    .catch((error) => {
      // Controls that cannot work would waste the reader's time.
      element("controls").hidden = true;
      throw error;
    });
}
