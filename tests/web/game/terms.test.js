import assert from "node:assert/strict";
import { test } from "node:test";
import { newTerm } from "../../../src/mexican_train/web/js/game/terms.js";
import { stateOf } from "./states.js";

function termOf(details, known = ["goal"]) {
  const state = stateOf({ moves: "5-2@0", ...details });
  return newTerm(state, state.you.moves, known)?.name;
}

const trains = (bos, mexican) => ({
  round: {
    trains: [
      { id: "1", tiles: [], ...bos },
      { id: "M", tiles: [], ...mexican },
    ],
  },
});

test("a plain turn brings the goal, and once that is known nothing", () => {
  assert.equal(termOf(trains(), []), "goal");
  assert.equal(termOf(trains()), undefined);
  assert.equal(termOf(trains({}, { has_marker: true })), undefined);
});

test("each term comes up with the thing that it names", () => {
  assert.equal(termOf({ can_chain: true }), "chain");
  assert.equal(termOf({ round: { must_answer: 0 } }), "double");
  assert.equal(termOf({ can_chain: true, moves: "draw" }), "boneyard");
  assert.equal(termOf(trains({ has_marker: true })), "marker");
  assert.equal(termOf(trains({}, { tiles: ["6-1"] })), "mexican");
  assert.equal(termOf({ moves: "6-1@M" }), "mexican");
  assert.equal(termOf({ moves: "6-1@0" }), "engine");
});

test("a term that is known gives way to the next", () => {
  const both = { moves: "draw", round: { must_answer: 5 } };
  assert.equal(termOf(both, ["double"]), "boneyard");
  assert.equal(termOf(both, ["double", "boneyard", "goal"]), undefined);
});
