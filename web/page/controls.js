// Turns buttons and forms into events. The markup says which: `data-do` and `data-with`.

import { byId, root, within } from "./dom.js";
import { dropStrayTaps } from "./double-tap.js";
import { readText } from "./files.js";

/** @typedef {import("./bridge.js").Send} Send */

/** Text that is being written is sent, and so saved, at most so many milliseconds after each key. */
const WRITING_DELAY = 400;

/** @param {Send} send */
export function watchControls(send) {
  dropStrayTaps();
  watchWriting(send);
  watchClicks(send);
  watchForms(send);
  watchScores(send);
  // Python decides whether its dialogs are open. These events don't bubble.
  for (const name of ["cancel", "close"]) {
    const close = (/** @type {Event} */ event) => {
      if (!(event.target instanceof HTMLDialogElement) || !within(event, "#screen")) return;
      event.preventDefault();
      send({ type: "close-dialog", discard: false });
    };
    document.addEventListener(name, close, true);
  }
}

/**
 * Python wrote these attributes from an event, so they need no checking here.
 * @param {HTMLElement} control
 * @returns {import("./bridge.js").PageEvent}
 */
function eventOf({ dataset }) {
  return { type: dataset.do, ...JSON.parse(dataset.with ?? "{}") };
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
    const control = within(event, "[data-do]:not(input, textarea), [data-help], [data-share], [data-copy]");
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    const { help, share, copy, message, sends = "" } = control.dataset;
    if (help) /** @type {HTMLDialogElement} */ (byId(`help-${help}`)).showModal();
    else if (share) pass({ message, link: share, sends }, send);
    else if (copy) pass({ link: copy, sends }, send);
    else press(control, send);
    // After a click the keys belong to the board again. Someone who came by Tab keeps their place.
    if (event.detail && !help && !control.closest("dialog")) {
      document.getElementById("board")?.focus({ preventScroll: true });
    }
  });
}

/**
 * @param {HTMLElement} control
 * @param {Send} send
 */
function press(control, send) {
  if (root.dataset.state === "loading") {
    document.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    control.setAttribute("aria-busy", "true");
  }
  send(eventOf(control));
}

/**
 * Browsers allow sharing and copying only straight from a click, so this can't go by way of Python.
 * @param {{message?: string, link: string, sends: string}} what without a message, the link is only copied
 * @param {Send} send
 */
async function pass({ message, link, sends }, send) {
  const text = message ? `${message} ${link}` : link;
  if (message && navigator.share) {
    try {
      await navigator.share(link.includes("://") ? { text: message, url: link } : { text });
      return send({ type: "passed", how: "shared", text, sends });
    } catch (error) {
      const stillSharingOrCancelled = ["AbortError", "InvalidStateError"];
      if (error instanceof DOMException && stillSharingOrCancelled.includes(error.name)) return;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    send({ type: "passed", how: "copied", text, sends });
  } catch {
    send({ type: "passed", how: "failed", text, sends });
  }
}

/**
 * In some forms one field adjusts others. Those send only what was changed, as the rest may be out of date.
 * @param {HTMLElement} form
 * @param {string} [changed] a field's name
 */
function fieldsOf(form, changed) {
  const entries = [...new FormData(/** @type {HTMLFormElement} */ (form))];
  const sent = entries.filter(([name]) => form.dataset.live !== "changes" || name === changed);
  return Object.fromEntries(sent.map(([name, value]) => [name, String(value)]));
}

/** @param {Send} send */
function watchForms(send) {
  document.addEventListener("submit", (event) => {
    const form = within(event, "#screen form");
    if (!form) return;
    event.preventDefault();
    const fields = fieldsOf(form);
    send(form.id === "typing" ? { type: "typed", text: fields.text } : { type: "submit", fields });
  });
  document.addEventListener("input", (event) => {
    const form = within(event, "[data-live]");
    const { name } = /** @type {HTMLInputElement} */ (event.target);
    if (form) send({ type: "edit", fields: fieldsOf(form, name) });
  });
  document.addEventListener("change", async (event) => {
    const choice = within(event, "input[type][data-do]");
    const picker = /** @type {HTMLInputElement | null} */ (within(event, "#list-file"));
    if (choice) send(eventOf(choice));
    const file = picker?.files?.[0];
    if (picker && file) {
      const text = file.size > Number(picker.dataset.limit) ? "" : await readText(file);
      send({ type: "load-list", text, size: file.size });
      picker.value = "";
    }
  });
  // Enter would otherwise send a form that is only half filled in.
  document.addEventListener("keydown", (event) => {
    const box = /** @type {HTMLInputElement | null} */ (within(event, '[enterkeyhint="next"]'));
    if (!box?.form || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const stops = [...box.form.querySelectorAll('[enterkeyhint="next"], .primary')];
    /** @type {HTMLElement} */ (stops[stops.indexOf(box) + 1]).focus();
  });
}

/** @param {Send} send */
function watchWriting(send) {
  /** @type {import("./bridge.js").PageEvent | null} */
  let unsent = null;
  const flush = () => {
    if (unsent) send(unsent);
    unsent = null;
  };
  document.addEventListener("input", (event) => {
    const box = /** @type {HTMLInputElement | null} */ (within(event, '[data-do="write"]'));
    if (!box) return;
    if (!unsent) setTimeout(flush, WRITING_DELAY);
    unsent = Object.assign(eventOf(box), { text: box.value });
  });
  for (const name of ["pointerdown", "focusout", "visibilitychange"])
    document.addEventListener(name, flush, true);
}

/** @param {Send} send */
function watchScores(send) {
  /** @type {HTMLElement | null} */
  let pointedAt = null;
  const look = (/** @type {Event} */ event) => {
    const score = within(event, "[data-point]");
    // A press on a score hands the focus to the board, which must not put out its spotlight.
    if (score === pointedAt || (event.type === "focusin" && within(event, "#board"))) return;
    send(score ? eventOf(score) : { type: "spotlight", seat: null });
    pointedAt = score;
  };
  document.addEventListener("pointerover", look);
  document.addEventListener("focusin", look);
}
