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

/** PyScript's editor, terminal and package installer are never loaded. Its error plugin always is. */
const PYSCRIPT_EXTRAS = ["codemirror", "deprecations", "donkey", "py-", "pyodide_graph", "toml", "zip"];

/** @type {Record<string, import("esbuild").BuildOptions>} */
const special = {
  "@pyscript/core/js": {
    external: PYSCRIPT_EXTRAS.map((name) => `./node_modules/@pyscript/core/dist/${name}*`),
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
