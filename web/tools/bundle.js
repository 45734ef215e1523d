// Bundles and minifies each entry point, and prints their code as a JSON list.

import { build } from "esbuild";
import { request } from "./request.js";

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  write: false,
  minify: true,
  format: "esm",
  charset: "utf8",
  legalComments: "none", // The site's licences.txt has them all.
  target: ["chrome112", "firefox115", "safari16.4"],
  loader: { ".py": "text", ".svg": "dataurl" },
  logLevel: "error",
};

/** @type {import("esbuild").Plugin} */
const leanPyScript = {
  name: "lean-pyscript",
  setup({ onResolve, onLoad }) {
    // Its editor, terminal and package installer are never loaded. Its error plugin always is.
    onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "dynamic-import" && !path.endsWith("/error.js") ? { external: true } : undefined,
    );
    // It would write its Python package out as source at every start. libraries.zip has that as bytecode.
    onLoad({ filter: /stdlib[\\/]pyscript\.js$/ }, () => ({ contents: "export default {}" }));
  },
};

/** @type {Record<string, import("esbuild").BuildOptions>} */
const special = {
  "@pyscript/core": {
    plugins: [leanPyScript],
    // It works out the extras' addresses from its own, and the blob that it runs from is no base for that.
    define: { "import.meta": '{"url": "file:///"}' },
  },
  "./runtime/pyodide.js": { external: ["node:*", "ws"] },
  "./runtime/service-worker.js": { format: "iife", define: { "process.env.NODE_ENV": '"production"' } },
};

const bundles = request.entries.map(async (/** @type {string} */ entry) => {
  const { outputFiles } = await build({ ...common, ...special[entry], entryPoints: [entry] });
  return outputFiles?.[0].text;
});
process.stdout.write(JSON.stringify(await Promise.all(bundles)));
