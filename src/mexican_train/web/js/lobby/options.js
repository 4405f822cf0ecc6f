// A table's options: the host sets them, and the others read them.

import { h, useState } from "../../vendor/preact.js";
import { NotifyChoice } from "../days/notify.js";
import { Problem, useAction } from "../ui/action.js";
import { DAY, duration, HOUR, isOverDays } from "../ui/durations.js";
import { Checkbox, Segmented, Select } from "../ui/fields.js";
import { msg, msgIn } from "../words/words.js";
import { isHost, isPassing } from "./roles.js";

/** @import { Options as Chosen, TableProps } from "../protocol.js" */

const paces = () => [
  ["slow", msg("Slow")],
  ["normal", msg("Normal")],
  ["fast", msg("Fast")],
  ["instant", msg("Instant")],
];
const TIMERS = [0, 30, 60, 120, 300];
const LONG_TIMERS = [4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];
const OVER_DAYS = { timer_seconds: 2 * DAY, timer_moves: true, auto_forced: true };
const AT_ONE_SITTING = { timer_seconds: 0, timer_moves: false, auto_forced: false };

/** @param {Chosen} options */
function timerText(options) {
  const time = duration(options.timer_seconds);
  if (!options.timer_seconds) return msg("There is no turn timer.");
  if (options.timer_moves) return msg("After {time}, a bot finishes your turn.", { time });
  return isOverDays(options)
    ? msg("Please take each turn within {time}.", { time })
    : msg("After {time}, you get a reminder.", { time });
}

/** @param {Chosen} options */
const told = (options) =>
  [
    isOverDays(options) && msg("This game is played over days."),
    timerText(options),
    options.auto_forced && msg("A move with no choice is made for you."),
    options.hints ? msg("Hints are allowed.") : msg("Hints are off."),
  ]
    .filter(Boolean)
    .join(" ");

/** @param {TableProps} props */
export function Options({ state, request }) {
  // Shown at once, or a ticked box would spring back until the server had answered.
  const [pending, setPending] = useState(/** @type {Partial<Chosen>[]} */ ([]));
  const { act, problem } = useAction();
  const needs = msg(
    "Over days, the host must leave the computer on, and use Tailscale for a link that lasts.",
  );
  const notify =
    isOverDays(state.table.options) &&
    state.you.seats.length > 0 &&
    (isPassing(state.table)
      ? h("p", { class: "notice" }, needs)
      : h(NotifyChoice, { table: state.table.id }));
  if (!isHost(state)) return h("div", { class: "stack" }, h("p", null, told(state.table.options)), notify);

  /** @type {Chosen} */
  const options = Object.assign({}, state.table.options, ...pending);

  const isDays = isOverDays(options);

  /** @param {Partial<Chosen>} chosen */
  async function choose(chosen) {
    const change = { ...chosen };
    setPending((changes) => [...changes, change]);
    await act(() => request("set_options", { options: change }));
    setPending((changes) => changes.filter((other) => other !== change));
  }

  /** @param {keyof Chosen} name */
  const set = (name) => (/** @type {unknown} */ value) => choose({ [name]: value });

  return h(
    "div",
    { class: "stack" },
    !state.is_on_device &&
      h(Checkbox, {
        label: msg("Play over days"),
        note: msg("Everyone takes their turn when it suits them, and can close the page in between."),
        isOn: isDays,
        onToggle: (isOn) => choose(isOn ? OVER_DAYS : AT_ONE_SITTING),
      }),
    notify,
    h(Segmented, {
      label: msg("How fast bots play"),
      value: options.pace,
      options: paces(),
      onChoose: set("pace"),
    }),
    h(Select, {
      label: msg("Turn timer"),
      value: options.timer_seconds,
      options: [...new Set([...(isDays ? LONG_TIMERS : TIMERS), options.timer_seconds])].map((seconds) => [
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
          [false, isDays ? msg("Keep waiting") : msg("Only remind")],
          [true, msg("A bot moves")],
        ],
        onChoose: set("timer_moves"),
      }),
    h(Checkbox, {
      label: msg("Make a player's only move for them"),
      note: options.auto_forced && msg("The others will see that there was no choice."),
      isOn: options.auto_forced,
      onToggle: set("auto_forced"),
    }),
    h(Checkbox, { label: msg("Allow hints"), isOn: options.hints, onToggle: set("hints") }),
    !state.is_on_device &&
      h(Checkbox, {
        label: msg("Private: nobody new can join or watch"),
        note: msg("A TV cannot show a private table. It comes back when you untick this."),
        isOn: options.is_private,
        onToggle: set("is_private"),
      }),
    h(Problem, { problem }),
  );
}
