// The standings and the whole score sheet.

import { h } from "../../../vendor/preact.js";
import { Standings } from "../../ui/results.js";
import { ScoreSheet } from "../../ui/score-sheet.js";
import { msg } from "../../words/words.js";
import { RecordLinks, reviewLink } from "./record.js";

/** @param {import("../../ui/results.js").StateProps} props */
export function Scores({ state }) {
  if (!state.game.scores.length)
    return h(
      "p",
      null,
      msg("No scores yet. Tiles left in a hand count against it, and the lowest total wins."),
    );
  return h(
    "div",
    { class: "stack" },
    h(Standings, { state }),
    h("h3", null, msg("Round by round")),
    h(ScoreSheet, { state, reviewOf: (round) => reviewLink(state.table.id, round) }),
    h(RecordLinks, { state }),
  );
}
