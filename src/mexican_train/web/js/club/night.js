// A night from top to bottom: who came, each game's tables, the next draw, and the standings.

import { h, useState } from "../../vendor/preact.js";
import { buttonWithIcon } from "../ui/buttons.js";
import { Select, TextField } from "../ui/fields.js";
import { msg } from "../words/words.js";
import { AddGame } from "./add-game.js";
import { Attendance } from "./attendance.js";
import { DrawForm } from "./draw-form.js";
import { drawsOf, nightName, tonight } from "./nights.js";
import { PrintButton } from "./paper.js";
import { Standings } from "./standings.js";
import { Draw } from "./tables.js";

/** @import { View } from "./shapes.js" */

/** @param {View & {onChoose: (date: string) => void}} props */
export function NightPicker({ club, night, token, onChoose }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const dates = new Set([night.date, ...(token ? [tonight(club.nights)] : []), ...club.nights]);
  const options = [...dates]
    .sort()
    .reverse()
    .map((date) => [date, nightName(date)]);
  return h(
    "div",
    { class: "club-date" },
    h(Select, {
      label: msg("Date"),
      value: typed === null ? night.date : "",
      options: token ? [...options, ["", msg("Another day…")]] : options,
      onChoose: (date) => (setTyped(date ? null : night.date), date && onChoose(date)),
    }),
    typed !== null &&
      h(TextField, {
        type: "date",
        label: msg("Which day?"),
        value: typed,
        onText: (date) => (setTyped(date), /^[12]\d{3}-/.test(date) && onChoose(date)),
      }),
  );
}

/** @param {View} view */
export function NightTab(view) {
  const { club, night, token, open } = view;
  const draws = drawsOf(night);
  const latest = Math.max(0, ...draws.map(({ draw }) => draw));
  return [
    token && h(Attendance, view),
    !token && !draws.length && h("p", { class: "muted" }, msg("No tables have been drawn yet.")),
    draws.map((each) => h(Draw, { ...view, ...each, key: each.draw, isLatest: each.draw === latest })),
    token && h(DrawForm, { ...view, draw: latest + 1 }),
    token && buttonWithIcon("plus", msg("Add a finished game"), () => open([AddGame])),
    night.standings.length > 0 && h(Standings, { title: msg("The night’s standings"), ranked: night, club }),
    draws.length > 0 && h(PrintButton, { ...view, part: "draw" }),
  ];
}
