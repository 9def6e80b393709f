// What is kept on the device, and its backup. Neither knows of the page.
/* exported Backup, Store */
"use strict";

const STORE_VERSION = 1;

/** Why something was not read or written: "storeFull", "storeDamaged" and so on, as the page names its words. */
class Refusal extends Error {}

/**
 * Returns a record's holding, if it is whole and of this version.
 * @param {any} record
 * @param {string} kind "store" or "backup".
 * @returns {Holding}
 */
function checked(record, kind) {
  if (record?.version > STORE_VERSION) throw new Refusal(`${kind}Newer`);
  const areTexts = (/** @type {any} */ all) => all instanceof Object && Object.values(all).every((text) => typeof text === "string");
  const isFile = (/** @type {any} */ file) => typeof file?.name === "string" && file.bytes instanceof ArrayBuffer && areTexts(file.answers);
  const isWhole = record?.version === STORE_VERSION && Array.isArray(record.files) && record.files.every(isFile)
    && areTexts(record.options) && areTexts([record.visit?.seen, record.visit?.before]);
  if (!isWhole) throw new Refusal(`${kind}Damaged`);
  return { files: record.files, options: record.options, visit: record.visit };
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** One record in IndexedDB, so that an update is all or nothing. Each failure is a `Refusal`. */
class Store {
  constructor() {
    this.name = "audiograph";
    /** @type {number | undefined} That of the record which was last read or written. */
    this.revision = undefined;
  }

  /**
   * Does some work in one transaction, on the record if there is one.
   * @param {IDBTransactionMode} mode Only writing makes the database.
   * @param {(record: any, table: IDBObjectStore) => void} work
   * @returns {Promise<void>}
   */
  async transact(mode, work) {
    let [database, isAbsent] = [/** @type {IDBDatabase | undefined} */ (undefined), false];
    try {
      const opening = indexedDB.open(this.name, STORE_VERSION);
      opening.onupgradeneeded = () => {
        isAbsent = mode === "readonly";
        if (isAbsent) opening.transaction?.abort();
        else opening.result.createObjectStore("kept");
      };
      database = await outcome(opening);
      const transaction = database.transaction("kept", mode);
      const table = transaction.objectStore("kept");
      const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
      work(await outcome(table.get("all")), table);
      if ((await ended).type === "abort") throw transaction.error;
    } catch (error) {
      if (isAbsent) return;
      if (error instanceof Refusal) throw error;
      const causes = { QuotaExceededError: "storeFull", VersionError: "storeNewer", SecurityError: "storeForbidden", InvalidStateError: "storeForbidden" };
      throw new Refusal(Object(causes)[Object(error).name] || (mode === "readonly" ? "storeDamaged" : "storeForbidden"));
    } finally {
      database?.close();
    }
  }

  /** @returns {Promise<Holding | undefined>} */
  async load() {
    let holding;
    await this.transact("readonly", (record) => {
      if (record !== undefined) [holding, this.revision] = [checked(record, "store"), record.revision];
    });
    return holding;
  }

  /**
   * Writes only over the record that this window last saw.
   * @param {Holding} holding
   * @returns {Promise<void>}
   */
  async save({ files, options, visit }) {
    const revision = Math.random();
    await this.transact("readwrite", (record, table) => {
      if (record !== undefined) checked(record, "store");
      if (record?.revision !== this.revision) throw new Refusal("storeChanged");
      table.put({ version: STORE_VERSION, revision, files, options, visit }, "all");
    });
    this.revision = revision;
  }

  /** @returns {Promise<void>} */
  async forget() {
    const deleting = indexedDB.deleteDatabase(this.name);
    await Promise.race([outcome(deleting), new Promise((_, reject) => (deleting.onblocked = reject))]);
    this.revision = undefined;
  }
}

/** The same record as JSON, with each file in Base64, and the preferences. */
class Backup {
  /**
   * @param {ArrayBuffer} bytes
   * @returns {boolean}
   */
  static isOne(bytes) {
    return /^\s*\{\s*"format":\s*"audiograph backup"/.test(new TextDecoder().decode(bytes.slice(0, 64)));
  }

  /**
   * @param {Holding} holding
   * @param {object} preferences
   * @returns {string}
   */
  static write({ files, options, visit }, preferences) {
    const record = { format: "audiograph backup", version: STORE_VERSION, options, visit, preferences, files };
    return JSON.stringify(record, (_, value) => {
      if (!(value instanceof ArrayBuffer)) return value;
      const [bytes, pieces, size] = [new Uint8Array(value), [], 3 << 12];
      for (let start = 0; start < bytes.length; start += size) {
        /** @type {string[]} */ (pieces).push(btoa(String.fromCharCode(...bytes.subarray(start, start + size))));
      }
      return pieces.join("");
    });
  }

  /**
   * @param {ArrayBuffer} bytes
   * @returns {{holding: Holding, preferences: unknown}}
   */
  static read(bytes) {
    let record;
    try {
      record = JSON.parse(new TextDecoder().decode(bytes));
      for (const file of record.version === STORE_VERSION ? record.files : []) {
        file.bytes = Uint8Array.from(atob(file.bytes), (letter) => letter.charCodeAt(0)).buffer;
      }
    } catch {
      record = undefined;
    }
    return { holding: checked(Backup.isOne(bytes) ? record : undefined, "backup"), preferences: record.preferences };
  }
}
