// The oldest browsers that work. The build lowers scripts and styles to these.

/** Pyodide sets the limit in Chrome and Safari, and the style's `:has()` in Firefox. */
export const OLDEST = { chrome: 112, firefox: 121, safari: 16.4 };

/** Tests a feature that came with each of those versions, since browsers lie about their names. */
export function isTooOld() {
  return !(
    CSS.supports("color", "color-mix(in srgb, red, blue)") && // Chrome
    CSS.supports("selector(:has(*))") && // Firefox
    HTMLScriptElement.supports?.("importmap") // Safari
  );
}
