// Everything that has happened in this round, a turn to a line, latest first.

import { h } from "../../../vendor/preact.js";
import { Locomotive } from "../../ui/icons.js";

/** @param {import("../panel.js").PanelProps} props */
export function Log({ state: { round, log } }) {
  /** @type {{seat: number | string, texts: string[]}[]} */
  const turns = [{ seat: "M", texts: [round.set_up] }];
  for (const { seat, text } of log.events) {
    if (turns[0].seat !== seat) turns.unshift({ seat, texts: [] });
    turns[0].texts.push(text);
  }
  return h(
    "ol",
    { class: "log", reversed: true },
    turns.map(({ seat, texts }) => h("li", null, h(Locomotive, { seat }), texts.join(" "))),
  );
}
