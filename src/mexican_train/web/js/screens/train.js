// The best-train page: a hand on one side, and on the other its train, found again after every change.

import { h, useState } from "../../vendor/preact.js";
import { kept } from "../kept/storage.js";
import { ask } from "../net/service.js";
import { PhotoButton } from "../photo/button.js";
import { Retry } from "../ui/action.js";
import { useAnswer } from "../ui/answer.js";
import { Checkbox, Segmented, Select } from "../ui/fields.js";
import { PageHead } from "../ui/page.js";
import { useSecondTapGuard } from "../ui/second-taps.js";
import { folded } from "../ui/sections.js";
import { TilePad } from "../ui/tile-pad.js";
import { msg, msgIn, plural } from "../words/words.js";
import { Found } from "../train/found.js";
import { FRESH, SETS, fieldsOf, goalName, isInPoints, setFor } from "../train/question.js";
import { TypedHand } from "../train/typed-hand.js";

export const styles = ["best-train"];

/** @import { Question } from "../train/question.js" */
/** @typedef {{question: Question, change: (changes: Partial<Question>) => void}} Props */

const BLANK_VALUES = [0, 25, 50];
const box = kept("best-train", 1, FRESH);

/** @param {Props} props */
function SetAndStart({ question: { tiles, highest, start }, change }) {
  const numbers = Array.from({ length: highest + 1 }, (_, at) => highest - at);
  const sets = SETS.filter((set) => set >= setFor(tiles, 0));
  return h(
    "div",
    { class: "two-fields" },
    h(Select, {
      label: msgIn("a number", "Start from"),
      value: start ?? "",
      options: [["", msg("Any number")], ...numbers.map((number) => [number, `${number}`])],
      onChoose: (number) => change({ start: number === "" ? null : number }),
    }),
    h(Select, {
      // Translators: a box of dominoes.
      label: msg("Set"),
      value: highest,
      options: sets.map((set) => [set, msg("Double-{highest}", { highest: set })]),
      onChoose: (set) => change({ highest: set, start: start !== null && start > set ? null : start }),
    }),
  );
}

/** @param {Props} props */
const Goals = ({ question, change }) =>
  h(
    "div",
    { class: "stack" },
    h(Segmented, {
      label: msg("Goal"),
      isLabelUnseen: true,
      value: question.goal,
      options: /** @type {const} */ (["pips", "tiles"]).map((goal) => [
        goal,
        goalName(goal, isInPoints(question)),
      ]),
      onChoose: (goal) => change({ goal }),
    }),
    h(Checkbox, {
      label: msg("Do not end on a double, unless that goes out"),
      isOn: !question.mayEndOnDouble,
      onToggle: (isOn) => change({ mayEndOnDouble: !isOn }),
    }),
  );

/** @param {Props} props */
function Scoring({ question, change }) {
  const [open] = useState(isInPoints(question));
  return folded(
    msg("How your table scores doubles"),
    { class: "more", open },
    h(Select, {
      label: msg("The 0-0 counts"),
      value: question.doubleBlank,
      options: BLANK_VALUES.map((value) => [value, plural("{count} point", "{count} points", value)]),
      onChoose: (doubleBlank) => change({ doubleBlank }),
    }),
    h(Checkbox, {
      label: msg("Other doubles count twice their pips"),
      isOn: question.doublesCountTwice,
      onToggle: (doublesCountTwice) => change({ doublesCountTwice }),
    }),
  );
}

export function Screen() {
  useSecondTapGuard();
  const [question, setQuestion] = useState(() => ({ ...FRESH, ...box.read() }));
  const [cleared, setCleared] = useState(/** @type {string[]} */ ([]));
  const { tiles, highest, goal } = question;
  const fields = fieldsOf(question);
  const { answer, problem, retry } = useAnswer(
    async () => (tiles.length ? ask("best_train", fields) : null),
    [JSON.stringify(fields)],
  );

  /** @param {Partial<Question>} changes */
  function change(changes) {
    box.write({ ...question, ...changes });
    setQuestion({ ...question, ...changes });
  }

  /** @param {string[]} hand @param {string[]} [undone] What "Undo" would bring back. */
  function hold(hand, undone = []) {
    setCleared(undone);
    change({ tiles: hand, highest: setFor(hand, highest) });
  }

  return h(
    "main",
    { class: "page best-train stack" },
    h(
      PageHead,
      { title: msg("Best train") },
      cleared.length
        ? h("button", { onClick: () => hold(cleared) }, msg("Undo"))
        : h("button", { disabled: !tiles.length, onClick: () => hold([], tiles) }, msg("New hand")),
    ),
    h(
      "div",
      { class: "sides" },
      h(
        "section",
        { class: "stack", "aria-label": msg("Your hand") },
        h(SetAndStart, { question, change }),
        h(TilePad, { highest, tiles, onChange: hold }),
        h(PhotoButton, { table: { highest }, tiles, onChange: hold }),
      ),
      h(
        "div",
        { class: "stack" },
        problem
          ? h(Retry, { problem, retry })
          : h(Found, { answer, goal, hasTiles: tiles.length > 0, inPoints: isInPoints(question) }),
        h(Goals, { question, change }),
        h(Scoring, { question, change }),
        h(TypedHand, { onRead: (hand) => hold(hand, tiles) }),
      ),
    ),
  );
}
