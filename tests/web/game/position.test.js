import assert from "node:assert/strict";
import { test } from "node:test";
import { nextCover, positionOf } from "../../../src/mexican_train/web/js/game/position.js";
import { stateOf } from "./states.js";

const forced = (state, isCovered = false) => positionOf(stateOf(state), isCovered).forced;

test("a pass that is the only move is made for the player", () => {
  assert.equal(forced({ moves: "pass" }), "pass");
  assert.equal(forced({ moves: "5-2@0 pass" }), undefined);
});

test("the first draw is the player's tap, and any more are made for them", () => {
  assert.equal(forced({ moves: "draw" }), undefined);
  assert.equal(forced({ moves: "draw", drawn: "4-3" }), "draw");
});

test("nothing is made for a player whose hand is covered, or while a take-back is asked for", () => {
  assert.equal(forced({ moves: "pass" }, true), undefined);
  assert.equal(forced({ moves: "pass", table: { take_back: { seat: 1 } } }), undefined);
});

test("in a lesson the pass is the learner's own tap, since there is a card to read", () => {
  assert.equal(forced({ moves: "pass", table: { is_lesson: true } }), undefined);
});

const [GRAN, KID] = [0, 1];
const shared = (seat, turn_id) => ({ seats: [GRAN, KID], seat, turn_id });
const uncovered = (you) => ({ ...nextCover(undefined, you), isCovered: false });
const isCoveredAfter = (cover, ...states) => states.reduce(nextCover, cover).isCovered;

test("a device with one seat, or none, covers nothing", () => {
  const alone = (turn_id) => ({ seats: [GRAN], seat: GRAN, turn_id });
  assert.equal(isCoveredAfter(undefined, { seats: [], seat: null, turn_id: 1 }, alone(1), alone(2)), false);
});

test("a shared device starts covered, and an uncovered hand stays so for its turn", () => {
  assert.equal(isCoveredAfter(undefined, shared(GRAN, 1)), true);
  assert.equal(isCoveredAfter(uncovered(shared(GRAN, 1)), shared(GRAN, 1)), false);
});

test("the next turn is covered, whoever has it", () => {
  for (const seat of [GRAN, KID, null])
    assert.ok(isCoveredAfter(uncovered(shared(GRAN, 1)), shared(seat, 2)));
});

test("a turn that comes round again is covered again", () => {
  assert.ok(isCoveredAfter(uncovered(shared(GRAN, 1)), shared(KID, 2), shared(GRAN, 1)));
});

test("when Gran leaves the device, Kid's hand is covered once more, and then no longer", () => {
  const kid = (turn_id) => ({ seats: [KID], seat: KID, turn_id });
  const cover = [kid(1), kid(2)].reduce(nextCover, uncovered(shared(GRAN, 1)));
  assert.equal(cover.isCovered, true);
  assert.equal(isCoveredAfter({ ...cover, isCovered: false }, kid(3)), false);
});

test("a hand is covered when a second person joins its device", () => {
  assert.ok(isCoveredAfter(undefined, { seats: [GRAN], seat: GRAN, turn_id: 1 }, shared(GRAN, 1)));
});
