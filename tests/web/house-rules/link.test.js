import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink, rulesLink } from "../../../src/mexican_train/web/js/house-rules/link.js";

test("a link gives back the rules that it was made from, with their types", () => {
  const switches = { double_blank: 50, own_train_first: true, first_engine: null, opening: "free" };
  const linked = { name: "Nana’s & co", choice: { preset: "chicken-foot", switches }, players: 6 };
  const link = new URL(rulesLink(linked, "https://example.org/train/"));
  assert.equal(link.pathname, "/train/rules");
  assert.deepEqual(readLink(link.search), linked);
});

test("what is missing or impossible falls back to classic for four", () => {
  for (const search of ["", "?players=99", "?players=2.5"])
    assert.deepEqual(readLink(search), { name: "", choice: { preset: "classic", switches: {} }, players: 4 });
});
