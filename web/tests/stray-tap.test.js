import assert from "node:assert/strict";
import { test } from "node:test";
import { isStray } from "../page/stray-tap.js";

const first = { time: 1000, x: 50, y: 50, count: 1, byFinger: true, control: "bin", action: "delete a" };
const second = { ...first, time: 1200, action: "delete b" };

test("a finger's quick second tap is stray if something else has come under it", () => {
  assert.equal(isStray(first, second), true);
  assert.equal(isStray(first, { ...second, action: first.action, control: "board" }), true);
});

test("tapping the same button twice is meant", () => {
  assert.equal(isStray(first, { ...second, action: first.action }), false);
});

test("a tap that is later, or elsewhere, is meant", () => {
  assert.equal(isStray(first, { ...second, time: 1300 }), false);
  assert.equal(isStray(first, { ...second, x: 66 }), false);
});

test("a mouse's clicks are counted by the browser, however quick they are", () => {
  assert.equal(isStray(first, { ...second, byFinger: false }), false);
  assert.equal(isStray(first, { ...second, byFinger: false, count: 2, time: 1450 }), true);
});
