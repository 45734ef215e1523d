// The second half of a double tap must not press whatever the first half has put under the finger.

import { within } from "./dom.js";

const MILLISECONDS = 300;
const PIXELS = 16;

export function dropStrayTaps() {
  /** @type {{click: MouseEvent, control: Element | null, action: string | undefined} | undefined} */
  let last;
  let byFinger = false;
  addEventListener("pointerdown", (press) => {
    byFinger = press.pointerType === "touch";
  });
  const check = (/** @type {MouseEvent} */ click) => {
    // A keyboard's or a screen reader's click counts no presses.
    if (click.detail === 0) return;
    const control = within(click, "label") ?? within(click, "button, a, input, select, #board");
    const action = control?.dataset.do;
    const soon = last && click.timeStamp - last.click.timeStamp < MILLISECONDS;
    const near = last && Math.hypot(click.x - last.click.x, click.y - last.click.y) < PIXELS;
    // Every browser counts a mouse's clicks, but not all count a finger's taps.
    const second = click.detail > 1 || (byFinger && soon && near);
    if (second && (control !== last?.control || action !== last.action)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    }
    last = { click, control, action };
  };
  addEventListener("click", check, true);
}
