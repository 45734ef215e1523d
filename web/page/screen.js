// Patches Python's markup into the page, keeping focus, typing and running transitions.

import { Idiomorph } from "idiomorph";
import { byId, embedded, root } from "./dom.js";

const TYPED_INTO = "input:not([type]), textarea:not([readonly])";

/** @type {Element | null} what had the focus before a dialog opened */
let opener = null;

// The board gets the focus unasked, so it shows its ring only to those who are using a keyboard.
for (const name of ["keydown", "pointerdown"]) {
  addEventListener(name, () => root.toggleAttribute("data-keyboard", name === "keydown"));
}

/** @param {string} markup */
export function redraw(markup) {
  const screenBefore = byId("screen").dataset.screen;
  const moveBefore = currentMove();
  const focused = document.activeElement;
  Idiomorph.morph(byId("screen"), markup, {
    callbacks: { beforeNodeMorphed: differs, beforeAttributeUpdated: mayChange },
  });
  // Whatever hid the screen while loading must go before anything in it can take the focus.
  root.dataset.drawn = "";

  const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("#screen dialog"));
  const newScreen = byId("screen").dataset.screen !== screenBefore;
  if (newScreen) scrollTo(0, 0);
  if (dialog && !dialog.open) {
    opener ??= focused;
    dialog.showModal();
  } else if (!dialog) {
    const lost = focused !== document.body && !focused?.isConnected;
    if (lost || (newScreen && !embedded)) refocus(newScreen ? null : opener);
    opener = null;
  }
  const move = currentMove();
  if (move && move !== moveBefore) reveal(move);
}

/**
 * Skipping what is equal is most of a redraw's speed. A dialog's fields can differ from their markup.
 * @param {Node} old
 * @param {Node} fresh
 */
function differs(old, fresh) {
  return !old.isEqualNode(fresh) || Boolean(old.parentElement?.closest("dialog"));
}

/**
 * The browser owns a dialog's being open, and the person owns what they are typing.
 * @param {string} attribute
 * @param {Element} element
 */
function mayChange(attribute, element) {
  return attribute !== "open" && !(attribute === "value" && element.matches(TYPED_INTO));
}

/** @param {Element | null} preferred */
function refocus(preferred) {
  if (embedded && !document.hasFocus()) return;
  const usable = preferred?.isConnected && preferred !== document.body;
  const target = usable
    ? preferred
    : (document.getElementById("board") ?? document.getElementById("heading"));
  /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll: true });
}

function currentMove() {
  return /** @type {HTMLElement | null} */ (document.querySelector("#move-list [aria-current]"));
}

/**
 * Scrolls the move list alone. `scrollIntoView` would move the page as well.
 * @param {HTMLElement} move
 */
function reveal(move) {
  const list = byId("move-list");
  list.scrollTop = move.offsetTop - list.clientHeight / 2;
}
