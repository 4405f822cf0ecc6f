import assert from "node:assert/strict";
import { test } from "node:test";
import { ago, resumables } from "../../../src/mexican_train/web/js/home/resumables.js";

const TABLE = {
  table: "t",
  phase: "playing",
  host: "Ann",
  players: ["Ann", "Bo"],
  your_seats: [1],
  round: 2,
  rounds: 13,
  touched_at: 5,
};
const SHEET = {
  sheet: "s",
  title: "",
  players: ["Cy", "Di"],
  played: 3,
  rounds: 13,
  created_at: 7,
  is_over: false,
};

test("unfinished games come first, and a finished one stays only while it is news to those who shared it", () => {
  const over = { ...TABLE, table: "over", phase: "finished", is_shared: true, touched_at: 9 };
  const tables = [over, { ...over, is_shared: false }, { ...over, touched_at: -3 * 86400 }, TABLE];
  const found = resumables(tables, [SHEET, { ...SHEET, sheet: "over", is_over: true }], 10);
  assert.deepEqual(
    found.map(({ href, progress }) => [href, progress]),
    [
      ["score?id=s", "Score sheet, 3 of 13 played"],
      ["table?id=t", "Round 2 of 13"],
      ["table?id=over", "Finished"],
    ],
  );
});

test("games that wait for you come first, however old, and those over days before the rest", () => {
  const tables = [
    { ...TABLE, table: "theirs", is_over_days: true, touched_at: 9 },
    { ...TABLE, table: "yours", is_your_turn: true, touched_at: 2 },
    { ...TABLE, table: "days", is_your_turn: true, is_over_days: true, touched_at: 1 },
  ];
  assert.deepEqual(
    resumables(tables, [SHEET]).map(({ href }) => href.split("=")[1]),
    ["days", "yours", "theirs", "s"],
  );
});

test("you are named first, unless the device is shared or nobody is seated", () => {
  const names = (changes) => resumables([{ ...TABLE, ...changes }], [])[0].names;
  assert.deepEqual(names({}), ["You", "Ann"]);
  assert.deepEqual(names({ your_seats: [0, 1] }), ["Ann", "Bo"]);
  assert.deepEqual(names({ players: [], your_seats: [] }), ["Ann"]);
});

test("a time is given in its largest whole unit, and a clock that is behind reads as now", () => {
  assert.deepEqual([-90, 59, 60, 7199, 15 * 86400].map(ago), [
    "just now",
    "just now",
    "1 minute ago",
    "1 hour ago",
    "2 weeks ago",
  ]);
});

test("a lesson is not offered to resume", () => {
  assert.deepEqual(resumables([{ ...TABLE, is_lesson: true }], []), []);
});
