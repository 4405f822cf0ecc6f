import assert from "node:assert/strict";
import { test } from "node:test";

let touch;
globalThis.addEventListener = (_, listener) => (touch = listener);
const { isSecondTap } = await import("../../../src/mexican_train/web/js/ui/changed-button.js");

/** Whether the last of these taps, after one on "Draw a tile", is ignored. One with no label is on no button. */
const isIgnored = (...taps) =>
  [["Draw a tile", 300, 0], ...taps]
    .map(([label, x, timeStamp, detail = 1]) => {
      touch({ x, y: 0 });
      return label && isSecondTap(label, { x, y: 0, timeStamp, detail });
    })
    .at(-1);

test("a quick second tap in one place, on a button that has replaced the first, is ignored", () => {
  assert.equal(isIgnored(["Pass", 310, 200]), true);
});

test("a tap counts if it is later, elsewhere, on the same button, by keyboard, or after another touch", () => {
  assert.equal(isIgnored(["Pass", 310, 700]), false);
  assert.equal(isIgnored(["Pass", 100, 200]), false);
  assert.equal(isIgnored(["Draw a tile", 300, 200]), false);
  assert.equal(isIgnored(["Pass", 300, 200, 0]), false);
  assert.equal(isIgnored([null, 100, 100], ["Pass", 300, 200]), false);
});
