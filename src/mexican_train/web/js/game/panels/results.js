// The results of a round, and the ways to look at it again.

import { h } from "../../../vendor/preact.js";
import { lazy } from "../../ui/page.js";
import { Results } from "../../ui/results.js";
import { RecordLinks } from "./record.js";

const AtFinish = lazy(async () => (await import("../../my-games/at-finish.js")).AtFinish);

/** @param {import("../panel.js").PanelProps} props */
export const ResultsPanel = ({ state, state: { table } }) =>
  h(
    "div",
    { class: "stack" },
    h(Results, { state, afterFinish: h(AtFinish, { table }) }),
    !table.is_lesson && h(RecordLinks, { state }),
  );
