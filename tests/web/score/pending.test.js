import assert from "node:assert/strict";
import { test } from "node:test";
import { filledOf } from "../../../src/mexican_train/web/js/score/paper-layout.js";
import { hasPending, withUnsent } from "../../../src/mexican_train/web/js/score/pending.js";
import { sheetOf } from "./sheets.js";

const score = (id, round, seat, score) => ({ id, edit: { type: "score", round, seat, score } });
const undo = (of) => ({ id: `undo ${of}`, edit: { type: "undo", of } });
const redo = (of) => ({ id: `redo ${of}`, edit: { type: "redo", of } });
const totals = (sheet) => sheet.players.map(({ total }) => total);
const places = (sheet) => sheet.players.map(({ place }) => place);

const SENT = {
  ...sheetOf(["Ann", "Bo"], [0, 20]),
  undos: [0, 1].map((seat) => ({
    of: `sent ${seat}`,
    what: "",
    cells: [{ round: "12-12", seat, score: null, tiles: [] }],
  })),
};
const ROUND = [score("a", "11-11", 0, 50), score("b", "11-11", 1, 0)];

test("unsent scores are in the totals, and nobody is lit as the leader", () => {
  const sheet = withUnsent(SENT, ROUND);
  assert.deepEqual(
    [totals(sheet), places(sheet)],
    [
      [50, 20],
      [null, null],
    ],
  );
});

test("paper adds up the cells that it prints", () => {
  const { rows } = filledOf(withUnsent(SENT, ROUND));
  assert.deepEqual(
    rows.map(({ cells }) => cells.join()),
    ["0,20", "50,0", ",", "50,20", ","],
  );
});

test("paper says who left", () => {
  const sheet = sheetOf(["Ann", "Bo"], [0, 20]);
  sheet.players[0].has_left = true;
  assert.deepEqual(filledOf(sheet).names, ["Ann (left)", "Bo"]);
});

test("undo and redo show at once, also for scores that the service has", () => {
  const undone = [...ROUND, undo("b"), undo("a"), undo("sent 1")];
  const sheet = withUnsent(SENT, undone);
  assert.deepEqual(
    [sheet.rows[0].cells, totals(sheet)],
    [
      [0, null],
      [0, 0],
    ],
  );
  assert.deepEqual([sheet.undos.at(-1).of, sheet.redos.at(-1).of], ["sent 0", "sent 1"]);
  assert.deepEqual(totals(withUnsent(SENT, [...undone, redo("sent 1"), redo("a")])), [50, 20]);
});

test("with everything unsent taken back, the places return", () => {
  assert.deepEqual(places(withUnsent(SENT, [ROUND[0], undo("a")])), [1, 2]);
});

test("an edit whose answer was lost is not shown twice", () => {
  const sheet = withUnsent(SENT, [score("sent 1", "12-12", 1, 20)]);
  assert.deepEqual([hasPending(sheet), sheet.undos.length], [false, 2]);
});

test("a round that is begun out of turn moves up", () => {
  const { rows } = withUnsent(SENT, [score("a", "10-10", 0, 5)]);
  assert.deepEqual(
    rows.map(({ engine }) => engine),
    [12, 10, 11],
  );
});
