// The page's one way into Python: start it, and get the bridge.

import { isTooOld, OLDEST } from "./browsers.js";
import { download, downloadAll } from "./files.js";
import { loadPyScript, startInWorker, startOnMainThread } from "./pyscript.js";
import { unlessSilent } from "./watchdog.js";
import * as wording from "./wording.js";

/** @typedef {(eventJson: string) => Promise<string>} Bridge */

/** The part of the progress bar that stands for downloading; the rest is Python starting. */
const DOWNLOAD_SHARE = 0.9;
/** Python works in slices of a fraction of a second, and a worker that is killed sends no event. */
const SECONDS_TO_ANSWER = 20;

/**
 * Start Python in a worker, or on the main thread where that fails. `?python=main` skips the worker.
 * Rejects with a message that is fit to show to a player.
 * @param {{onProgress?: (fraction: number) => void, onDeath?: (error: Error) => void}} listeners
 * @returns {Promise<Bridge>}
 */
export async function startPython({ onProgress = () => {}, onDeath = () => {} } = {}) {
  if (isTooOld()) throw new Error(wording.tooOld(OLDEST));
  if (typeof WebAssembly !== "object") throw new Error(wording.NO_WEBASSEMBLY);
  const files = downloadAll((fraction) => onProgress(fraction * DOWNLOAD_SHARE));
  const [bridge] = await Promise.all([start(files, onDeath), files.all]);
  onProgress(1);
  return bridge;
}

/**
 * Fetch one of the package's data files.
 * @param {string} name its path in the package, such as `games/turning_points/ai/tables/2-square-4.bin`
 * @returns {Promise<string>} its content in base64
 */
export async function fetchData(name) {
  const reader = new FileReader();
  reader.readAsDataURL(await download(name));
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
  });
}

/**
 * @param {import("./files.js").Downloads} files
 * @param {(error: Error) => void} onDeath
 * @returns {Promise<Bridge>}
 */
async function start(files, onDeath) {
  const page = document.documentElement;
  try {
    const pyscript = await loadPyScript(files);
    if (workerMayStart()) {
      try {
        const bridge = watched(await startInWorker(pyscript, files), onDeath);
        page.dataset.python = "worker";
        return bridge;
      } catch (error) {
        console.warn("Python did not start in a worker.", error);
      }
    }
    const bridge = await startOnMainThread(pyscript, files);
    page.dataset.python = "main";
    return bridge;
  } catch (cause) {
    await files.all; // A file that did not arrive is the better explanation.
    throw new Error(wording.notStarted(lastLine(cause)), { cause });
  }
}

/** A module worker needs a real origin, and does not see the import map that the single file relies on. */
function workerMayStart() {
  const refused = new URLSearchParams(location.search).get("python") === "main";
  return !refused && origin !== "null" && !("single" in document.documentElement.dataset);
}

/**
 * @param {Bridge} bridge
 * @param {(error: Error) => void} onDeath
 * @returns {Bridge}
 */
function watched(bridge, onDeath) {
  /** @type {Error | undefined} */
  let death;
  const pronounceDead = () => {
    if (!death) {
      death = new Error(wording.DEAD_WORKER);
      onDeath(death);
    }
    return death;
  };
  return (event) =>
    death ? Promise.reject(death) : unlessSilent(bridge(event), SECONDS_TO_ANSWER, pronounceDead);
}

/**
 * A Python traceback names its cause at the end.
 * @param {unknown} error
 */
function lastLine(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.trim().replace(/.*\n/s, "");
}
