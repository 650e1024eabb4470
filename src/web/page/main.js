// Starts the page, and gives those who embed it `window.lampblack`.

import { fromBase64, fromHexadecimal } from "./bytes.js";
import { Core } from "./core.js";
import { element, Page } from "./page.js";
import { Storage } from "./storage.js";

/** @import { NamedBytes } from "./files.js" */

/** @type {Page | null} */
let page = null;

/** This script is the last of the player, so here is all of that and nothing that was added to it. */
const player = `<!DOCTYPE html>\n${document.documentElement.outerHTML.replace(/<\/body><\/html>$/, "")}\n`;

/**
 * What formats/web_page.c added to the player, if this is a shared page.
 * @returns {NamedBytes[]}
 */
function enclosedFiles() {
  return [...document.querySelectorAll("script[data-file]")].map((script) => ({
    name: script.getAttribute("data-file") ?? "",
    bytes: fromHexadecimal(script.textContent ?? ""),
  }));
}

/** Only the site has the files that let it work offline and go on a home screen. */
function offerInstalling() {
  for (const [rel, href] of [
    ["manifest", "manifest.webmanifest"],
    ["apple-touch-icon", "icon-192.png"],
    ["license", "notices.txt"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  try {
    navigator.serviceWorker.register("service-worker.js").catch(() => {});
  } catch {
    // Browsers give no service worker to plain http, or where storage is forbidden.
  }
}

async function start() {
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const core = await Core.load(fromBase64(element("#wasm", HTMLScriptElement).text));
  core.files.writeFile("/lampblack/index.html", player);

  /** @type {string[]} */
  const early = [];
  const storage = new Storage(core, (trouble) => {
    if (page === null) {
      early.push(trouble);
    } else {
      core.warn(trouble);
      page.wake();
    }
  });
  await storage.open();
  const failure = core.text("start", Math.floor(Math.random() * 1e9));
  if (failure !== null) {
    throw new Error(failure);
  }
  early.forEach((trouble) => core.warn(trouble));

  const enclosed = enclosedFiles();
  page = new Page(core, storage);
  page.start(enclosed);
  if (enclosed.length === 0 && location.protocol.startsWith("http")) {
    offerInstalling();
  }
}

function running() {
  if (page === null) {
    throw new Error("Lampblack has not started yet: wait for lampblack.ready.");
  }
  return page;
}

/** @param {string} text */
function showFailure(text) {
  element("#message", HTMLElement).textContent = text;
}

const ready = start();
ready.catch((error) => {
  showFailure(`Lampblack cannot start. It needs Chrome 97, Firefox 113, Safari 16.4 or later. (${error})`);
});
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) {
    showFailure("Lampblack has stopped, perhaps for want of memory. Reload to come back to your drawing.");
  }
});

Object.assign(window, {
  lampblack: {
    ready,

    /** @returns {string} The world as it stands, as a scene file's text. */
    scene: () => running().core.text("scene") ?? "",

    /** @param {string} text A scene file's or a replay's. Throws if it is wrong. */
    open(text) {
      const failure = running().core.text("open", "text", new TextEncoder().encode(text));
      if (failure !== null) {
        throw new Error(failure);
      }
      running().wake();
    },
  },
});
