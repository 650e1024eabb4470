// Versions of files, as records in IndexedDB, written so that a closing page loses none.

import { fromBase64, toBase64Url } from "./bytes.js";

/**
 * @typedef {object} FileVersion
 * @property {string} key
 * @property {string[]} replaces The keys of the versions that it outdates.
 * @property {string} path
 * @property {number} modified
 * @property {Uint8Array} bytes
 */

const FILES = "files";
const RESCUED = "lampblack rescued ";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {(store: globalThis.Storage) => void} use It may be full or forbidden, and is only a spare. */
function withLocalStorage(use) {
  try {
    use(localStorage);
  } catch {
    // The database's own failures are the ones that are reported.
  }
}

export class Database {
  /** @type {Set<FileVersion>} */
  #underWay = new Set();
  /** @type {string[]} Keys to delete. */
  #outdated = [];

  /**
   * @param {IDBDatabase} connection
   * @param {() => void} changed
   */
  constructor(connection, changed) {
    this.connection = connection;
    this.changed = changed;
  }

  /** @param {() => void} changed Is called after each change that this tab makes. */
  static async open(changed) {
    const opening = indexedDB.open("lampblack", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: "key" });
    const database = new Database(await resultOf(opening), changed);
    /** @type {Promise<void>[]} */
    const rescues = [];
    withLocalStorage((store) => {
      for (const name of Object.keys(store).filter((each) => each.startsWith(RESCUED))) {
        const version = JSON.parse(store[name]);
        rescues.push(database.put({ ...version, bytes: fromBase64(version.bytes) }));
      }
    });
    await Promise.allSettled(rescues);
    return database;
  }

  /**
   * @param {(records: IDBObjectStore) => void} change
   * @returns {Promise<void>}
   */
  async #write(change) {
    await new Promise((resolve, reject) => {
      const transaction = this.connection.transaction(FILES, "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      change(transaction.objectStore(FILES));
      transaction.commit();
    });
    this.changed();
  }

  /**
   * What it replaces is deleted only afterwards. Given both in one transaction as a page closes,
   * WebKit drops the new record and still deletes the old.
   * @param {FileVersion} version
   */
  async put(version) {
    this.#underWay.add(version);
    try {
      await this.#write((records) => records.put(version));
      withLocalStorage((store) => store.removeItem(RESCUED + version.key));
      this.#outdated.push(...version.replaces);
    } finally {
      this.#underWay.delete(version);
      this.delete([]);
    }
  }

  /**
   * It waits for what is being put, which may be the same drawing under a new name.
   * @param {string[]} keys
   */
  delete(keys) {
    this.#outdated.push(...keys);
    if (this.#underWay.size === 0 && this.#outdated.length > 0) {
      const doomed = this.#outdated.splice(0);
      this.#write((records) => doomed.forEach((key) => records.delete(key))).catch(() => {});
    }
  }

  /** The page may be closing. What is under way also goes to localStorage, which does not wait. */
  rescue() {
    for (const version of this.#underWay) {
      const text = JSON.stringify({ ...version, bytes: toBase64Url(version.bytes) });
      withLocalStorage((store) => store.setItem(RESCUED + version.key, text));
    }
  }

  /**
   * All the keys, and the versions of those that are wanted.
   * @param {(key: string) => boolean} isWanted
   * @returns {Promise<{ keys: string[], versions: FileVersion[] }>}
   */
  async read(isWanted) {
    const records = this.connection.transaction(FILES).objectStore(FILES);
    const keys = /** @type {string[]} */ (await resultOf(records.getAllKeys()));
    return { keys, versions: await Promise.all(keys.filter(isWanted).map((key) => resultOf(records.get(key)))) };
  }
}
