import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SOURCE = new URL("../../../src/mexican_train/web/js/days/push-worker.js", import.meta.url);
const TABLE = "https://train.example/game/table?id=abc";

/** What a tap on the notification does, with these pages open on a site that is under a path. */
async function tap(...urls) {
  const [listeners, done] = [{}, []];
  const clients = {
    matchAll: async () => urls.map((url) => ({ url, focus: () => done.push(`focus ${url}`) })),
    openWindow: (url) => done.push(`open ${url}`),
  };
  runInNewContext(readFileSync(SOURCE, "utf8"), {
    self: { clients, addEventListener: (type, listener) => (listeners[type] = listener) },
    location: { href: "https://train.example/game/static/js/days/push-worker.js" },
    URL,
  });
  const notification = { tag: "abc", close: () => done.push("close") };
  await new Promise((waitUntil) => listeners.notificationclick({ notification, waitUntil }));
  return done;
}

test("a tap opens the table, or goes to the page that has it open", async () => {
  assert.deepEqual(await tap(`${TABLE}d`), ["close", `open ${TABLE}`]);
  assert.deepEqual(await tap("https://train.example/game/", TABLE), ["close", `focus ${TABLE}`]);
});
