// Patches Python's markup into the page, keeping focus, typing and running transitions.

import { Idiomorph } from "idiomorph";
import { byId, embedded, root } from "./dom.js";

const FIELDS = "select, option, input, textarea";

/** @type {Element | null} what had the focus before a dialog opened */
let opener = null;

// The board gets the focus unasked, so it shows its ring only to those who are using a keyboard.
for (const name of ["keydown", "pointerdown"]) {
  addEventListener(name, () => root.toggleAttribute("data-keyboard", name === "keydown"));
}

/** @type {WeakMap<Node, string>} each element's markup as Python last wrote it */
const written = new WeakMap();

/** @param {Node} node */
function remember(node) {
  if (!(node instanceof HTMLElement)) return;
  written.set(node, node.outerHTML);
  for (const child of node.children) remember(child);
}

remember(byId("screen"));

/** @param {string} markup */
export function redraw(markup) {
  const { screen: screenBefore, game: gameBefore } = byId("screen").dataset;
  const moveBefore = currentMove();
  const focused = document.activeElement;
  Idiomorph.morph(byId("screen"), markup, {
    callbacks: { beforeNodeMorphed: differs, afterNodeAdded: remember, beforeAttributeUpdated: mayChange },
  });
  // Whatever hid the screen while loading must go before anything in it can take the focus.
  root.dataset.drawn = "";
  if (gameBefore === undefined) document.querySelector("#home [aria-busy]")?.removeAttribute("aria-busy");

  const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("#screen dialog"));
  const { screen, game } = byId("screen").dataset;
  const newScreen = screen !== screenBefore || game !== gameBefore;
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
  if (move && (move !== moveBefore || newScreen)) reveal(move);
  // On a phone the list is below the board, so a move that is picked there would be shown out of sight.
  const boardIsCut = () => (document.getElementById("stage")?.getBoundingClientRect().top ?? 0) < 0;
  if (move !== moveBefore && !embedded && !focused?.matches(FIELDS) && boardIsCut()) scrollTo(0, 0);
}

/**
 * Skipping what is unchanged is most of a redraw's speed. Text is compared with what Python last wrote, and
 * not with the page, where a browser may have translated it. A field's value can differ from their markup.
 * @param {Node} old
 * @param {Node} fresh
 */
function differs(old, fresh) {
  if (!(fresh instanceof HTMLElement)) return !old.isEqualNode(fresh);
  const [before, now] = [written.get(old), fresh.outerHTML];
  written.set(old, now);
  return before !== now || fresh.matches(FIELDS) || Boolean(fresh.querySelector(FIELDS));
}

/** @param {string} attribute whether a dialog is open is for the browser to say */
function mayChange(attribute) {
  return attribute !== "open";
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
