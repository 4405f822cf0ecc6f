import assert from "node:assert/strict";
import { test } from "node:test";
import { patched } from "../../../src/mexican_train/web/js/net/differences.js";

test("a difference replaces values, and changes, adds, drops and reorders items by their ids", () => {
  const old = { name: "A", undo: "x", night: null, people: [1, 2, 3].map((id) => ({ id, wins: 0 })) };
  const people = { 2: { wins: [1] }, 4: [{ id: 4, wins: 0 }], ids: [2, 1, 4] };
  assert.deepEqual(patched(old, { undo: [null], night: [{ present: [1] }], people }), {
    name: "A",
    undo: null,
    night: { present: [1] },
    people: [
      { id: 2, wins: 1 },
      { id: 1, wins: 0 },
      { id: 4, wins: 0 },
    ],
  });
});

test("a line that moves takes its place along, as do the lines that it passes", () => {
  const old = [1, 2, 2, 4, null].map((place, id) => ({ id, place }));
  const lines = patched(old, { 3: {}, moved: [[3, 0]] });
  assert.deepEqual(lines.map(Object.values), [
    [3, 1],
    [0, 2],
    [1, 3],
    [2, 3],
    [4, null],
  ]);
});
