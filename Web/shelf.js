// Some files, and what has been answered about them.
/* exported Shelf */
"use strict";

/** @typedef {{name: string, bytes: ArrayBuffer, answers: Record<string, string>}} Held An answer is under its option, or role/HEADING. */
/** @typedef {{seen: string, before: string}} Visit Only the engine reads these. */
/** @typedef {{files: Held[], options: Record<string, string>, visit: Visit}} Holding */

/**
 * @param {string} name
 * @returns {[string, string]} What comes before and after the number of a copy.
 */
function parted(name) {
  const [, stem, ending] = /^(.*?)(?: ?\(\d{1,3}\))?((?:\.\w+\.gz|\.\w+)?)$/s.exec(name) || ["", name, ""];
  return [stem, ending];
}

/**
 * @param {ArrayBuffer} one
 * @param {ArrayBuffer} other
 * @returns {boolean}
 */
function areSame(one, other) {
  const bytes = new Uint8Array(other);
  return one.byteLength === bytes.length && new Uint8Array(one).every((byte, place) => byte === bytes[place]);
}

/** It never changes: each change makes another, so that one that fails loses nothing. */
class Shelf {
  /** @param {Holding} holding */
  constructor({ files, options, visit } = { files: [], options: {}, visit: { seen: "0", before: "0" } }) {
    /** The newest comes last. */
    this.files = files;
    /** The form's controls that say what the files mean. */
    this.options = options;
    this.visit = visit;
  }

  /**
   * @param {Partial<Holding>} change
   * @returns {Shelf}
   */
  with(change) {
    return new Shelf({ ...this, ...change });
  }

  /**
   * Adds each file that is new, under a name of its own. Another download of a file has its answers.
   * @param {Held[]} others
   * @returns {Shelf}
   */
  adding(others) {
    const files = [...this.files];
    for (const file of others) {
      const [stem, ending] = parted(file.name);
      const copies = files.filter(({ name }) => parted(name).join() === [stem, ending].join());
      if (copies.some(({ bytes }) => areSame(bytes, file.bytes))) continue;
      let name = file.name;
      for (let copy = 2; copies.some((other) => other.name === name); copy++) name = `${stem} (${copy})${ending}`;
      files.push({ name, bytes: file.bytes, answers: { ...copies.pop()?.answers, ...file.answers } });
    }
    return this.with({ files });
  }

  /**
   * If the holdings file goes, its next download is chosen.
   * @param {string[]} names
   * @returns {Shelf}
   */
  without(names) {
    const files = this.files.filter(({ name }) => !names.includes(name));
    const { holdings, ...options } = this.options;
    const heir = names.includes(holdings) ? files.find(({ name }) => parted(name)[0] === parted(holdings)[0])?.name : holdings;
    return this.with({ files, options: heir ? { ...options, holdings: heir } : options });
  }

  /**
   * @param {string} control As the engine names it: OPTION/FILE, or role/FILE/HEADING.
   * @param {string} value
   * @returns {Shelf}
   */
  answering(control, value) {
    const [option, name, ...rest] = control.split("/");
    const answer = { [[option, ...rest].join("/")]: value };
    return this.with({ files: this.files.map((file) => (file.name === name ? { ...file, answers: { ...file.answers, ...answer } } : file)) });
  }

  /**
   * Each answer's name and then its value, as a form would give them.
   * @returns {string[]}
   */
  get answers() {
    return this.files.flatMap(({ name, answers }) =>
      Object.entries(answers).flatMap(([key, value]) => [key.replace(/^[^/]*/, (option) => `${option}/${name}`), value]));
  }
}
