// The menu: the other panels and pages, and this browser's preferences.

import { h } from "../../../vendor/preact.js";
import { setPreferences, usePreferences } from "../../kept/preferences.js";
import { Problem, useAction } from "../../ui/action.js";
import { buttonWithIcon, linkWithIcon } from "../../ui/buttons.js";
import { face } from "../../ui/faces.js";
import { Checkbox, Segmented } from "../../ui/fields.js";
import { LookSettings } from "../../ui/look-settings.js";
import { msg } from "../../words/words.js";
import { download } from "./record.js";

const shortcuts = () => [
  [msg("Tab, arrows"), msg("Move between tiles, or between trains")],
  ["N", msg("Go to the next tile that can be played")],
  [msg("Enter"), msg("Choose the tile or the train")],
  [msg("Esc"), msg("Put the tile back")],
  ["D, P, L", msg("Draw, pass, lay the chain")],
  ["U, T", msg("Undo, take back")],
  ["A, H", msg("Arrange for me, hint")],
  [msg("Shift + arrows"), msg("Move a tile along your hand")],
  ["F, G", msg("Flip a tile, start a group at it")],
];

/** @param {import("../panel.js").PanelProps} props */
export function Menu({ state: { table, game, you }, request, onPanel }) {
  const chosen = usePreferences();
  const { act, problem } = useAction();
  const isHost = table.host === you.member;
  /** @param {string} type @param {object} [keys] */
  const ask = (type, keys) => act(() => request(type, keys));

  /** @param {typeof chosen.pace} pace */
  function choosePace(pace) {
    setPreferences({ pace });
    if (isHost) ask("set_options", { options: { pace } });
  }

  /** @param {string} label @param {"hasSound" | "hasBuzz" | "hasRemarks"} name */
  const toggle = (label, name) =>
    h(Checkbox, { label, isOn: chosen[name], onToggle: (isOn) => setPreferences({ [name]: isOn }) });

  const { id, options, phase } = table;
  const isFixed = table.is_lesson || table.fixed_deal;
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "pairs" },
      buttonWithIcon("book", msg("Rules"), () => onPanel("rules")),
      !isFixed && buttonWithIcon("people", msg("People"), () => onPanel("people")),
      !options.is_private && linkWithIcon("screen", msg("TV view"), `tv?id=${id}`, { target: "_blank" }),
      game.scores.length > 0 &&
        !table.is_lesson &&
        buttonWithIcon("download", msg("Download"), () => act(() => download(table))),
      linkWithIcon("home", msg("Home"), "./"),
    ),
    isHost &&
      phase === "finished" &&
      !isFixed &&
      h("button", { onClick: () => ask("reopen") }, msg("Change players or rules")),
    h(Problem, { problem }),
    h(LookSettings, { hasBoard: true }),
    h(Segmented, {
      label: isHost ? msg("Pace of tiles and bots") : msg("Pace of tiles"),
      value: chosen.pace,
      options: [
        ["slow", msg("Slow")],
        ["normal", msg("Normal")],
        ["fast", msg("Fast")],
      ],
      onChoose: choosePace,
    }),
    h(
      "div",
      { class: "pairs" },
      toggle(msg("Sound"), "hasSound"),
      "vibrate" in navigator && toggle(msg("Buzz"), "hasBuzz"),
      table.seats.some(({ bot }) => face(bot)) && toggle(msg("Opponents’ remarks"), "hasRemarks"),
    ),
    h(
      "details",
      null,
      h("summary", null, msg("Keyboard")),
      h(
        "dl",
        { class: "keys" },
        shortcuts().map(([keys, effect]) => [h("dt", null, keys), h("dd", null, effect)]),
      ),
    ),
  );
}
