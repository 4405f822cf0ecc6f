// The best-train page: a hand on one side, and on the other its train, found again after every change.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { kept } from "../kept/storage.js";
import { api, reasonOf } from "../net/api.js";
import { PageHead, mount } from "../ui/page.js";
import { TilePad } from "../ui/tile-pad.js";
import { halves } from "../ui/tile.js";
import { Found } from "./found.js";
import { TypedHand } from "./typed-hand.js";

const SETS = [6, 9, 12, 15, 18];
const FRESH = {
  tiles: /** @type {string[]} */ ([]),
  highest: 12,
  start: /** @type {number | null} */ (null),
  goal: /** @type {import("./found.js").Goal} */ ("pips"),
  mayEndOnDouble: true,
};

/** @typedef {typeof FRESH} Asked */
/** @typedef {{asked: Asked, change: (changes: Partial<Asked>) => void}} Props */

const box = kept("best-train", 1, FRESH);

/** @param {Event} event */
const control = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** The smallest set that has all of these. @param {string[]} tiles @param {number} atLeast */
const setFor = (tiles, atLeast) =>
  SETS.find((set) => set >= Math.max(atLeast, ...tiles.flatMap(halves))) ?? 18;

/** @param {Asked} asked */
function useAnswer({ tiles, start, mayEndOnDouble }) {
  const [answer, setAnswer] = useState(/** @type {import("./found.js").Answer | null} */ (null));
  const [problem, setProblem] = useState("");
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    /** @param {typeof answer} found @param {string} reason */
    const settle = (found, reason) => isWanted && (setAnswer(found), setProblem(reason));
    if (!tiles.length) settle(null, "");
    else {
      api("api/best-train", { body: { tiles, start, final_double: mayEndOnDouble } }).then(
        (found) => settle(found, ""),
        (error) => settle(null, reasonOf(error)),
      );
    }
    return () => void (isWanted = false);
  }, [tiles, start, mayEndOnDouble, attempt]);
  return { answer, problem, retry: () => setAttempt(attempt + 1) };
}

/** @param {Props} props */
function SetAndStart({ asked: { tiles, highest, start }, change }) {
  /** @param {Event} event */
  const chooseSet = (event) => {
    const set = Number(control(event).value);
    change({ highest: set, start: start !== null && start > set ? null : start });
  };
  /** @param {Event} event */
  const chooseStart = (event) =>
    change({ start: control(event).value ? Number(control(event).value) : null });
  const numbers = Array.from({ length: highest + 1 }, (_, at) => highest - at);
  return h(
    "div",
    { class: "two-fields" },
    h(
      "label",
      { class: "field" },
      "Start from",
      h(
        "select",
        { value: start ?? "", onChange: chooseStart },
        h("option", { value: "" }, "Any number"),
        numbers.map((number) => h("option", { key: number, value: number }, number)),
      ),
    ),
    h(
      "label",
      { class: "field" },
      "Set",
      h(
        "select",
        { value: highest, onChange: chooseSet },
        SETS.map((set) => h("option", { value: set, disabled: set < setFor(tiles, 0) }, `Double-${set}`)),
      ),
    ),
  );
}

/** @param {Props} props */
const Wishes = ({ asked, change }) =>
  h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "segmented", role: "radiogroup", "aria-label": "Goal" },
      /** @type {const} */ (["pips", "tiles"]).map((goal) =>
        h(
          "label",
          null,
          h("input", {
            type: "radio",
            name: "goal",
            checked: asked.goal === goal,
            onChange: () => change({ goal }),
          }),
          `Most ${goal}`,
        ),
      ),
    ),
    h(
      "label",
      { class: "choice" },
      h("input", {
        type: "checkbox",
        checked: !asked.mayEndOnDouble,
        onChange: () => change({ mayEndOnDouble: !asked.mayEndOnDouble }),
      }),
      "Do not end on a double, unless that goes out",
    ),
  );

function App() {
  const [asked, setAsked] = useState(() => ({ ...FRESH, ...box.read() }));
  const [cleared, setCleared] = useState(/** @type {string[]} */ ([]));
  const { answer, problem, retry } = useAnswer(asked);
  const { tiles, highest } = asked;

  /** @param {Partial<Asked>} changes */
  function change(changes) {
    box.write({ ...asked, ...changes });
    setAsked({ ...asked, ...changes });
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
      { title: "Best train" },
      cleared.length
        ? h("button", { onClick: () => hold(cleared) }, "Undo")
        : h("button", { disabled: !tiles.length, onClick: () => hold([], tiles) }, "New hand"),
    ),
    h(
      "div",
      { class: "sides" },
      h(
        "section",
        { class: "stack", "aria-label": "Your hand" },
        h(SetAndStart, { asked, change }),
        h(TilePad, { highest, tiles, onChange: hold }),
      ),
      h(
        "div",
        { class: "stack" },
        problem
          ? h(
              "div",
              { class: "notice row", role: "alert" },
              problem,
              h("button", { onClick: retry }, "Try again"),
            )
          : h(Found, { answer, goal: asked.goal }),
        h(Wishes, { asked, change }),
        h(TypedHand, { onRead: (hand) => hold(hand, tiles) }),
      ),
    ),
  );
}

mount(h(App, null));
