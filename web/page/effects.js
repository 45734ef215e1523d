// Does what Python asks of the browser.

import { fetchData } from "../runtime/python.js";
import { byId } from "./dom.js";
import { download, printSheet, toPng } from "./files.js";
import { writeStorage } from "./storage.js";

/**
 * @typedef {import("./bridge.js").Effect} Effect
 * @typedef {import("./bridge.js").Send} Send
 */

let update = () => location.reload();
let saving = true;

/** @param {() => void} apply switches to the version that is waiting */
export function onUpdate(apply) {
  update = apply;
}

/** @type {Record<string, (effect: Effect, send: Send) => unknown>} */
const EFFECTS = {
  address({ code, push }) {
    const url = new URL(location.href);
    url.hash = code;
    if (url.href !== location.href) history[push ? "pushState" : "replaceState"](null, "", url);
  },
  store({ changes }, send) {
    const works = writeStorage(changes);
    if (!(works && saving)) send({ type: "saving", works });
    saving = works;
  },
  async fetch({ name }, send) {
    send({ type: "fetched", name, content: await fetchData(name).catch(() => null) });
  },
  clear({ id }) {
    /** @type {HTMLInputElement | null} */ (document.getElementById(id))?.form?.reset();
  },
  select: ({ id }) => /** @type {HTMLTextAreaElement} */ (byId(id)).select(),
  download: ({ name, kind, text }) => download(name, new Blob([text], { type: kind })),
  png: async ({ name, svg }) => download(name, await toPng(svg)),
  print: ({ svg }) => printSheet(svg),
  update: () => update(),
  log: ({ text }) => console.error(text),
};

/**
 * @param {Effect} effect
 * @param {Send} send
 */
export async function carryOut(effect, send) {
  try {
    await EFFECTS[effect.type]?.(effect, send);
  } catch (error) {
    send({ type: "problem", text: `The browser refused: ${error instanceof Error ? error.message : error}` });
  }
}
