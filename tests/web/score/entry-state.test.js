import assert from "node:assert/strict";
import { test } from "node:test";
import { entered, opened, step, sumOf } from "../../../src/mexican_train/web/js/score/entry-state.js";
import { withUnsent } from "../../../src/mexican_train/web/js/score/pending.js";
import { sheetOf } from "./sheets.js";

const FOUR = ["Ann", "Bo", "Cy", "Di"];
const NEXT = { type: "next" };
const typed = (text) => ({ type: "typed", text });
const tapped = (...tiles) => ({ type: "tiles", tiles });
const way = (way) => ({ type: "way", way });

/** Opens the first player's cell of the first round, and takes each event in turn. */
function run(sheet, ...events) {
  let entry = opened(sheet, "12-12", 0, "type");
  const unsent = [];
  for (const event of events) {
    const result = step(entry, event, withUnsent(sheet, unsent));
    if (result.edit) unsent.push({ id: `${sheet.undos.length + unsent.length}`, edit: result.edit });
    entry = result.entry;
  }
  const after = withUnsent(sheet, unsent);
  return { entry, after, cells: after.rows[0].cells, edits: unsent.map(({ edit }) => edit) };
}

test("a sum is added up", () => {
  assert.deepEqual(["12+9", " 12 + 9+0", "007", "−5", "１２"].map(sumOf), [21, 21, 7, -5, 12]);
  assert.deepEqual(run(sheetOf(FOUR), typed("12+9"), NEXT).cells, [21, null, null, null]);
});

test("text that is no score is never written, however often Next is tapped", () => {
  for (const text of ["12-5", "12 9", "12.5", "12,9", "1O", "12+", "-", "12345", "1e2"]) {
    const { entry, edits } = run(sheetOf(FOUR), typed(text), NEXT, NEXT, { type: "seat", seat: 2 });
    assert.deepEqual([entry.seat, edits], [0, []]);
    assert.match(entry.question, /is not a score/);
  }
});

test("a second Next passes nobody over", () => {
  const twice = ["10", "20", "30"].flatMap((text) => [typed(text), NEXT, NEXT]);
  const { entry, cells } = run(sheetOf(FOUR), ...twice, typed("40"), NEXT);
  assert.deepEqual([entry, cells], [null, [10, 20, 30, 40]]);
});

test("a tap on another name passes a player over, and they come round again", () => {
  const { entry } = run(sheetOf(["Ann", "Bo"]), { type: "seat", seat: 1 }, typed("5"), NEXT);
  assert.equal(entry.seat, 0);
});

test("an unlikely score is questioned once, also when it is changed to another", () => {
  for (const text of ["999", "-12"]) {
    assert.deepEqual(run(sheetOf(FOUR), typed("998"), NEXT, typed(text), NEXT).edits, []);
    assert.equal(run(sheetOf(FOUR), typed(text), NEXT, NEXT).cells[0], Number(text));
  }
});

test("half a tile holds the entry back", () => {
  const { entry, edits } = run(
    sheetOf(FOUR),
    way("tiles"),
    tapped("9-2"),
    { type: "half", half: 7 },
    NEXT,
    NEXT,
  );
  assert.deepEqual(edits, []);
  assert.match(entry.question, /^7 and what/);
});

test("a tapped hand reopens with its tiles, and one more adds to it", () => {
  const { after, cells } = run(sheetOf(FOUR), way("tiles"), tapped("12-5", "9-3"), NEXT);
  const { tiles } = opened(after, "12-12", 0, "tiles");
  assert.deepEqual([cells[0], run(after, tapped(...tiles, "2-1"), NEXT).cells[0]], [29, 32]);
});

test("a plus adds to the score that is there", () => {
  assert.equal(entered(run(sheetOf(FOUR, [29, 0, 1, 1]), typed("+"), typed("29+3")).entry), 32);
  assert.equal(run(sheetOf(FOUR, [29, 0, 1, 1]), typed("+")).entry.typed, "29+");
});

test("switching between tiles and a total keeps what was entered", () => {
  assert.equal(run(sheetOf(FOUR), typed("17"), way("tiles"), NEXT).cells[0], 17);
  const { edits } = run(sheetOf(FOUR), way("tiles"), tapped("0-0", "6-6"), way("type"), NEXT);
  assert.deepEqual(edits[0].tiles, ["0-0", "6-6"]);
});

test("tiles count as the service says", () => {
  assert.equal(run(sheetOf(FOUR), tapped("0-0", "6-6", "2-1"), NEXT).cells[0], 77);
});

test("Done with nothing entered leaves a score alone, and a correction says what it replaces", () => {
  const sheet = sheetOf(FOUR, [29, 0, 1, 1]);
  assert.deepEqual(run(sheet, NEXT).edits, []);
  assert.deepEqual(run(sheet, typed("30"), NEXT).edits, [
    { type: "score", round: "12-12", seat: 0, score: 30, over: 29 },
  ]);
});
