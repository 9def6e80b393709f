// Runs the engine away from the page, which therefore never waits for it.
/* global DecompressionStream */
"use strict";

/** @type {Promise<WebAssembly.Module>} */
let compiled;
/** @type {any} */
let engine;
/** @type {Uint8Array[]} What the engine may read, by its number. */
let offered = [];
/** @type {Uint8Array[]} */
const given = [];
/** Requests wait their turn, since reading a file lets another message in. */
let queue = Promise.resolve();

/**
 * @param {string} packed Gzip, in Base64.
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  // @ts-ignore: Debian's TypeScript is older than this class.
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(/** @type {any} */ (stream)).arrayBuffer());
}

/**
 * Starts a new engine on some files, which frees all the memory of the last.
 * @param {File[]} files
 * @returns {Promise<void>}
 */
async function start(files) {
  /** @type {(address: number, size: number) => Uint8Array} */
  const at = (address, size) => new Uint8Array(engine.memory.buffer, address >>> 0, size);
  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const worker = {
    size: (number) => offered[number].length,
    read: (number, start, address, size) => at(address, size).set(offered[number].subarray(start, start + size)),
    give: (address, size) => given.push(at(address, size).slice()),
  };
  offered = [];
  engine = (await WebAssembly.instantiate(await compiled, { worker })).exports;
  engine.__wasm_call_ctors();
  for (const file of files) engine.add(offer([file.name]), offered.push(new Uint8Array(await file.arrayBuffer())) - 1);
}

/**
 * @param {string[]} words
 * @returns {number} The number by which the engine may read them.
 */
function offer(words) {
  return offered.push(new TextEncoder().encode(words.map((word) => word.replace(/\0/g, "")).join("\0"))) - 1;
}

/**
 * @param {string[]} words
 * @returns {Uint8Array[]} The reply's JSON, and its bytes.
 */
function ask(words) {
  engine.ask(offer(words));
  return given.splice(0);
}

/**
 * A browser compiles each function when it first runs, which is best done before a file is chosen.
 * @param {string} example
 * @returns {Promise<void>}
 */
function rehearse(example) {
  // What goes wrong here will again, and is told then.
  return start([new File([example], "")]).then(() => void ask(["describe"])).catch(() => {});
}

/**
 * @param {{words: string[], files?: File[]}} request
 * @returns {Promise<void>}
 */
async function answer({ words, files }) {
  try {
    if (files) await start(files);
    const [json, bytes] = ask(words);
    self.postMessage({ ...JSON.parse(new TextDecoder().decode(json)), bytes }, { transfer: [bytes.buffer] });
  } catch (error) {
    const fault = error instanceof DOMException ? "unreadable" : "stopped";
    self.postMessage({ fault: await compiled.then(() => fault, () => "unsupported") });
  }
}

self.onmessage = ({ data }) => {
  if (data.engine) compiled = compile(data.engine);
  queue = queue.then(() => (data.engine ? rehearse(data.example) : answer(data)));
};
