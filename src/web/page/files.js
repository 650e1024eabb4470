// Files coming in, by picker, drop or link, and going out as downloads.

import { fromBase64, toBase64Url } from "./bytes.js";
import { PLAYER_FOLDER } from "./storage.js";

/** @import { Core } from "./core.js" */
/** @import { Storage } from "./storage.js" */

/** @typedef {{ name: string, bytes: Uint8Array }} NamedBytes */

const LINK_PREFIX = "#s=";

/** @type {Record<string, string>} */
const TYPES = { json: "application/json", png: "image/png", gif: "image/gif", html: "text/html" };

/**
 * FNV-1a, so that pictures which are opened again go to the same folder and are kept once.
 * @param {NamedBytes[]} files
 */
function hashOf(files) {
  let hash = 0x811c9dc5;
  files.forEach(({ bytes }) => bytes.forEach((byte) => (hash = Math.imul(hash ^ byte, 0x01000193))));
  return (hash >>> 0).toString(16);
}

/**
 * Opens the first scene among these files. The pictures among them are kept, since it may name them.
 * A picture by itself becomes the backdrop.
 * @param {Core} core
 * @param {Storage} storage
 * @param {NamedBytes[]} files
 */
export function openFiles(core, storage, files) {
  const pictures = files.filter(({ name }) => /\.png$/i.test(name));
  const scene = files.find((file) => !pictures.includes(file));
  if (!scene) {
    const path = storage.place(`/tmp/${pictures[0].name}`, pictures[0].bytes);
    core.call("open_path", path);
    core.files.unlink(path);
    return;
  }
  const examples = core.files.cwd();
  if (pictures.length > 0) {
    const folder = `${PLAYER_FOLDER}/pictures/${hashOf(pictures)}`;
    pictures.forEach(({ name, bytes }) => storage.place(`${folder}/${name}`, bytes));
    core.files.chdir(folder);
  }
  const failure = core.text("open", scene.name, scene.bytes);
  core.files.chdir(examples);
  if (failure !== null) {
    core.warn(failure);
  } else if (/\.npz$/i.test(scene.name)) {
    // Among the player's own scenes, a pack has all its levels listed.
    core.call("open_path", storage.place(`${PLAYER_FOLDER}/scenes/${scene.name}`, scene.bytes));
  }
}

/**
 * @param {Core} core
 * @param {Storage} storage
 * @param {File[]} chosen
 */
export async function openChosen(core, storage, chosen) {
  const enoughToRefuse = core.call("file_limit") + 1;
  /** @type {NamedBytes[]} */
  const files = [];
  for (const file of chosen) {
    try {
      files.push({ name: file.name, bytes: new Uint8Array(await file.slice(0, enoughToRefuse).arrayBuffer()) });
    } catch {
      core.warn(`${file.name}: cannot read: it is a folder, or the browser may not open it`);
      return;
    }
  }
  if (files.length > 0) {
    openFiles(core, storage, files);
  }
}

export function addressHasLink() {
  return location.hash.startsWith(LINK_PREFIX);
}

/** @param {Core} core */
export function openLink(core) {
  let deflated;
  try {
    deflated = fromBase64(decodeURIComponent(location.hash.slice(LINK_PREFIX.length)));
  } catch {
    core.warn("The link: damaged or cut short, so it cannot be unpacked");
    return false;
  }
  const failure = core.text("open_link", deflated);
  if (failure !== null) {
    core.warn(failure);
  }
  return failure === null;
}

/** @param {Uint8Array} deflated */
export function linkTo(deflated) {
  return location.href.replace(/#.*/, "") + LINK_PREFIX + toBase64Url(deflated);
}

/**
 * @param {Core} core
 * @param {string} path
 */
export function download(core, path) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const type = TYPES[name.slice(name.lastIndexOf(".") + 1)];
  const href = URL.createObjectURL(new Blob([core.files.readFile(path)], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (!path.startsWith(PLAYER_FOLDER)) {
    core.files.unlink(path);
  }
}
