import assert from "node:assert/strict";
import { test } from "node:test";
import { requestQueue } from "../../../src/mexican_train/web/js/net/requests.js";

const state = (number, turn_id = 1) => ({ number, you: { turn_id } });

function connected() {
  const sent = [];
  const queue = requestQueue((message) => sent.push(structuredClone(message)) > 0);
  queue.onState(state(7));
  const answer = (type, more) => queue.onAnswer({ type, id: sent.at(-1).id, ...more });
  return { queue, sent, answer };
}

test("changes go one at a time, each with the latest number and a key of its own", () => {
  const { queue, sent, answer } = connected();
  for (const text of ["One", "Two"]) queue.request("chat", { text });
  assert.equal(sent.length, 1);
  queue.onState(state(8));
  answer("ok");
  assert.deepEqual(
    sent.map(({ text, number }) => `${text} ${number}`),
    ["One 7", "Two 8"],
  );
  assert.notEqual(sent[0].key, sent[1].key);
});

test("a question does not wait for a change, and has neither number nor key", () => {
  const { queue, sent } = connected();
  queue.request("ready");
  queue.request("why", { tile: "5-2" });
  assert.equal(JSON.stringify(sent[1]), '{"tile":"5-2","type":"why","id":2}');
});

test("a change with no answer is sent again unaltered, once, when the table is back", async () => {
  const { queue, sent, answer } = connected();
  const moved = queue.request("move", { moves: ["12-7@0"] });
  queue.onDown();
  queue.onState(state(9, 2));
  queue.onState(state(10, 2));
  assert.deepEqual(sent, [sent[0], sent[0]]);
  answer("ok", { number: 8 });
  assert.equal((await moved).number, 8);
});

test("a stale refusal of a change that was sent again is a refusal", async () => {
  for (const type of ["move", "chat"]) {
    const { queue, answer } = connected();
    const asked = queue.request(type);
    queue.onDown();
    queue.onState(state(9));
    answer("refused", { code: "stale", reason: "The table has moved on." });
    await assert.rejects(asked, { code: "stale", message: "The table has moved on." });
  }
});

test("a change that is made with no connection carries the number that its player saw", () => {
  const { queue, sent } = connected();
  queue.onDown();
  queue.request("move", { moves: ["draw"] });
  assert.deepEqual(sent, []);
  queue.onState(state(12, 3));
  assert.equal(sent[0].number, 7);
});

test("a move that has waited behind another change is never sent in a later turn", async () => {
  const { queue, sent, answer } = connected();
  queue.onDown();
  queue.request("chat", { text: "Hello" });
  const moved = queue.request("move", { moves: ["draw"] });
  queue.onState(state(12, 3));
  answer("ok");
  await assert.rejects(moved, { code: "stale" });
  assert.deepEqual(
    sent.map(({ type }) => type),
    ["chat"],
  );
});
