import assert from "node:assert/strict";
import { test } from "node:test";
import { crashesOnWasmGc } from "../runtime/patches.js";

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15";

for (const [device, userAgent, maxTouchPoints, crashes] of /** @type {const} */ ([
  ["an iPhone", "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) CriOS/133.0", 5, true],
  ["an iPad", "Mozilla/5.0 (iPad; CPU OS 18_3 like Mac OS X)", 5, true],
  ["an iPad that calls itself a Mac", MAC, 5, true],
  ["a Mac", MAC, 0, false],
  ["an Android phone", "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Safari/537.36", 5, false],
])) {
  test(`wasm-gc on ${device}`, () => assert.equal(crashesOnWasmGc({ userAgent, maxTouchPoints }), crashes));
}
