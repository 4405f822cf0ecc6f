// Asking whether to be told of your turns, and saying why not where that cannot work.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { kept } from "../kept/storage.js";
import { tableTokens } from "../kept/tokens.js";
import { Problem, useAction } from "../ui/action.js";
import { Checkbox } from "../ui/fields.js";
import { msg } from "../words/words.js";
import { obstacle, subscribe, unsubscribe } from "./push.js";

const MOST_TABLES = 100;
/** At each table where this person has answered, whether they want to be told. */
const answers = kept("notify", 1, /** @type {[table: string, isWanted: boolean][]} */ ([]));
/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {string} table @param {boolean} isWanted */
function keepAnswer(table, isWanted) {
  const others = answers.read().filter(([id]) => id !== table);
  answers.write([[table, isWanted], ...others.slice(0, MOST_TABLES)]);
  for (const listener of listeners) listener();
}

/** @param {string} table */
function useNotify(table) {
  const [, redraw] = useState({});
  const { act, problem, isBusy } = useAction();
  const answer = answers.read().find(([id]) => id === table)?.[1];
  const why = obstacle();
  const isOn = !why && answer === true && Notification.permission === "granted";
  useEffect(() => {
    const listener = () => redraw({});
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  useEffect(() => void (isOn && act(() => subscribe(table, tableTokens.of(table)))), [table]);

  /** Straight from a tap, or Safari would not ask. */
  async function turnOn() {
    if ((await Notification.requestPermission()) !== "granted") return;
    await subscribe(table, tableTokens.of(table));
    keepAnswer(table, true);
  }

  async function turnOff() {
    await unsubscribe(table, tableTokens.of(table));
    keepAnswer(table, false);
  }

  const choose = (/** @type {boolean} */ isWanted) => act(isWanted ? turnOn : turnOff);
  return { why, isOn, isSettled: isOn || answer === false, problem, isBusy, choose };
}

/** For the options. @param {{table: string}} props */
export function NotifyChoice({ table }) {
  const { why, isOn, isBusy, problem, choose } = useNotify(table);
  const [wanted, setWanted] = useState(isOn);
  if (why) return h("p", { class: "muted" }, why, " ", msg("The others can nudge you instead."));
  return [
    h(Checkbox, {
      label: msg("Tell me when it is my turn"),
      isOn: isBusy ? wanted : isOn,
      onToggle: (isWanted) => (setWanted(isWanted), choose(isWanted)),
    }),
    h(Problem, { problem }),
  ];
}

/** For the game. It asks once, when the player first has to wait for somebody.
 * @param {{table: string, isWaiting: boolean}} props */
export function NotifyOffer({ table, isWaiting }) {
  const { why, isSettled, problem, isBusy, choose } = useNotify(table);
  if (isSettled || !isWaiting) return null;
  const offer = msg("You can close this page. Shall this device tell you when it is your turn?");
  return h(
    "div",
    { class: "notice strip row" },
    h("p", { role: "note" }, why ? [why, " ", msg("The others can nudge you instead.")] : problem || offer),
    !why && h("button", { class: "primary", disabled: isBusy, onClick: () => choose(true) }, msg("Tell me")),
    h("button", { onClick: () => keepAnswer(table, false) }, why ? msg("OK") : msg("No")),
  );
}
