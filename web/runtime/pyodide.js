// Pyodide's two scripts as one module, for interpreter.js.

export { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types.
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";

import { info } from "pyodide/pyodide-lock.json";

/** We install no packages, so the list of those that could be installed is left out. */
export const lockFileContents = { info, packages: {} };
