// The second half of a double tap must not press whatever the first half has put under the finger.

import { within } from "./dom.js";

const MILLISECONDS = 300;
const PIXELS = 16;

export function dropStrayTaps() {
  /** @type {{click: MouseEvent, control: Element | null, action: string} | undefined} */
  let last;
  let byFinger = false;

  /** @param {MouseEvent} event */
  const isStray = (event) => {
    if (!last) return false;
    const soon = event.timeStamp - last.click.timeStamp < MILLISECONDS;
    const near = Math.hypot(event.x - last.click.x, event.y - last.click.y) < PIXELS;
    // Every browser counts a mouse's clicks, but not all count a finger's taps.
    const second = event.detail > 1 || (byFinger && soon && near);
    const { control, action } = pressedBy(event);
    return second && (control !== last.control || action !== last.action);
  };

  // The board hears a finger long before its click.
  const checkPress = (/** @type {PointerEvent} */ press) => {
    byFinger = press.pointerType === "touch";
    if (within(press, "#board") && isStray(press)) press.stopImmediatePropagation();
  };
  const checkClick = (/** @type {MouseEvent} */ click) => {
    // A keyboard's or a screen reader's click counts no presses.
    if (click.detail === 0) return;
    if (isStray(click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    }
    last = { click, ...pressedBy(click) };
  };
  addEventListener("pointerdown", checkPress, true);
  addEventListener("click", checkClick, true);
}

/**
 * A redraw reuses elements, so the same button may have come to do something else, or to another game.
 * @param {Event} event
 */
function pressedBy(event) {
  const control = within(event, "label") ?? within(event, "button, a, input, select, #board");
  return { control, action: `${control?.dataset.do} ${control?.dataset.value}` };
}
