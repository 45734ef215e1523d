// The second half of a double tap must not press whatever the first half has put under the finger.

const MILLISECONDS = 300;
const PIXELS = 16;

/**
 * @typedef {object} Press
 * @property {number} time
 * @property {number} x
 * @property {number} y
 * @property {number} count which click of a run the browser takes it for
 * @property {boolean} byFinger
 * @property {unknown} control the element that was pressed
 * @property {string} action what that element did at the time
 */

/**
 * @param {Press} last
 * @param {Press} press
 */
export function isStray(last, press) {
  const soon = press.time - last.time < MILLISECONDS;
  const near = Math.hypot(press.x - last.x, press.y - last.y) < PIXELS;
  // Every browser counts a mouse's clicks, but not all count a finger's taps.
  const second = press.count > 1 || (press.byFinger && soon && near);
  return second && (press.control !== last.control || press.action !== last.action);
}
