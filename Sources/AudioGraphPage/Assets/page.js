// Starts the page, and starts it again when an app has put another body in its place.
/* global Controls, DecompressionStream, Explorer, element, teach, withSums */
"use strict";

/** @type {Controls | undefined} */
let controls;
/** @type {Explorer | undefined} */
let explorer;

/**
 * Works the body of a page, which must be in the document, in place of any that was worked before.
 * @param {any} data What was written with it.
 * @param {Source} source Gives the pieces that the data lacks. A saved page lacks none.
 * @returns {Explorer}
 */
function present(data, source = () => Promise.reject(new RangeError())) {
  controls?.close();
  explorer = new Explorer(withSums(data), (...words) => source(...words).then(withSums));
  controls = new Controls(explorer);
  return explorer;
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
    .then((json) => {
      const { data } = present(JSON.parse(json));
      teach(async () => data);
    })
    .catch((error) => {
      // Controls that cannot work would waste the reader's time.
      element("controls").hidden = element("learning").hidden = true;
      throw error;
    });
}
