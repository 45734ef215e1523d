// Turns an SVG into a PNG. resvg in WebAssembly gives the same bytes on every system.

import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { request } from "./request.js";

await initWasm(readFile(new URL("../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url)));
process.stdout.write(
  new Resvg(request.svg, { fitTo: { mode: "width", value: request.width } }).render().asPng(),
);
