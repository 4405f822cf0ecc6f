// A table's options: the host sets them, and the others read them.

import { h, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { Checkbox, Segmented, Select } from "../ui/fields.js";
import { msg, msgIn, plural } from "../words/words.js";
import { isHost } from "./roles.js";

/** @import { Options as Chosen, TableProps } from "../protocol.js" */

const paces = () => [
  ["slow", msg("Slow")],
  ["normal", msg("Normal")],
  ["fast", msg("Fast")],
  ["instant", msg("Instant")],
];
const TIMERS = [0, 30, 60, 120, 300];

/** @param {number} seconds */
function duration(seconds) {
  if (seconds % 60) return plural("{count} second", "{count} seconds", seconds);
  return plural("{count} minute", "{count} minutes", seconds / 60);
}

/** @param {Chosen} options */
function told({ hints, timer_seconds, timer_moves }) {
  const time = duration(timer_seconds);
  const timer = timer_moves
    ? msg("After {time}, a bot finishes your turn.", { time })
    : msg("After {time}, you get a reminder.", { time });
  return [
    timer_seconds ? timer : msg("There is no turn timer."),
    hints ? msg("Hints are allowed.") : msg("Hints are off."),
  ].join(" ");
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
    h(Segmented, {
      label: msg("How fast bots play"),
      value: options.pace,
      options: paces(),
      onChoose: set("pace"),
    }),
    h(Select, {
      label: msg("Turn timer"),
      value: options.timer_seconds,
      options: [...new Set([...TIMERS, options.timer_seconds])].map((seconds) => [
        seconds,
        seconds ? duration(seconds) : msgIn("turn timer", "None"),
      ]),
      onChoose: set("timer_seconds"),
    }),
    options.timer_seconds > 0 &&
      h(Segmented, {
        label: msg("When time runs out"),
        value: options.timer_moves,
        options: [
          [false, msg("Only remind")],
          [true, msg("A bot moves")],
        ],
        onChoose: set("timer_moves"),
      }),
    h(Checkbox, { label: msg("Allow hints"), isOn: options.hints, onToggle: set("hints") }),
    !state.is_on_device && [
      h(Checkbox, {
        label: msg("Private: nobody new can join or watch"),
        isOn: options.is_private,
        onToggle: set("is_private"),
      }),
      h(
        "small",
        { class: "muted" },
        msg("A TV cannot show a private table. It comes back when you untick this."),
      ),
    ],
    h(Problem, { problem }),
  );
}
