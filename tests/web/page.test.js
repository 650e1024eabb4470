// Plays the built site in headless Chromium. scripts/test-web builds it and runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { inflateRawSync } from "node:zlib";
import { DESKTOP, host, launch, linkFor, PHONE, Player, ROOT, until } from "./browser.js";

const PROGRAM = join(ROOT, "build/lampblack");

const site = await host();
const browser = await launch();
const folder = await mkdtemp(join(tmpdir(), "lampblack-"));
after(async () => {
  await browser.close();
  site.close();
  await rm(folder, { recursive: true });
});

/** A lamp above the middle, and a floor. */
const ROOM = {
  lampblack: 1,
  title: "A room",
  lamps: [{ at: [640, 200], intensity: 2 }],
  strokes: [{ points: [[0, 600], [1280, 600]], fixed: true }],
};

/**
 * A test with a browser profile of its own, in which no page may throw or ask another host.
 * @param {string} name
 * @param {object} device
 * @param {(arrive: (address?: string, afresh?: boolean) => Promise<Player>, context: object) => Promise<void>} play
 */
function playTest(name, device, play) {
  test(name, async () => {
    const options = { ...device, permissions: ["clipboard-read", "clipboard-write"] };
    const contexts = [await browser.newContext(options)];
    /** @type {Player[]} */
    const players = [];
    try {
      await play(async (address = site.address, afresh = false) => {
        const context = afresh ? contexts[contexts.push(await browser.newContext(options)) - 1] : contexts[0];
        players.push(await Player.arrive(context, address));
        return players.at(-1);
      }, contexts[0]);
      assert.deepEqual(players.flatMap((player) => player.faults), []);
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
    }
  });
}

/** @param {Player} player */
async function looseStrokes(player) {
  return (await player.scene()).strokes.filter((stroke) => !stroke.fixed);
}

/** @param {Player} player */
async function copyLink(player) {
  await player.page.keyboard.press("Control+e");
  await player.pressMainButton();
  await player.hears(/Link copied/);
  return player.page.evaluate(() => navigator.clipboard.readText());
}

/**
 * The files that IndexedDB holds, as text, by path.
 * @param {Player} player
 * @returns {Promise<[string, string][]>}
 */
function storedFiles(player) {
  return player.page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("lampblack"));
    const records = await result(database.transaction("files").objectStore("files").getAll());
    return records.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]);
  });
}

/**
 * How many strokes were drawn in each stored drawing of ROOM, such as "1,3".
 * @param {Player} player
 */
async function storedDrawings(player) {
  const drawings = (await storedFiles(player)).filter(([path]) => path.endsWith(".json"));
  return drawings.map(([, text]) => JSON.parse(text).strokes.length - ROOM.strokes.length).sort().join();
}

for (const [means, device] of [["mouse", DESKTOP], ["touch", PHONE]]) {
  playTest(`by ${means}: draw, shadow, fall, reload, share, and open the link afresh`, device, async (arrive) => {
    const player = await arrive();
    const [x, y] = player.middle;
    const floor = y + 150;
    await player.open({
      ...ROOM,
      size: [2 * x, 2 * y],
      lamps: [{ at: [x, y - 120], intensity: 2 }],
      strokes: [{ points: [[0, floor], [2 * x, floor]], fixed: true }],
    });
    await player.page.keyboard.press("Space");
    await until("the lamp shone", async () => (await player.brightness([x, y + 20])) > 400);
    const lit = await player.brightness([x, y + 20]);
    await player.drawLine();
    const [drawn] = await looseStrokes(player);
    assert.ok(Math.abs(drawn.points[0][1] - y) < 2);
    await until("it cast a shadow", async () => (await player.brightness([x, y + 20])) < lit / 2);
    assert.ok((await player.brightness([x, y - 20])) > lit * 0.9);

    await player.page.keyboard.press("Space");
    await until("it fell", async () => (await looseStrokes(player))[0].points[0][1] > floor - 20);
    await until("its shadow went with it", async () => (await player.brightness([x, y + 20])) > lit * 0.9);

    await player.reload();
    assert.equal((await looseStrokes(player)).length, 1);

    const link = await copyLink(player);
    assert.match(link, /\/any\/folder\/#s=[\w-]+$/);
    assert.equal(JSON.parse(inflateRawSync(Buffer.from(link.split("#s=")[1], "base64url"))).title, ROOM.title);
    const friend = await arrive(link, true);
    assert.equal((await friend.scene()).title, ROOM.title);
    assert.equal((await looseStrokes(friend)).length, 1);
  });
}

playTest("poured water outlives a reload, and goes in a link", PHONE, async (arrive) => {
  const player = await arrive(site.address + linkFor(JSON.stringify({ ...ROOM, walls: true })));
  const drops = async (whose) => (await whose.scene()).water?.drops?.length ?? 0;
  await player.page.keyboard.press("w");
  const [x, y] = player.middle;
  await player.fingers("touchStart", [x, y + 100]);
  await until("it poured", async () => (await drops(player)) > 20);
  await player.fingers("touchEnd");
  const poured = await drops(player);
  await player.reload();
  assert.equal(await drops(player), poured);
  assert.equal(await drops(await arrive(await copyLink(player), true)), poured);
});

playTest("a puzzle is won by touch, with sound, and its star is kept", PHONE, async (arrive) => {
  const player = await arrive();
  await player.page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.sounded ||= this.buffer.getChannelData(0).some((sample) => sample !== 0);
      start.call(this, when);
    };
  });
  const [x, y] = player.middle;
  await player.open({
    lampblack: 2,
    title: "A roof",
    size: [2 * x, 2 * y],
    lamps: [{ at: [x, y - 120], intensity: 2 }],
    strokes: [-25, 25].map((side) => ({ points: [[x + side, y + 60], [x + side, y + 200]], fixed: true })),
    sensors: [{ at: [x, y + 100], wants: "dark" }],
    puzzle: { ink: 200, solution: { strokes: [{ points: [[x - 40, y], [x + 40, y]] }] } },
  });
  await player.drawLine();
  await until("it made a sound", () => player.page.evaluate(() => window.sounded));
  const starIsStored = async () => (await storedFiles(player)).some(([path]) => path.endsWith("/progress.json"));
  await until("the star was stored", starIsStored);
  await player.reload();
  assert.ok(await starIsStored());
});

playTest("two fingers zoom the scene, and neither draw nor move the page", PHONE, async (arrive) => {
  const player = await arrive(site.address + linkFor(JSON.stringify({ ...ROOM, gravity: [0, 0] })));
  const length = ({ points }) => Math.abs(points.at(-1)[0] - points[0][0]);
  await player.drawLine(-30);
  const [x, y] = player.middle;
  await player.fingers("touchStart", [x - 30, y], [x + 30, y]);
  await player.fingers("touchMove", [x - 60, y], [x + 60, y]);
  await player.fingers("touchEnd");
  await player.drawLine(30);
  const [first, second, ...others] = await looseStrokes(player);
  assert.ok(Math.abs(length(first) / length(second) - 2) < 0.1);
  assert.deepEqual(others, []);
  assert.deepEqual(await player.page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);
});

playTest("text is typed into a real field, stays text, and Save downloads it", PHONE, async (arrive) => {
  const title = "</title><script>throw 1</script> 影 %s";
  const player = await arrive(site.address + linkFor(JSON.stringify(ROOM)));
  await player.page.keyboard.press("Control+Shift+s");
  assert.equal(await player.page.inputValue("input:focus"), ROOM.title);
  await player.page.keyboard.insertText(title);
  const saved = await player.download(() => player.pressMainButton());
  assert.equal(JSON.parse(saved.bytes).title, title);
  assert.equal(await player.page.title(), `${title} - Lampblack`);
  assert.equal(await player.page.locator("input:focus").count(), 0);
});

playTest("a bad link gets a message and the opening scene", DESKTOP, async (arrive) => {
  const opening = JSON.parse(await readFile(join(ROOT, "assets/scenes/opening.json")));
  for (const [link, message] of [
    ["#s=***", /damaged/],
    [linkFor(JSON.stringify(ROOM)).slice(0, -12), /cut short/],
    [linkFor('{"lampblack": 1, "strokes": [{"points": 3}]}'), /strokes\[0\]\.points/],
    [linkFor(Buffer.alloc(200 << 20, " ")), /limit of 64 MB/],
  ]) {
    const player = await arrive(site.address + link);
    await player.hears(message);
    assert.equal((await player.scene()).caption, opening.caption);
    await assert.rejects(player.open({ lampblack: 1, size: "large" }), /text: size: /);
    await player.page.close();
  }
});

playTest("work outlives a closed tab, a second tab and a link", DESKTOP, async (arrive) => {
  const titled = (title) => JSON.stringify({ ...ROOM, title });
  const first = await arrive(site.address + linkFor(titled("First")));
  const second = await arrive(site.address + linkFor(titled("Second")));
  await Promise.all([first.drawLine(), second.drawLine()]);
  await second.drawLine(-60);
  await Promise.all([first.reload(), second.reload()]);
  assert.deepEqual([(await first.scene()).title, (await looseStrokes(first)).length], ["First", 1]);
  assert.deepEqual([(await second.scene()).title, (await looseStrokes(second)).length], ["Second", 2]);

  await first.drawLine(-60);
  await first.drawLine(-90);
  // Chromium gives a closing page only a moment, which on a busy machine may be no time at all.
  await until("it was stored", async () => (await storedDrawings(first)) === "2,3");
  await first.page.close();
  await until("the closed tab let go of its drawing", () =>
    second.page.evaluate(async () => (await navigator.locks.query()).held.length === 1),
  );
  const third = await arrive();
  assert.deepEqual([(await third.scene()).title, (await looseStrokes(third)).length], ["First", 3]);

  await third.page.evaluate((link) => (location.hash = link), linkFor(titled("First")));
  await until("the link opened", async () => (await looseStrokes(third)).length === 0);
  await third.drawLine();
  await until("all three drawings were stored", async () => (await storedDrawings(third)) === "1,2,3");
});

playTest("a stroke outlives a reload even if the database drops the last write", DESKTOP, async (arrive) => {
  const player = await arrive(site.address + linkFor(JSON.stringify(ROOM)));
  await player.drawLine();
  await until("it was stored", async () => (await storedFiles(player)).length === 2);
  await player.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {};
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {} });
  });
  await player.drawLine(-60);
  await player.reload();
  assert.equal((await looseStrokes(player)).length, 2);
  await until("the older version went", async () => (await storedFiles(player)).length === 2);
});

playTest("stars and challenges that two tabs stored at once are merged", DESKTOP, async (arrive) => {
  const player = await arrive(site.address + linkFor(JSON.stringify(ROOM)));
  const puzzles = ["parasol", "éclipse"].map((name) => ({ name, stars: 2, ink: 40, met: ["one_stroke"] }));
  const halves = puzzles.map((win) => JSON.stringify({ lampblack_progress: 2, puzzles: [win] }));
  await player.page.evaluate(async (texts) => {
    const opening = indexedDB.open("lampblack");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("files", "readwrite");
    texts.forEach((text, i) => {
      const bytes = new TextEncoder().encode(text);
      const version = { key: `${i}`, replaces: [], path: "/player/progress.json", modified: i, bytes };
      transaction.objectStore("files").put(version);
    });
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, halves);
  await player.reload();
  await until("there was one file", async () => (await storedFiles(player)).length === 1);
  assert.deepEqual(new Set(JSON.parse((await storedFiles(player))[0][1]).puzzles), new Set(puzzles));
});

playTest("with storage full it says so, and plays on", DESKTOP, async (arrive, context) => {
  const devTools = await context.newCDPSession(await context.newPage());
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize: 1 });
  const player = await arrive(site.address + linkFor(JSON.stringify(ROOM)));
  await player.drawLine();
  await player.hears(/storage is full/);
  await player.drawLine(20);
  assert.equal((await looseStrokes(player)).length, 2);
});

playTest("with storage forbidden it says so, and plays on", DESKTOP, async (arrive, context) => {
  await context.addInitScript(() => {
    for (const name of ["indexedDB", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  const player = await arrive(site.address + linkFor(JSON.stringify(ROOM)));
  await player.hears(/storage is not available/);
  await player.drawLine();
  assert.equal((await looseStrokes(player)).length, 1);
});

playTest("it can be installed, and opens again with its host gone", PHONE, async (arrive) => {
  const own = await host();
  const player = await arrive(own.address + linkFor(JSON.stringify(ROOM))).catch((error) => {
    own.close();
    throw error;
  });
  await player.page.evaluate(() => navigator.serviceWorker.ready);
  const { installabilityErrors } = await player.devTools.send("Page.getInstallabilityErrors");
  own.close();
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const later = await arrive(`${own.address}index.html${linkFor(JSON.stringify(ROOM))}`);
  assert.equal((await later.scene()).title, ROOM.title);
});

playTest("files open by drop and by picker", DESKTOP, async (arrive) => {
  const player = await arrive();
  const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="321" height="200"><circle r="9" cx="50"/></svg>';
  const dataTransfer = await player.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dot.svg"));
    return transfer;
  }, drawing);
  await player.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await until("the SVG opened", async () => (await player.scene()).size?.[0] === 321);

  const pack = join(ROOT, "tests/data/formats/pack.npz");
  const converted = execFileSync(PROGRAM, ["simulate", pack], { stdio: "pipe" });
  await player.page.setInputFiles("#picker", pack);
  await until("the pack was kept", async () => (await storedFiles(player)).some(([path]) => /pack.npz/.test(path)));
  assert.equal((await player.scene()).title, JSON.parse(converted).title);
});

playTest("a picture and a GIF download while frames go on, and then it rests", DESKTOP, async (arrive) => {
  const player = await arrive(site.address + linkFor(JSON.stringify(ROOM)));
  await player.page.evaluate(() => {
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (frame) => (window.frameCount++, request(frame));
  });
  const frameCount = () => player.page.evaluate(() => window.frameCount);
  await player.drawLine();
  await until("it fell", async () => (await looseStrokes(player))[0].points[0][1] > 580);
  const picture = await player.download(() => player.page.keyboard.press("F12"));
  assert.deepEqual([picture.name, picture.bytes.toString("latin1", 1, 4)], ["a-room.png", "PNG"]);

  const before = await frameCount();
  const gif = await player.download(() => player.page.keyboard.press("g"));
  assert.deepEqual([gif.bytes.toString("latin1", 0, 6), gif.bytes.at(-1)], ["GIF89a", 0x3b]);
  assert.ok((await frameCount()) > before + 5);

  await until("it asked for no more frames", async () => {
    const count = await frameCount();
    await player.page.waitForTimeout(1000);
    return count === (await frameCount());
  });
});

playTest("a page from the command, and one saved from that, play from disk", DESKTOP, async (arrive) => {
  const [first, second] = [join(folder, "first.html"), join(folder, "second.html")];
  const cave = join(ROOT, "assets/scenes/cave.json");
  execFileSync(PROGRAM, ["share", cave, "-o", first]);
  const player = await arrive(pathToFileURL(first).href);
  const { title, pictures } = await player.scene();
  assert.equal(title, JSON.parse(await readFile(cave)).title);
  assert.ok(pictures.lit);

  await player.page.keyboard.press("Control+e");
  await writeFile(second, (await player.download(() => player.pressMainButton(50))).bytes);
  const friend = await arrive(pathToFileURL(second).href, true);
  assert.equal((await friend.scene()).title, title);
  assert.ok((await readFile(second)).length < (await readFile(first)).length * 1.05);
});
