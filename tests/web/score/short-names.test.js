import assert from "node:assert/strict";
import { test } from "node:test";
import { shortNames } from "../../../src/mexican_train/web/js/score/short-names.js";

test("a name that fits is left alone", () => {
  assert.deepEqual(shortNames(["Ann", "Ann B", "Grandma Jo"], 10), ["Ann", "Ann B", "Grandma Jo"]);
});

test("the part that tells names apart is kept", () => {
  assert.deepEqual(shortNames(["Grandma Rose", "Grandma Jo"], 8), ["G. Rose", "G. Jo"]);
  assert.deepEqual(shortNames(["Christina", "Christine", "Bartholomew"], 8), [
    "Christ…a",
    "Christ…e",
    "Barthol…",
  ]);
  assert.deepEqual(shortNames(["Robert Smithson", "Robert Smithers"], 9), ["Robert …n", "Robert …s"]);
});

test("no name is cut to look like another", () => {
  const names = ["G. Rose", "Grandma Rose", "Grandpa Rose", "aaaaaaaaa1aaaaaaaaa", "aaaaaaaaa2aaaaaaaaa"];
  const short = shortNames(names, 8);
  assert.equal(new Set(short).size, names.length);
  assert.equal(short[0], "G. Rose");
});
