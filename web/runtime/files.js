// Downloads the runtime. The page does this itself, so that everything travels at once, progress is real,
// and a failure has a name.

import { unlessSilent } from "./watchdog.js";

/**
 * @typedef {object} Listing what the build says about a file
 * @property {string} url
 * @property {number} size in bytes, once decompressed
 * @property {boolean} packed it comes compressed with zlib
 *
 * @typedef {object} Parts what interpreter.js needs
 * @property {Blob} script
 * @property {Blob | string} wasm the file, or its address in the offline cache
 * @property {Blob} libraries
 * @property {Blob} app
 *
 * @typedef {object} Downloads
 * @property {Promise<Blob>} pyscript comes early, so that the worker starts while the rest is on its way
 * @property {Promise<Parts>} all settles once everything is here
 */

const START_FILES = [
  "pyscript.js",
  "interpreter.js",
  "pyodide.js",
  "libraries.zip",
  "app.zip",
  "pyodide.wasm",
];
const SECONDS_WITHOUT_A_BYTE = 30;

/** Over all downloads: on a slow line one file may wait a long time for the others. */
let bytesReceived = 0;
/** @type {Record<string, Listing> | undefined} */
let listings;

/** @param {string} name */
export function listing(name) {
  listings ??= JSON.parse(document.getElementById("runtime-files")?.textContent ?? "{}");
  const found = listings?.[name];
  if (!found) throw new Error(`This copy of the games has no file called ${name}.`);
  return found;
}

/**
 * Start downloading everything that Python needs in order to start.
 * @param {(fraction: number) => void} onProgress
 * @returns {Downloads}
 */
export function downloadAll(onProgress) {
  const total = START_FILES.reduce((sum, name) => sum + listing(name).size, 0);
  const onBytes = () => onProgress(Math.min(1, bytesReceived / total));
  const get = (/** @type {string} */ name) => download(name, onBytes);
  const pyscript = get("pyscript.js");
  const all = Promise.all([
    addressIfKept("pyodide.wasm").then(async (address) => address ?? get("pyodide.wasm")),
    get("pyodide.js"),
    get("libraries.zip"),
    get("app.zip"),
    get("interpreter.js"), // Only to learn what is wrong with it, if anything: PyScript imports it by address.
    pyscript,
  ]);
  return { pyscript, all: all.then(([wasm, script, libraries, app]) => ({ wasm, script, libraries, app })) };
}

/**
 * WebAssembly that is compiled straight from the offline cache needs no copying, and the browser keeps its
 * machine code for the next visit.
 * @param {string} name
 */
async function addressIfKept(name) {
  const { url, size } = listing(name);
  try {
    const kept = navigator.serviceWorker.controller && (await caches.match(url));
    if (kept?.headers.get("Content-Type") !== "application/wasm") return undefined;
    bytesReceived += size;
    return new URL(url, document.baseURI).href;
  } catch {
    return undefined; // Plain http, or storage is denied.
  }
}

/**
 * @param {string} name
 * @param {() => void} [onBytes]
 * @returns {Promise<Blob>}
 */
export function download(name, onBytes = () => {}) {
  // What went wrong may be sitting in the browser's cache, where Retry would find it again.
  const work = fetchWhole(name, "default", onBytes).catch(() => fetchWhole(name, "reload", onBytes));
  const dead = () => new Error(`The connection has gone dead while loading ${name}.`);
  return unlessSilent(work, SECONDS_WITHOUT_A_BYTE, dead, () => bytesReceived);
}

/**
 * @param {string} name
 * @param {RequestCache} cache
 * @param {() => void} onBytes
 */
async function fetchWhole(name, cache, onBytes) {
  const { url, size, packed } = listing(name);
  const response = await fetch(url, { cache }).catch(() => {
    throw unreachable(name);
  });
  if (!response.ok || !response.body) {
    const trouble = response.status === 404 ? "is missing from the site" : "was refused by the site";
    throw new Error(`The file ${name} ${trouble} (HTTP ${response.status}).`);
  }
  // The other files are handed on as blobs, whose types are ours to give.
  if (name === "interpreter.js" && !packed) checkScriptType(name, response);

  const body = packed ? response.body.pipeThrough(new DecompressionStream("deflate")) : response.body;
  const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
  // The browser gathers the blob off this thread. Copying 10 MB into one here would freeze the page.
  const counted = new Response(body.pipeThrough(counter(onBytes)), { headers: { "Content-Type": type } });
  const blob = await counted.blob().catch(() => {
    throw new Error(`The file ${name} is cut short or damaged.`);
  });
  if (blob.size !== size) {
    throw new Error(`The file ${name} is cut short or damaged: ${blob.size} bytes came instead of ${size}.`);
  }
  return blob;
}

/** @param {() => void} onBytes */
function counter(onBytes) {
  return new TransformStream({
    transform(chunk, next) {
      bytesReceived += chunk.length;
      onBytes();
      next.enqueue(chunk);
    },
  });
}

/**
 * @param {string} name
 * @param {Response} response
 */
function checkScriptType(name, response) {
  const type = response.headers.get("Content-Type") ?? "none";
  if (!/(java|ecma)script/i.test(type)) {
    throw new Error(`The site sends ${name} with the wrong MIME type: ${type} instead of text/javascript.`);
  }
}

/** @param {string} name */
function unreachable(name) {
  if (location.protocol === "file:") {
    return new Error("This page needs a web server. To play from a file, open pyramid-games.html.");
  }
  if (origin === "null") {
    return new Error("This frame is sandboxed, and the site does not let such frames load the games.");
  }
  return new Error(`The file ${name} could not be loaded: there is no connection to the site.`);
}
