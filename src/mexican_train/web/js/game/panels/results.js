// The results of a round, and the ways to look at it again.

import { h } from "../../../vendor/preact.js";
import { Results } from "../../ui/results.js";
import { RecordLinks } from "./record.js";

/** @param {import("../panel.js").PanelProps} props */
export const ResultsPanel = ({ state }) =>
  h("div", { class: "stack" }, h(Results, { state }), !state.table.is_lesson && h(RecordLinks, { state }));
