import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  answersSetAside,
  forgetSet,
  keepSet,
  keptSet,
  setAside,
} from "../../../src/mexican_train/web/js/house-rules/sets.js";

const rounds = (count) => ({ preset: "classic", switches: { rounds: count } });

beforeEach(() => {
  const stored = new Map();
  globalThis.localStorage = {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  };
});

test("two sets with the same rules each keep their own name and players", () => {
  keepSet({ name: "Sundays", choice: rounds(4), players: 6 });
  keepSet({ name: "Club", choice: rounds(4), players: 8 });
  assert.equal(keptSet(rounds(4), "Sundays").players, 6);
  assert.equal(keptSet(rounds(4)).name, "Club");
  forgetSet("Club");
  assert.equal(keptSet(rounds(4)).name, "Sundays");
  assert.equal(keptSet(rounds(5), "Sundays"), undefined);
});

test("the last three sets of answers are set aside, each once", () => {
  [1, 2, 3, 3, 4].map(rounds).forEach(setAside);
  assert.deepEqual(answersSetAside(), [4, 3, 2].map(rounds));
});

test("a preset or a kept set is not set aside, so it pushes no answers out", () => {
  keepSet({ name: "Sundays", choice: rounds(4) });
  setAside(rounds(4));
  setAside({ preset: "club", switches: {} });
  forgetSet("Sundays");
  assert.deepEqual(answersSetAside(), []);
});
