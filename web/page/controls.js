// Turns buttons and forms into events. The markup says which: data-do, data-submit and so on.

import { byId, root, within } from "./dom.js";
import { dropStrayTaps } from "./double-tap.js";
import { readFile } from "./files.js";

/** @typedef {import("./bridge.js").Send} Send */

/** @param {Send} send */
export function watchControls(send) {
  dropStrayTaps();
  watchClicks(send);
  watchForms(send);
  watchScores(send);
  // Python decides whether its dialogs are open. These events don't bubble.
  for (const name of ["cancel", "close"]) {
    const close = (/** @type {Event} */ event) => {
      if (!(event.target instanceof HTMLDialogElement) || !within(event, "#screen")) return;
      event.preventDefault();
      send({ type: "dialog", value: "" });
    };
    document.addEventListener(name, close, true);
  }
}

/** @param {Send} send */
function watchClicks(send) {
  /** @type {EventTarget | null} */
  let pressed = null;
  document.addEventListener("pointerdown", (event) => {
    pressed = event.target;
  });
  document.addEventListener("click", (event) => {
    // Only the backdrop is the dialog itself. Selecting text may also end there, and must not close it.
    if (event.target instanceof HTMLDialogElement && pressed === event.target) event.target.close();
    const control = within(event, "[data-do], [data-help], [data-share], [data-copy]");
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    const { do: type, value = "", help, share, copy } = control.dataset;
    if (help) /** @type {HTMLDialogElement} */ (byId(`help-${help}`)).showModal();
    if (share || copy) pass(share ?? copy ?? "", Boolean(share), send);
    if (!type) return;
    if (root.dataset.state === "loading") {
      document.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
      control.setAttribute("aria-busy", "true");
    }
    send({ type, value });
  });
}

/**
 * Browsers allow sharing and copying only straight from a click, so this can't go by way of Python.
 * @param {string} text
 * @param {boolean} useSheet
 * @param {Send} send
 */
async function pass(text, useSheet, send) {
  const report = (/** @type {string} */ how) => send({ type: "sent", how, text });
  if (useSheet && navigator.share) {
    try {
      await navigator.share(text.includes("://") ? { url: text } : { text });
      return report("shared");
    } catch (error) {
      const stillSharingOrCancelled = ["AbortError", "InvalidStateError"];
      if (error instanceof DOMException && stillSharingOrCancelled.includes(error.name)) return;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    report("copied");
  } catch {
    report("failed");
  }
}

/** @param {Send} send */
function watchForms(send) {
  const fieldsOf = (/** @type {HTMLElement} */ form) =>
    Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (form)));
  document.addEventListener("submit", (event) => {
    const form = within(event, "[data-submit]");
    if (!form) return;
    event.preventDefault();
    send({ type: form.dataset.submit ?? "", fields: fieldsOf(form) });
  });
  document.addEventListener("change", async (event) => {
    const form = within(event, "[data-live]");
    const toggle = within(event, "[data-toggle]");
    const picker = /** @type {HTMLInputElement | null} */ (within(event, "#list-file"));
    if (form) send({ type: "edit", fields: fieldsOf(form) });
    if (toggle) send({ type: "toggle", value: toggle.dataset.toggle });
    if (picker?.files?.[0]) {
      send({ type: "import-list", content: await readFile(picker.files[0]) });
      picker.value = "";
    }
  });
}

/** @param {Send} send */
function watchScores(send) {
  let pointedAt = "";
  const look = (/** @type {Event} */ event) => {
    const value = within(event, "[data-point]")?.dataset.value ?? "";
    if (value !== pointedAt) send({ type: "spotlight", value });
    pointedAt = value;
  };
  document.addEventListener("pointerover", look);
  document.addEventListener("focusin", look);
}
