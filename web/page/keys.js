// Which key presses are the game's, and what Python is to call them.

/**
 * @typedef {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">} Keystroke
 * @typedef {"board" | "button" | "empty box" | "box" | "elsewhere"} Focus
 */

/** These press whichever button has the focus. */
const PRESSING = new Set(["enter", " "]);
const NAMED = /^(arrow.*|page.*|home|end|enter|escape|delete|backspace)$/;

/**
 * @param {Keystroke} stroke
 * @param {Focus} focus
 * @returns {string | null} null for a key that is the browser's to handle
 */
export function keyName(stroke, focus) {
  const command = stroke.ctrlKey || stroke.metaKey;
  // On a layout with other letters, a key counts as the Latin letter that has its place.
  const foreign = stroke.key.length === 1 && stroke.key > "~" && /^Key.$/.test(stroke.code);
  const key = (foreign ? stroke.code.slice(-1) : stroke.key).toLowerCase();
  const name = `${command ? "control+" : ""}${stroke.shiftKey ? "shift+" : ""}${key}`;
  if (stroke.altKey || focus === "box" || focus === "elsewhere") return null;
  if (command) return key === "z" || key === "y" ? name : null;
  if (focus === "empty box" || (focus === "button" && PRESSING.has(key))) return null;
  return key.length === 1 || NAMED.test(key) ? name : null;
}
