// What runtime/python.js would be on PyScript and Pyodide as they come, with only documented options.

import entry from "../../runtime/entry.py";

export { fetchData } from "../../runtime/python.js";

/** @param {string} path */
const address = (path) => new URL(path, document.baseURI).href;

/** @returns {Promise<import("../../runtime/python.js").Bridge>} */
export async function startPython() {
  const { PyWorker } = await import(address("pyscript/core.js"));
  const { sync: python } = await PyWorker(URL.createObjectURL(new Blob([entry])), {
    version: address("pyodide/pyodide.mjs"),
    config: { sync_main_only: true, files: { [address("sources.zip")]: "./*" } },
  });
  await python.load();
  return (event) => python.handle(event);
}
