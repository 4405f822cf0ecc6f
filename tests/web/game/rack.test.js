import assert from "node:assert/strict";
import { test } from "node:test";
import { rackOf } from "../../../src/mexican_train/web/js/game/rack.js";

/** "6-5 5-2 | 4-4" is three tiles in two groups. */
const slotsOf = (text) =>
  text.split(" | ").flatMap((tiles, group) => tiles.split(" ").map((tile) => ({ tile, group })));

const written = (slots) =>
  slots.map(({ tile, group }, at) => (at && group !== slots[at - 1].group ? `| ${tile}` : tile)).join(" ");

function after(text, change) {
  let saved = slotsOf(text);
  const hand = saved.map((slot) => slot.tile);
  change(rackOf(saved, hand, (slots) => (saved = slots)));
  return written(saved);
}

test("a hand that was never sorted is in the order dealt, higher number first", () => {
  assert.equal(written(rackOf([], ["2-5", "6-1"]).slots), "5-2 6-1");
});

test("a played tile leaves the saved order, and a drawn one joins its end", () => {
  const { slots } = rackOf(slotsOf("2-5 6-1 | 4-4"), ["9-3", "4-4", "5-2"]);
  assert.equal(written(slots), "2-5 | 4-4 9-3");
});

test("a tile flips in its place", () => {
  assert.equal(
    after("5-2 6-1", (rack) => rack.flip("6-1")),
    "5-2 1-6",
  );
});

test("a group starts at a tile, and joins the one before it again", () => {
  assert.equal(
    after("5-2 6-1 4-4 | 3-0", (rack) => rack.regroup("6-1")),
    "5-2 | 6-1 4-4 | 3-0",
  );
  assert.equal(
    after("5-2 | 6-1 4-4 | 3-0", (rack) => rack.regroup("6-1")),
    "5-2 6-1 4-4 | 3-0",
  );
});

test("a moved tile takes its neighbour's group, and turns to match the tile before it", () => {
  assert.equal(
    after("5-2 4-4 | 6-2", (rack) => rack.move("6-2", "5-2", true)),
    "5-2 2-6 4-4",
  );
  assert.equal(
    after("5-2 | 4-4 6-2", (rack) => rack.move("6-2", "4-4", false)),
    "5-2 | 6-2 4-4",
  );
});

test("a tile dropped beside no other stands alone at the end", () => {
  assert.equal(
    after("5-2 6-1 4-4", (rack) => rack.move("5-2", null, false)),
    "6-1 4-4 | 5-2",
  );
});

test("the best train leads, and the rest keep their order and facing", () => {
  assert.equal(
    after("0-3 6-1 | 4-4 6-2", (rack) => rack.lead(["1-6", "6-2"])),
    "1-6 6-2 | 0-3 4-4",
  );
});
