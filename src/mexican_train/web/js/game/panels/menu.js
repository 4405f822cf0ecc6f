// The menu: the other panels and pages, and this browser's preferences.

import { h, useState } from "../../../vendor/preact.js";
import { setPreferences, usePreferences } from "../../kept/preferences.js";
import { reasonOf } from "../../net/api.js";
import { Icon } from "../../ui/icons.js";

const KEYS = [
  ["Tab, arrows", "Move between tiles, or between trains"],
  ["N", "Go to the next tile that can be played"],
  ["Enter", "Choose the tile or the train"],
  ["Esc", "Put the tile back"],
  ["D, P, L", "Draw, pass, lay the chain"],
  ["U, T", "Undo, take back"],
  ["A, H", "Arrange for me, hint"],
  ["Shift + arrows", "Move a tile along your hand"],
  ["F, G", "Flip a tile, start a group at it"],
];

/** @param {import("../panel.js").PanelProps} props */
export function Menu({ state: { table, you }, request, onPanel }) {
  const chosen = usePreferences();
  const [problem, setProblem] = useState("");
  const isHost = table.host === you.member;
  /** @param {string} type @param {object} [keys] */
  const ask = (type, keys) => request(type, keys).catch((error) => setProblem(reasonOf(error)));

  /** @param {"faces" | "pace" | "theme"} name @param {string} value */
  function choose(name, value) {
    setPreferences({ [name]: value });
    if (name === "pace" && isHost) ask("set_options", { options: { pace: value } });
  }

  /** @param {string} legend @param {"faces" | "pace" | "theme"} name @param {Record<string, string>} labels */
  const oneOf = (legend, name, labels) =>
    h(
      "fieldset",
      null,
      h("legend", null, legend),
      h(
        "div",
        { class: "segmented" },
        Object.entries(labels).map(([value, label]) =>
          h(
            "label",
            null,
            h("input", {
              type: "radio",
              name,
              checked: chosen[name] === value,
              onChange: () => choose(name, value),
            }),
            label,
          ),
        ),
      ),
    );

  /** @param {string} label @param {"hasSound" | "hasBuzz"} name */
  const toggle = (label, name) =>
    h(
      "label",
      { class: "choice" },
      h("input", {
        type: "checkbox",
        checked: chosen[name],
        onChange: () => setPreferences({ [name]: !chosen[name] }),
      }),
      label,
    );

  const { id, options, phase } = table;
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "doors" },
      h("button", { onClick: () => onPanel("rules") }, h(Icon, { name: "book" }), "Rules"),
      h("button", { onClick: () => onPanel("people") }, h(Icon, { name: "people" }), "People"),
      !options.is_private &&
        h(
          "a",
          { class: "button", href: `tv?id=${id}`, target: "_blank" },
          h(Icon, { name: "screen" }),
          "TV view",
        ),
      h("a", { class: "button", href: "./" }, h(Icon, { name: "home" }), "Home"),
    ),
    isHost &&
      phase === "finished" &&
      h("button", { onClick: () => ask("reopen") }, "Change players or rules"),
    problem && h("p", { class: "problem", role: "alert" }, problem),
    oneOf("Tiles", "faces", { numerals: "Numerals", pips: "Pips" }),
    oneOf(isHost ? "Pace of tiles and bots" : "Pace of tiles", "pace", {
      slow: "Slow",
      normal: "Normal",
      fast: "Fast",
    }),
    oneOf("Colours", "theme", { auto: "Automatic", light: "Light", dark: "Dark" }),
    h(
      "div",
      { class: "doors" },
      toggle("Sound", "hasSound"),
      "vibrate" in navigator && toggle("Buzz", "hasBuzz"),
    ),
    h(
      "details",
      null,
      h("summary", null, "Keyboard"),
      h(
        "dl",
        { class: "keys" },
        KEYS.map(([keys, effect]) => [h("dt", null, keys), h("dd", null, effect)]),
      ),
    ),
  );
}
