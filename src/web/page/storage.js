// Keeps the player's folder in IndexedDB, which every tab shares.
//
// Emscripten's own IDBFS makes the database match one tab's files, so it deletes another's. Here each
// version of a file is a record with a key of its own. A tab deletes only the versions that it has
// seen and replaced. If two tabs write one path at once, both records stand: stars are merged, and
// any other file is shown under a second name.

import { Database } from "./database.js";

/** @import { Core } from "./core.js" */
/** @import { FileVersion } from "./database.js" */

/**
 * What this tab knows of one of its files.
 * @typedef {object} Known
 * @property {string} stamp Changes whenever the file does.
 * @property {string[]} keys Of the records that it stands for.
 * @property {boolean} stored Whether the database is known to have it.
 */

export const PLAYER_FOLDER = "/player";
const PROGRESS = `${PLAYER_FOLDER}/progress.json`;

/** Of a marker that another tab holds, and of one that none does: see flock.c. */
const LOCKED_MODE = 0o1666;
const PLAIN_MODE = 0o666;

const ADVICE = "Drawings and stars will last only while this page is open. Save downloads a drawing.";

export class Storage {
  /** @type {Database | null} */
  #database = null;
  /** @type {Map<string, Known>} By path. */
  #known = new Map();
  /** @type {Set<string>} Every key that this tab has written or read. */
  #seen = new Set();
  /** @type {Map<string, () => void>} For each marker that this tab holds, how to let go of it. */
  #locks = new Map();
  /** @type {BroadcastChannel | null} */
  #otherTabs = null;
  #touched = false;
  #failing = false;

  /**
   * @param {Core} core
   * @param {(trouble: string) => void} report
   */
  constructor(core, report) {
    this.core = core;
    this.files = core.files;
    this.report = report;
    this.files.mkdirTree(PLAYER_FOLDER);
    for (const change of /** @type {const} */ (["close", "rename", "unlink"])) {
      /** @type {(...paths: string[]) => void} */
      const plain = this.files[change];
      this.files[change] = (/** @type {unknown[]} */ ...values) => {
        this.#touched = true;
        plain(.../** @type {string[]} */ (values));
      };
    }
  }

  /** Reads what was kept, and from then on what other tabs keep. */
  async open() {
    try {
      this.#database = await Database.open(() => this.#otherTabs?.postMessage(null));
      await this.#read();
      const reread = () => this.#read().catch((error) => this.#fail(error));
      this.#otherTabs = new BroadcastChannel("lampblack");
      this.#otherTabs.onmessage = reread;
      addEventListener("focus", reread);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!this.#failing) {
      this.report(`This browser's storage is ${full ? "full" : "not available"}. ${ADVICE}`);
    }
    this.#failing = true;
  }

  /**
   * Every file but the temporary ones, whose names begin with a dot.
   * @param {string} folder
   * @returns {string[]}
   */
  #list(folder = PLAYER_FOLDER) {
    return this.files
      .readdir(folder)
      .filter((name) => !name.startsWith("."))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.files.isDir(this.files.stat(path).mode) ? this.#list(path) : path));
  }

  /** @param {string} path */
  #stampOf(path) {
    const { ino, size, mtime } = this.files.stat(path);
    return [ino, size, mtime.getTime()].join();
  }

  /** Begins to store whatever the toy has changed. It costs nothing if that is nothing. */
  flush() {
    if (!this.#touched) {
      return;
    }
    const paths = new Set(this.#list());
    for (const path of paths) {
      if (this.#stampOf(path) !== this.#known.get(path)?.stamp) {
        this.#store(path);
      }
    }
    for (const [path, known] of this.#known) {
      if (!paths.has(path)) {
        this.#known.delete(path);
        this.#database?.delete(known.keys);
      }
    }
    this.#holdLocks();
    this.#touched = false;
  }

  /** The same, for a page that may be about to close. */
  flushAtOnce() {
    this.flush();
    this.#database?.rescue();
  }

  /** @param {string} path */
  async #store(path) {
    const replaces = this.#known.get(path)?.keys ?? [];
    const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const known = { stamp: this.#stampOf(path), keys: [...replaces, key], stored: false };
    this.#seen.add(key);
    this.#known.set(path, known);
    if (this.#database === null) {
      return;
    }
    try {
      const modified = this.files.stat(path).mtime.getTime();
      await this.#database.put({ key, replaces, path, modified, bytes: this.files.readFile(path) });
      known.keys = known.keys.filter((each) => !replaces.includes(each));
      known.stored = true;
      this.#failing &&= [...this.#known.values()].some((each) => !each.stored);
    } catch (error) {
      known.stamp = ""; // so it is tried again with the next change
      this.#fail(error);
    }
  }

  /** Takes in what other tabs have stored and deleted. */
  async #read() {
    const database = /** @type {Database} */ (this.#database);
    const storedBefore = [...this.#known].filter(([, known]) => known.stored);
    const { keys, versions } = await database.read((key) => !this.#seen.has(key));
    const outdated = versions.flatMap((version) => version.replaces).filter((key) => keys.includes(key));
    outdated.forEach((key) => this.#seen.add(key));
    database.delete(outdated);

    this.flush();
    const stands = (/** @type {string} */ key) => keys.includes(key) && !outdated.includes(key);
    for (const [path, known] of storedBefore) {
      if (this.#known.get(path) === known && !known.keys.some(stands)) {
        this.#known.delete(path);
        this.files.unlink(path);
      }
    }
    versions.sort((a, b) => b.modified - a.modified);
    versions.filter(({ key }) => !this.#seen.has(key)).forEach((version) => this.#takeIn(version));
    this.flush();
    await this.#markLocks();
  }

  /** @param {FileVersion} version */
  #takeIn({ key, path, modified, bytes }) {
    this.#seen.add(key);
    const merged = path === PROGRESS && this.#known.has(path) && this.core.call("merge_progress", bytes, path);
    const placed = merged ? path : this.place(path, bytes);
    const known = this.#known.get(placed);
    if (known) {
      known.keys.push(key);
    } else {
      this.files.utime(placed, modified, modified);
      this.#known.set(placed, { stamp: this.#stampOf(placed), keys: [key], stored: true });
    }
  }

  /**
   * Writes a file without replacing a different one, and returns where it went.
   * @param {string} wanted
   * @param {Uint8Array} bytes
   */
  place(wanted, bytes) {
    this.files.mkdirTree(wanted.slice(0, wanted.lastIndexOf("/")));
    for (let number = 1; ; number++) {
      const path = number === 1 ? wanted : wanted.replace(/(\.\w+)?$/, `-${number}$1`);
      if (!this.files.analyzePath(path).exists) {
        this.files.writeFile(path, bytes);
        return path;
      }
      const there = this.files.readFile(path);
      if (there.length === bytes.length && there.every((byte, i) => byte === bytes[i])) {
        return path;
      }
    }
  }

  /** The toy keeps a drawing's marker open while it has the drawing. A Web Lock tells other tabs. */
  #holdLocks() {
    const open = this.files.streams.flatMap((stream) => (stream?.path.endsWith(".open") ? stream.path : []));
    for (const [path, letGo] of this.#locks) {
      if (!open.includes(path)) {
        this.#locks.delete(path);
        letGo();
      }
    }
    for (const path of open.filter((each) => !this.#locks.has(each))) {
      const held = new Promise((resolve) => this.#locks.set(path, () => resolve(null)));
      const tell = () => this.#otherTabs?.postMessage(null);
      const hold = () => {
        tell();
        return held;
      };
      navigator.locks?.request(path, { mode: "shared" }, hold).then(tell, () => {});
    }
  }

  async #markLocks() {
    const state = await navigator.locks?.query().catch(() => null);
    const held = (state?.held ?? []).map((lock) => lock.name);
    for (const path of this.#list().filter((each) => each.endsWith(".open"))) {
      const { mtime } = this.files.stat(path);
      this.files.chmod(path, held.includes(path) && !this.#locks.has(path) ? LOCKED_MODE : PLAIN_MODE);
      this.files.utime(path, mtime.getTime(), mtime.getTime());
    }
  }
}
