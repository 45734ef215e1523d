import assert from "node:assert/strict";
import { test } from "node:test";
import { keyName } from "../page/keys.js";

const stroke = (key, code, more = {}) => ({
  key,
  code,
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  ...more,
});

test("letters of another alphabet count as the Latin ones in their place", () => {
  assert.equal(keyName(stroke("к", "KeyR"), "board"), "r");
  assert.equal(keyName(stroke("Я", "KeyZ", { ctrlKey: true, shiftKey: true }), "board"), "control+shift+z");
});

test("a Latin letter counts as itself wherever the layout has it", () => {
  assert.equal(keyName(stroke("z", "KeyW", { metaKey: true }), "board"), "control+z");
});

test("arrows aim while a button has the focus, but Enter presses it", () => {
  assert.equal(keyName(stroke("ArrowUp", "ArrowUp"), "button"), "arrowup");
  assert.equal(keyName(stroke("Enter", "Enter"), "button"), null);
  assert.equal(keyName(stroke("Enter", "Enter"), "board"), "enter");
});

test("the empty typing box passes on only undo and redo, and a box with text nothing", () => {
  const undo = stroke("z", "KeyZ", { ctrlKey: true });
  assert.equal(keyName(undo, "empty box"), "control+z");
  assert.equal(keyName(stroke("h", "KeyH"), "empty box"), null);
  assert.equal(keyName(undo, "box"), null);
});

test("the browser keeps its own keys", () => {
  const own = [
    stroke("Tab", "Tab"),
    stroke("F5", "F5"),
    stroke("r", "KeyR", { ctrlKey: true }),
    stroke("ArrowLeft", "ArrowLeft", { altKey: true }),
  ];
  assert.deepEqual(
    own.map((key) => keyName(key, "board")),
    [null, null, null, null],
  );
});
