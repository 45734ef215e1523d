// Turns a mouse, a finger or a keyboard on the board into events, in the picture's own coordinates.

import { within } from "./dom.js";

/** @typedef {import("./bridge.js").Send} Send */

/** In CSS pixels: how far a finger may slip and still have tapped, and how much it hides. */
const SLIP = 10;
const FINGERTIP = 36;
/** Keys that would otherwise scroll the page. */
const SCROLLING = /^(Arrow|Page|Home$|End$| $)/;

/** @param {Send} send */
export function watchBoard(send) {
  watchPointers(send);
  document.addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    const undoing = command && /^[zy]$/i.test(event.key) && !within(event, "input, textarea, dialog");
    const playing = !command && within(event, "#board") && !/^(Tab|Shift|Control|Meta|Alt)/.test(event.key);
    if (event.altKey || !(undoing || playing) || !screenToBoard()) return;
    if (undoing || SCROLLING.test(event.key)) event.preventDefault();
    const name = `${command ? "control+" : ""}${event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`;
    send({ type: "key", value: name });
  });
}

function screenToBoard() {
  const board = /** @type {SVGSVGElement | null} */ (document.querySelector("#board"));
  return board?.getScreenCTM()?.inverse();
}

/** @param {{clientX: number, clientY: number}} event */
function placeOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(screenToBoard());
  return [x, y];
}

/** @param {Send} send */
function watchPointers(send) {
  /** @type {{down: PointerEvent, dragging: boolean} | null} */
  let finger = null;
  let hovering = false;
  let pressedWithMouse = false;

  document.addEventListener("pointerdown", (event) => {
    pressedWithMouse = event.pointerType === "mouse";
    const touching = within(event, "#board") && !pressedWithMouse && event.isPrimary;
    finger = touching ? { down: event, dragging: false } : null;
  });
  document.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") {
      const over = Boolean(within(event, "#board"));
      if (over || hovering) send({ type: "hover", at: over ? placeOf(event) : null });
      hovering = over;
    } else if (finger?.down.pointerId === event.pointerId) {
      const { down } = finger;
      finger.dragging ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLIP;
      const fingertip = FINGERTIP * (screenToBoard()?.a ?? 1);
      if (finger.dragging) send({ type: "drag", origin: placeOf(down), at: placeOf(event), fingertip });
    }
  });
  document.addEventListener("pointerup", (event) => {
    if (finger?.down.pointerId === event.pointerId && !finger.dragging)
      send({ type: "tap", at: placeOf(event) });
    finger = null;
  });
  document.addEventListener("pointercancel", () => {
    finger = null;
  });
  document.addEventListener("click", (event) => {
    if (!within(event, "#board")) return;
    if (event.detail === 0) {
      // A screen reader's click has no press before it, and no place but its target.
      const { x, y, width, height } = /** @type {Element} */ (event.target).getBoundingClientRect();
      send({ type: "tap", at: placeOf({ clientX: x + width / 2, clientY: y + height / 2 }) });
    } else if (pressedWithMouse && event.detail === 1) {
      // The second half of a double click would play the next person's move.
      send({ type: "click", at: placeOf(event) });
    }
  });
}
