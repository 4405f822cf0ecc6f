import assert from "node:assert/strict";
import { test } from "node:test";
import {
  FRESH,
  fieldsOf,
  goalName,
  isInPoints,
  setFor,
} from "../../../src/mexican_train/web/js/train/question.js";

test("the set grows to hold a typed hand, and never shrinks", () => {
  assert.equal(setFor(["6-1", "13-2"], 12), 15);
  assert.equal(setFor(["6-1"], 12), 12);
});

test("a change of goal asks nothing new, and a change of scoring does", () => {
  assert.deepEqual(fieldsOf({ ...FRESH, goal: "tiles" }), fieldsOf(FRESH));
  assert.equal(fieldsOf({ ...FRESH, doublesCountTwice: true }).doubles_count, "twice");
});

test("pips are called points once a tile counts more than its pips", () => {
  assert.equal(goalName("pips", isInPoints(FRESH)), "Most pips");
  assert.equal(goalName("pips", isInPoints({ ...FRESH, doubleBlank: 50 })), "Most points");
});
