// Headless Chromium, a plain host on 127.0.0.1, and a player with a mouse or a finger.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";
import { chromium } from "playwright-core";

/** @import { Browser, BrowserContext, Page } from "playwright-core" */
/** @typedef {[number, number]} Point */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "build-web/site");

export const DESKTOP = { viewport: { width: 960, height: 540 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const FOLDER = "/any/folder/";

/** Only a test that is failing ever waits this long. */
const PATIENCE_MILLISECONDS = 300_000;

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** Serves the site from a folder, with no special headers. */
export async function host() {
  const server = createServer(async (request, response) => {
    const path = request.url?.endsWith("/") ? `${request.url}index.html` : (request.url ?? "");
    const file = path.startsWith(FOLDER) && (await readFile(join(SITE, basename(path))).catch(() => null));
    response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(file || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    address: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** @returns {Promise<Browser>} */
export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    chromiumSandbox: process.getuid() !== 0, // Chromium has none for root, and will not start with it
    args: ["--disable-gpu", "--disable-quic"],
    timeout: PATIENCE_MILLISECONDS,
  });
}

/** @param {string | Buffer} text */
export function linkFor(text) {
  return `#s=${deflateRawSync(text).toString("base64url")}`;
}

/**
 * Asks until the answer is true. The machine may be slow, so nothing waits a fixed time.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} ask
 */
export async function until(what, ask) {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; Date.now() < deadline; ) {
    const answer = await ask();
    if (answer) {
      return answer;
    }
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  assert.fail(`It never came about that ${what}.`);
}

/** Runs in the page. It notes what the toy is told to say, since a canvas's words cannot be read. */
function overhear() {
  window.said = [];
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const { exports } = (await instantiate(...values)).instance;
    /** @type {(address: number, isError: number) => void} */
    const notify = (address, isError) => {
      const bytes = new Uint8Array(exports.memory.buffer, address, 1024);
      window.said.push(new TextDecoder().decode(bytes.slice(0, bytes.indexOf(0))));
      exports.web_notify(address, isError);
    };
    return { instance: { exports: { ...exports, web_notify: notify } } };
  };
}

export class Player {
  /** @type {string[]} Uncaught errors, and requests to anywhere but the page's own host. */
  faults = [];

  /**
   * @param {BrowserContext} context
   * @param {string} address
   */
  static async arrive(context, address) {
    const player = new Player();
    const page = (player.page = await context.newPage());
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    page.on("pageerror", (error) => player.faults.push(error.stack ?? error.message));
    page.on("request", (request) => {
      const url = new URL(request.url());
      if (url.host !== "" && url.host !== new URL(address).host) {
        player.faults.push(`asked for ${url}`);
      }
    });
    await page.addInitScript(overhear);
    player.devTools = await context.newCDPSession(page);
    await page.goto(address);
    await page.evaluate(() => lampblack.ready);
    player.touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
    return player;
  }

  async reload() {
    await this.page.reload();
    await this.page.evaluate(() => lampblack.ready);
  }

  async scene() {
    return JSON.parse(await this.page.evaluate(() => lampblack.scene()));
  }

  /** @param {object} scene */
  open(scene) {
    return this.page.evaluate((text) => lampblack.open(text), JSON.stringify(scene));
  }

  /** @param {RegExp} words */
  hears(words) {
    return until(`the page said ${words}`, async () => {
      return (await this.page.evaluate(() => window.said)).some((line) => words.test(line));
    });
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {...Point} points
   */
  fingers(type, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /**
   * Presses at the first point, goes through the rest and lets go.
   * @param {...Point} points CSS pixels.
   */
  async drag(first, ...rest) {
    const { mouse } = this.page;
    await (this.touch ? this.fingers("touchStart", first) : mouse.move(...first).then(() => mouse.down()));
    for (const point of rest) {
      await (this.touch ? this.fingers("touchMove", point) : mouse.move(...point));
    }
    await (this.touch ? this.fingers("touchEnd") : mouse.up());
  }

  /**
   * Draws a level line, this far below the middle of the page.
   * @param {number} below
   */
  drawLine(below = 0) {
    const [x, y] = this.middle;
    return this.drag(...[-40, -20, 0, 20, 40].map((along) => [x + along, y + below]));
  }

  /** @returns {Point} */
  get middle() {
    const { width, height } = this.page.viewportSize();
    return [width / 2, height / 2];
  }

  /**
   * The sum of red, green and blue there.
   * @param {Point} point
   */
  brightness(point) {
    return this.page.evaluate(([x, y]) => {
      const canvas = document.querySelector("canvas");
      const density = canvas.width / canvas.clientWidth;
      const [red, green, blue] = canvas.getContext("2d").getImageData(x * density, y * density, 1, 1).data;
      return red + green + blue;
    }, point);
  }

  /**
   * Presses the one amber button of a dialog, or this far above it.
   * @param {number} above
   */
  async pressMainButton(above = 0) {
    const [x, y] = await until("a dialog showed", () =>
      this.page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        const { width, height } = canvas;
        const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer);
        const last = pixels.lastIndexOf(0xff6bc4ff);
        const density = width / canvas.clientWidth;
        return last >= 0 && [(last % width) / density - 20, last / width / density - 12];
      }),
    );
    await this.drag([x, y - above]);
  }

  /** @param {() => Promise<unknown>} cause */
  async download(cause) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }
}
