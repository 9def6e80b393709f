// The page's side of the worker.
/* global element */
/* exported Engine */
"use strict";

/**
 * @typedef {{
 *   result: string, notes: string, options: string, focus: string, words: string, title: string | null,
 *   name: string, bytes: Uint8Array, problem?: string, fault?: string
 * }} Reply
 */

/** Asks the engine one thing after another. */
class Engine {
  constructor() {
    /** @type {((reply: Reply) => void)[]} */
    this.waiting = [];
    /** @type {File[]} */
    this.files = [];
    /** Whether the worker has yet to be given the files. */
    this.isStale = true;
    this.worker = this.start();
  }

  /** @returns {Worker} */
  start() {
    const script = new Blob([element("worker").textContent || ""], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = ({ data }) => {
      if (data.fault) this.isStale = true;
      this.waiting.shift()?.(data);
    };
    worker.postMessage({ engine: element("engine").textContent, example: element("example").textContent });
    return worker;
  }

  /**
   * Drops any work in hand, whose answers then never come.
   * @returns {void}
   */
  stop() {
    if (!this.waiting.length) return;
    this.worker.terminate();
    [this.waiting, this.isStale, this.worker] = [[], true, this.start()];
  }

  /**
   * @param {File[]} files
   * @returns {void}
   */
  open(files) {
    [this.files, this.isStale] = [files, true];
  }

  /**
   * @param {string[]} words
   * @returns {Promise<Reply>}
   */
  ask(words) {
    this.worker.postMessage({ words, files: this.isStale ? this.files : undefined });
    this.isStale = false;
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}
