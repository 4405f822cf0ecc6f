// A table's options: the host sets them, and the others read them.

import { h, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { Checkbox, Segmented, Select } from "../ui/fields.js";
import { isHost } from "./roles.js";

/** @import { Options as Chosen, TableProps } from "../protocol.js" */

/** @type {[Chosen["pace"], string][]} */
const PACES = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "Instant"],
];
const TIMERS = [0, 30, 60, 120, 300];

/** @param {number} seconds */
function duration(seconds) {
  if (seconds % 60) return `${seconds} seconds`;
  return seconds === 60 ? "1 minute" : `${seconds / 60} minutes`;
}

/** @param {Chosen} options */
function told({ hints, timer_seconds, timer_moves }) {
  const then = timer_moves ? "a bot finishes your turn" : "you get a reminder";
  const timer = timer_seconds ? `After ${duration(timer_seconds)}, ${then}.` : "There is no turn timer.";
  return `${timer} Hints are ${hints ? "allowed" : "off"}.`;
}

/** @param {TableProps} props */
export function Options({ state, request }) {
  // Shown at once, or a ticked box would spring back until the server had answered.
  const [pending, setPending] = useState(/** @type {Partial<Chosen>[]} */ ([]));
  const { act, problem } = useAction();
  if (!isHost(state)) return h("p", null, told(state.table.options));

  /** @type {Chosen} */
  const options = Object.assign({}, state.table.options, ...pending);

  /** @param {keyof Chosen} name */
  const set = (name) => async (/** @type {unknown} */ value) => {
    const change = { [name]: value };
    setPending((changes) => [...changes, change]);
    await act(() => request("set_options", { options: change }));
    setPending((changes) => changes.filter((other) => other !== change));
  };

  return h(
    "div",
    { class: "stack" },
    h(Segmented, { label: "How fast bots play", value: options.pace, options: PACES, onChoose: set("pace") }),
    h(Select, {
      label: "Turn timer",
      value: options.timer_seconds,
      options: [...new Set([...TIMERS, options.timer_seconds])].map((seconds) => [
        seconds,
        seconds ? duration(seconds) : "None",
      ]),
      onChoose: set("timer_seconds"),
    }),
    options.timer_seconds > 0 &&
      h(Segmented, {
        label: "When time runs out",
        value: options.timer_moves,
        options: [
          [false, "Only remind"],
          [true, "A bot moves"],
        ],
        onChoose: set("timer_moves"),
      }),
    h(Checkbox, { label: "Allow hints", isOn: options.hints, onToggle: set("hints") }),
    h(Checkbox, {
      label: "Private: nobody new can join or watch",
      isOn: options.is_private,
      onToggle: set("is_private"),
    }),
    h(Problem, { problem }),
  );
}
