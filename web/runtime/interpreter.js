// PyScript imports this as its "interpreter", in the worker or on the page. It stands in front of Pyodide
// and gives it the files that the page has downloaded, so Pyodide never goes to the network.

import { hideIndexedDB } from "./no-database.js";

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
  return new Promise((resolve) => {
    page.onmessage = ({ data: files }) => start(files, options, fail).then(resolve, fail);
  });
}

/**
 * @param {import("./files.js").Parts} files
 * @param {import("pyodide").PyodideConfig} options
 * @param {(error: unknown) => void} fail
 */
async function start(files, options, fail) {
  const urls = [files.script, files.wasm, files.libraries].map((file) =>
    typeof file === "string" ? file : URL.createObjectURL(file),
  );
  const [script, wasm, libraries] = urls;
  // Pyodide only logs a failure to compile, and then waits for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiateStreaming(...given);
    instance.catch(fail);
    return instance;
  };
  try {
    const pyodide = await import(script);
    return await pyodide.loadPyodide({
      ...options,
      createPyodideModule: pyodide.createPyodideModule,
      indexURL: `${wasm}#/`, // Pyodide appends the file's name, which the fragment swallows.
      stdLibURL: libraries,
      lockFileContents: pyodide.lockFileContents,
      env: { PYTHONPATH: APP },
      fsInit: async (/** @type {import("pyodide").PyodideAPI["FS"]} */ fs) =>
        fs.writeFile(APP, new Uint8Array(await files.app.arrayBuffer())),
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    urls.forEach(URL.revokeObjectURL);
  }
}
