import assert from "node:assert/strict";
import { test } from "node:test";
import { positionOf } from "../../../src/mexican_train/web/js/game/position.js";
import { dueMove, startTurn, step } from "../../../src/mexican_train/web/js/game/turn.js";
import { stateOf } from "./states.js";

const NOT_MADE = "That move was not made, because the table had moved on.";
const STALE = { code: "stale", message: "Have another look." };

// The 5-5 and the 5-1 have one place each, the 6-2 has two, and the 4-3 has none.
const HAND = "5-5 5-1 6-2 4-3";
const MOVES = "5-5@0 5-1@0 6-2@1 2-6@M";
const AFTER_THE_DOUBLE = { hand: "5-1 6-2 4-3", moves: "5-1@0", events: 2 };
const BOS_TURN = { hand: HAND, events: 3, turn_id: 2 };
const OPENING = { hand: "6-5 5-2 2-1", moves: "6-5@0", can_chain: true };

/** A turn, and every request that it has named. */
function playing(state = { hand: HAND, moves: MOVES }) {
  const ann = {
    turn: startTurn(positionOf(stateOf(state), false)),
    calls: [],
    does(type, details) {
      ann.turn = step(ann.turn, { type, ...details });
      const call = ann.turn.call ?? ann.turn.hint;
      if (call && !ann.calls.includes(call)) ann.calls.push(call);
      return ann;
    },
    taps: (...tiles) => tiles.reduce((_, tile) => ann.does("tile", { tile }), ann),
    waits: () => ann.does("moment", { move: dueMove(ann.turn) }),
    sees: (next, isCovered = false) =>
      ann.does("position", { position: positionOf(stateOf(next), isCovered) }),
    hears: (answer = {}) => ann.does("answer", { call: ann.calls.at(-1), answer }),
    isRefused: (error) => ann.does("answer", { call: ann.calls.at(-1), error }),
    previews: (moves, more) => ann.hears({ you: stateOf({ moves }).you, can_stop: true, ...more }),
    get sent() {
      return ann.calls.filter(({ type }) => type === "move").map(({ keys }) => keys.moves.join(" "));
    },
  };
  return ann;
}

test("a tile with one place is sent after a moment", () => {
  const ann = playing().taps("5-1");
  assert.deepEqual([ann.sent, ann.turn.draft.note], [[], "Playing the 5-1…"]);
  assert.deepEqual(ann.waits().sent, ["5-1@0"]);
});

test("a move that is undone is not sent when its moment comes", () => {
  const ann = playing().taps("5-1").does("undo").does("moment", { move: "5-1@0" });
  assert.deepEqual([ann.sent, ann.turn.problem], [[], undefined]);
});

test("a tile with two places waits for a train, and is then sent at once", () => {
  const ann = playing().taps("6-2");
  assert.equal(dueMove(ann.turn), undefined);
  assert.deepEqual(ann.does("train", { train: "M" }).sent, ["2-6@M"]);
});

test("a tile that fits one train both ways asks which end, unless an end was tapped", () => {
  const both = { hand: "6-2", moves: "6-2@0 2-6@0" };
  const asked = playing(both).taps("6-2").does("train", { train: "0", number: null });
  assert.deepEqual([asked.sent, asked.turn.draft.offered], [[], ["6-2@0", "2-6@0"]]);
  assert.deepEqual(playing(both).taps("6-2").does("train", { train: "0", number: 2 }).sent, ["2-6@0"]);
});

test("a double, and within its moment the tile that answers it, are both played", () => {
  const ann = playing().taps("5-5", "5-1").sees(AFTER_THE_DOUBLE).hears().waits();
  assert.deepEqual([ann.sent, ann.turn.problem], [["5-5@0", "5-1@0"], undefined]);
});

test("so are a double and an answer that is dragged to it", () => {
  const ann = playing().taps("5-5").does("lift", { tile: "5-1" }).does("train", { train: "0", tile: "5-1" });
  assert.deepEqual(ann.sees(AFTER_THE_DOUBLE).hears().sent, ["5-5@0", "5-1@0"]);
});

test("so are a double and an answer that is tapped while the double is on its way", () => {
  const ann = playing().taps("5-5").waits().taps("5-1").sees(AFTER_THE_DOUBLE).hears().waits();
  assert.deepEqual(ann.sent, ["5-5@0", "5-1@0"]);
});

test("a tap that was to follow a double is not carried into a later turn", () => {
  const ann = playing()
    .taps("5-5", "5-1")
    .sees({ ...AFTER_THE_DOUBLE, turn_id: 3 })
    .hears();
  assert.deepEqual([ann.sent, dueMove(ann.turn)], [["5-5@0"], undefined]);
});

test("nor is it made if the double is refused", () => {
  const ann = playing().taps("5-5", "5-1").isRefused({ code: "not_saved", message: "The disk is full." });
  assert.deepEqual([dueMove(ann.turn), ann.turn.problem], [undefined, "The disk is full."]);
});

test("another tile takes the place of one that would end the turn, and the player is told", () => {
  const ann = playing().taps("5-1", "5-5").waits();
  assert.deepEqual(ann.sent, ["5-5@0"]);
  assert.equal(ann.turn.problem, "The first tile was not played, because you chose another.");
});

test("sorting the hand, or tapping a tile that cannot be played, cancels no move", () => {
  const ann = playing().taps("5-1").does("lift", { tile: "6-2" }).does("lift").taps("4-3");
  assert.deepEqual(ann.waits().sent, ["5-1@0"]);
});

test("a move is sent even if its moment comes while another change is on its way", () => {
  const ann = playing().taps("5-1").does("change", { name: "reclaim" }).waits().isRefused(STALE);
  assert.deepEqual(ann.sent, ["5-1@0"]);
});

test("a move that the table overtakes is said not to have been made, however play goes on", () => {
  const ann = playing()
    .taps("5-1")
    .sees(BOS_TURN)
    .sees({ ...BOS_TURN, events: 9 });
  assert.deepEqual([ann.sent, ann.turn.problem], [[], NOT_MADE]);
  assert.equal(ann.does("dismiss").turn.problem, undefined);
});

test("a stale move stops being shown as played, whether or not the position has changed", () => {
  for (const next of [{ hand: HAND, moves: MOVES }, BOS_TURN]) {
    const { turn } = playing().taps("5-1").waits().sees(next).isRefused(STALE);
    assert.deepEqual([turn.draft.pending, turn.draft.note, turn.problem], [undefined, undefined, NOT_MADE]);
  }
});

test("a button that is tapped twice asks once", () => {
  const ann = playing(BOS_TURN).does("change", { name: "take_back" }).does("change", { name: "take_back" });
  assert.equal(ann.hears().calls.length, 1);
});

test("a tile that will not do asks for the rule, and shows it", () => {
  const ann = playing().taps("4-3").hears({ reason: "No end shows a 4 or a 3." });
  assert.deepEqual([ann.calls[0].keys.tile, ann.turn.draft.note], ["4-3", "No end shows a 4 or a 3."]);
});

test("a tile stays picked up while others play, and is put down for the player's own turn", () => {
  const ann = playing(BOS_TURN)
    .taps("4-3")
    .sees({ ...BOS_TURN, events: 4, turn_id: 3 });
  assert.equal(ann.turn.draft.selected, "4-3");
  assert.equal(ann.sees({ hand: HAND, moves: MOVES, turn_id: 4 }).turn.draft.selected, undefined);
});

test("quick taps line a chain up in order, and it is laid as one move that stops", () => {
  const ann = playing(OPENING).taps("6-5", "5-2").does("lay").previews("5-2@0 pass");
  assert.deepEqual(ann.sent, []);
  assert.deepEqual(ann.previews("2-1@0 pass").sent, ["6-5@0 5-2@0 pass"]);
});

test("a chain that ends the turn by itself is laid with no pass", () => {
  const ann = playing(OPENING).taps("6-5").previews("", { is_turn_over: true }).does("lay");
  assert.deepEqual(ann.sent, ["6-5@0"]);
});

test("tapping a lined-up tile takes it off with all that follow", () => {
  const ann = playing(OPENING).taps("6-5", "5-2").previews("5-2@0").previews("2-1@0").taps("6-5");
  assert.deepEqual([ann.turn.draft.chain, ann.turn.draft.preview], [undefined, undefined]);
});

test("a chain that the table overtakes is said not to have been made", () => {
  assert.equal(playing(OPENING).taps("6-5").previews("pass").sees(BOS_TURN).turn.problem, NOT_MADE);
});

test("a hint picks its tile up, and one more tap plays it there", () => {
  const ann = playing()
    .does("hint")
    .hears({ moves: ["6-2@1"], reason: "It is heavy." });
  assert.equal(ann.turn.draft.note, "The 6-2 on Bo's train. It is heavy.");
  assert.deepEqual(ann.taps("6-2").waits().sent, ["6-2@1"]);
});

test("the reason why a hint is slow is not hidden, and the hint still comes", () => {
  const ann = playing().does("hint");
  assert.equal(ann.turn.draft.note, "Thinking…");
  ann.does("position", { position: { ...ann.turn.position, status: "The expert is getting ready." } });
  assert.equal(ann.turn.draft.note, undefined);
  ann.hears({ moves: ["6-2@1"], reason: "It is heavy." });
  assert.equal(ann.turn.draft.note, "The 6-2 on Bo's train. It is heavy.");
});

test("a hint that comes after the player has gone on is dropped", () => {
  const ann = playing()
    .does("hint")
    .taps("5-1")
    .hears({ moves: ["6-2@1"], reason: "It is heavy." });
  assert.deepEqual(ann.waits().sent, ["5-1@0"]);
});

test("a hint adds to the chain that is lined up, and its reason goes when the chain changes", () => {
  const ann = playing(OPENING).taps("6-5").previews("5-2@0").does("hint");
  assert.deepEqual(ann.calls.at(-1).keys, { after: ["6-5@0"] });
  ann.hears({ moves: ["5-2@0", "pass"], reason: "Why." }).previews("pass");
  assert.deepEqual([ann.turn.draft.chain, ann.turn.draft.note], [["6-5@0", "5-2@0"], "Try this. Why."]);
  assert.equal(ann.does("undo").turn.draft.note, undefined);
});

test("a covered hand keeps no note, no tile and no answer from before", () => {
  const ann = playing().taps("4-3").sees({ hand: HAND, moves: MOVES }, true).hears({ reason: "The 4-3…" });
  assert.deepEqual(ann.turn.draft, {});
});

test("whatever is tapped, a move that was shown as played is sent, undone or said not to be", () => {
  const taps = [
    ...HAND.split(" ").flatMap((tile) => [
      ["tile", { tile }],
      ["lift", { tile }],
      ["train", { train: "M", tile }],
    ]),
    ...["0", "M"].map((train) => ["train", { train }]),
    ...["lift", "arrange", "hint", "lay", "dismiss"].map((type) => [type]),
  ];
  for (const first of ["5-5", "5-1"]) {
    for (const [one, other] of taps.flatMap((one) => taps.map((other) => [one, other]))) {
      const ann = playing().taps(first);
      const isTold = [one, other].map((tap) => ann.does(...tap).turn.problem).some(Boolean);
      assert.ok(isTold || ann.waits().sent[0] === `${first}@0`, JSON.stringify([first, one, other]));
    }
  }
});
