// The running page: its frames, and what the toy asks of it in each.

import { copy, paste } from "./clipboard.js";
import { addressHasLink, download, linkTo, openChosen, openFiles, openLink } from "./files.js";
import { Input } from "./input.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { TextField } from "./text-field.js";

/** @import { Core } from "./core.js" */
/** @import { NamedBytes } from "./files.js" */
/** @import { Storage } from "./storage.js" */

const WANTS_FULL_SCREEN = 1;
const WANTS_FILE = 2;
const WANTS_PASTE = 4;

const TICK_SECONDS = 1 / 60;

/** Under this name a tab remembers which file it had open, to come back to it when reloaded. */
const PLACE_KEY = `lampblack ${location.pathname}`;

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} Type
 * @returns {T}
 */
export function element(selector, Type) {
  const found = document.querySelector(selector);
  if (!(found instanceof Type)) {
    throw new Error(`The page has no ${selector}.`);
  }
  return found;
}

/** @returns {{ path: string, level: number } | null} */
function recallPlace() {
  try {
    return JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? "null");
  } catch {
    return null;
  }
}

function wasReloaded() {
  return performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
}

export class Page {
  #frameRequested = false;
  /** @type {number | null} When the last frame began, unless the page has rested since. */
  #lastFrame = null;
  #place = "";
  /** What was last copied, for a browser that will not let the clipboard be read. */
  #copied = "";

  /**
   * @param {Core} core
   * @param {Storage} storage
   */
  constructor(core, storage) {
    const wake = () => this.wake();
    this.core = core;
    this.storage = storage;
    this.picker = element("#picker", HTMLInputElement);
    this.screen = new Screen(core, element("canvas", HTMLCanvasElement), element("#safe-area", HTMLElement));
    this.speaker = new Speaker(core);
    this.field = new TextField(core, element("#field", HTMLInputElement), wake);
    this.input = new Input(core, this.screen, wake, () => this.#step(0));
  }

  /** @param {NamedBytes[]} enclosed The files that a shared page came with. */
  start(enclosed) {
    this.screen.fit();
    const place = recallPlace();
    if (addressHasLink() && !(place && wasReloaded())) {
      this.#openLink();
    } else if (enclosed.length > 0 && !place) {
      openFiles(this.core, this.storage, enclosed);
    } else {
      this.core.call("resume", place?.path ?? "", place?.level ?? 1);
    }
    this.screen.watch(() => this.wake());
    this.input.listen();
    this.#listen();
    this.#step(0);
    this.wake();
  }

  #listen() {
    /** @param {FileList | null | undefined} files */
    const open = (files) => openChosen(this.core, this.storage, [...(files ?? [])]).then(() => this.wake());
    this.picker.addEventListener("change", () => open(this.picker.files).then(() => (this.picker.value = "")));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      open(event.dataTransfer?.files);
    });
    addEventListener("paste", (event) => {
      if (!(event.target instanceof HTMLInputElement)) {
        this.#paste(event.clipboardData?.getData("text/plain") ?? "");
      }
    });
    addEventListener("hashchange", () => addressHasLink() && this.#openLink());
    addEventListener("pagehide", () => this.#keepNow());
    document.addEventListener("visibilitychange", () => document.hidden && this.#keepNow());
  }

  #openLink() {
    if (!openLink(this.core)) {
      this.#dropLink();
    }
    this.#keep();
    this.wake();
  }

  #dropLink() {
    history.replaceState(null, "", location.href.replace(/#.*/, ""));
  }

  /** @param {string} text */
  #paste(text) {
    this.core.call("paste", text);
    this.wake();
  }

  /** A hidden page gets no frames, and may be closed without another word. */
  #keepNow() {
    this.core.call("keep_now");
    this.storage.flushAtOnce();
    this.#keep();
    this.#lastFrame = null;
    this.wake();
  }

  #keep() {
    this.storage.flush();
    const path = this.core.text("kept_path");
    const place = JSON.stringify(path === null ? null : { path, level: this.core.call("kept_level") });
    if (place === this.#place) {
      return;
    }
    this.#place = place;
    // Once the player has drawn on what a link opened, or left it, a reload must not undo that.
    if (path !== null && addressHasLink()) {
      this.#dropLink();
    }
    try {
      sessionStorage.setItem(PLACE_KEY, place);
    } catch {
      // A reload then comes back to the newest drawing, whichever tab's it was.
    }
  }

  /** Frames come only while something changes. */
  wake() {
    if (!this.#frameRequested) {
      this.#frameRequested = true;
      requestAnimationFrame((now) => this.#frame(now));
    }
  }

  /** @param {number} now */
  #frame(now) {
    this.#frameRequested = false;
    const sounding = this.#step(this.#lastFrame === null ? TICK_SECONDS : (now - this.#lastFrame) / 1000);
    const busy = !this.core.call("is_idle") || (!this.input.dragging && this.screen.sharpen());
    this.#lastFrame = busy || sounding ? now : null;
    if (busy || sounding) {
      this.wake();
    }
  }

  /**
   * @param {number} seconds
   * @returns {boolean} Whether there is sound still to play.
   */
  #step(seconds) {
    const start = performance.now();
    this.screen.fit();
    this.#serve(this.core.call("advance", seconds, this.speaker.audible));
    const advanced = performance.now();
    if (this.screen.draw() && seconds > 0) {
      const end = performance.now();
      this.screen.judge(end - start, end - advanced, !this.input.dragging);
    }
    this.field.follow(this.screen.density);
    this.#keep();
    return this.speaker.play();
  }

  /** @param {number} wants */
  #serve(wants) {
    const { core } = this;
    const title = core.text("title") ?? "";
    if (title !== document.title) {
      document.title = title;
    }
    for (let i = 0, path; (path = core.text("download", i)) !== null; i++) {
      download(core, path);
    }
    const copied = core.text("copied_text");
    if (copied !== null) {
      this.#copied = copied;
      copy(copied);
    }
    if (core.call("link") !== 0) {
      this.#share(linkTo(new Uint8Array(core.memory, core.call("link"), core.call("link_size"))));
    }
    if (wants & WANTS_PASTE) {
      paste().then((text) => this.#paste(text ?? this.#copied));
    }
    if (wants & WANTS_FILE) {
      this.picker.click();
    }
    if (wants & WANTS_FULL_SCREEN) {
      this.#toggleFullScreen();
    }
  }

  /** @param {string} link */
  async #share(link) {
    const longestSafe = 2_000_000; // Chromium opens no longer address
    if (link.length > longestSafe) {
      this.core.warn("This is too large for a link. Save a page instead.");
    } else if (await copy(link)) {
      const local = location.protocol === "file:";
      this.core.tell(local ? "Link copied. It works only on this computer: send a page instead." : "Link copied");
    } else {
      history.replaceState(null, "", link);
      this.core.warn("This browser would not copy the link. It is in the address bar.");
    }
    this.wake();
  }

  async #toggleFullScreen() {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      this.core.tell("This browser has no full screen. Add Lampblack to the home screen instead.");
      this.wake();
    }
  }
}
