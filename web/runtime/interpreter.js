// PyScript imports this as its "interpreter", in the worker or on the page. It stands in front of Pyodide
// and gives it the files that the page has downloaded, so Pyodide never goes to the network.

import { hideIndexedDB, refuseWasmGc, supplyWasm } from "./patches.js";

const APP = "/lib/app.zip";
const inWorker = !("document" in globalThis);

if (inWorker) hideIndexedDB();

/**
 * @param {import("pyodide").PyodideConfig} options
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export function loadPyodide(options) {
  const { port1: page, port2 } = new MessageChannel();
  if (inWorker) postMessage("interpreter", { transfer: [port2] });
  else dispatchEvent(new MessageEvent("interpreter", { data: "interpreter", ports: [port2] }));

  // PyScript drops errors on the main thread, so they go to the page by the way that the files came.
  const fail = (/** @type {unknown} */ error) => page.postMessage(String(error));
  /** @returns {Promise<any>} */
  const nextMessage = () =>
    new Promise((resolve) => {
      page.onmessage = ({ data }) => resolve(data);
    });
  // The WebAssembly comes in a second message, so that everything else is ready by then.
  return new Promise((resolve) => {
    nextMessage().then((files) => start(files, nextMessage(), options, fail).then(resolve, fail));
  });
}

/**
 * @param {import("./files.js").Parts} files
 * @param {import("./files.js").Downloads["wasm"]} wasm
 * @param {import("pyodide").PyodideConfig} options
 * @param {(error: unknown) => void} fail
 */
async function start(files, wasm, options, fail) {
  const [script, libraries] = [files.script, files.libraries].map(URL.createObjectURL);
  const compiled = wasm.then((given) =>
    typeof given === "string" ? WebAssembly.compileStreaming(fetch(given)) : given,
  );
  const { indexURL, restore } = supplyWasm(compiled, fail);
  if (files.withoutWasmGc) refuseWasmGc();
  try {
    const pyodide = await import(script);
    return await pyodide.loadPyodide({
      ...options,
      createPyodideModule: pyodide.createPyodideModule,
      indexURL,
      stdLibURL: libraries,
      lockFileContents: pyodide.lockFileContents,
      env: { PYTHONPATH: APP },
      fsInit: async (/** @type {import("pyodide").PyodideAPI["FS"]} */ fs) =>
        fs.writeFile(APP, new Uint8Array(await files.app.arrayBuffer())),
    });
  } finally {
    restore();
    [script, libraries].forEach(URL.revokeObjectURL);
  }
}
