import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

const DEVICE = "../../../src/mexican_train/web/js/device";
const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key),
  setItem: (key, text) => stored.set(key, text),
};
globalThis.document = {
  documentElement: { dataset: { version: "1" } },
  createElement: () => ({}),
  head: { appendChild: (link) => link },
};
(await import(`${DEVICE}/documents.js`)).changes.close(); // Or it would keep Node running.

let pages = 0;
const openPage = () => import(`${DEVICE}/copies.js?${++pages}`);

test("the copy of a sheet that was deleted offline is deleted from the next page that is online", async () => {
  const value = { original: { sheet: "copy", token: "secret" } };
  stored.set("mexican-train:copies", JSON.stringify({ version: 1, value }));
  globalThis.fetch = () => Promise.reject(new TypeError("offline"));
  (await openPage()).deleteCopy("original");
  await setImmediate();

  const sent = [];
  globalThis.fetch = async (path, { body, headers }) => {
    sent.push([path, body, headers.Authorization]);
    return { ok: true, status: 204 };
  };
  for (let times = 0; times < 2; times++) await openPage().then(setImmediate);
  assert.deepEqual(sent, [["api/ask/delete_copy", '{"sheet":"copy"}', "Bearer secret"]]);
});
