// The draw or the standings, on paper or as a file. The paper is drawn beside the page, and only a printer sees it.

import { h, render, useState } from "../../vendor/preact.js";
import { askAbout } from "../net/service.js";
import { Problem, useAction } from "../ui/action.js";
import { buttonWithIcon } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { Segmented } from "../ui/fields.js";
import { named } from "../ui/names.js";
import { saveFile } from "../ui/save-file.js";
import { msg } from "../words/words.js";
import { drawName, drawsOf, nightName } from "./nights.js";
import { Standings } from "./standings.js";
import { PlainTables } from "./tables.js";

/** @import { InDialog, View } from "./shapes.js" */
/** @typedef {"draw" | "night" | "season"} Part */

const holder = /** @type {HTMLElement} */ (document.getElementById("paper"));

/** @param {View & {part: Part}} props */
const Page = ({ club, night, part }) => [
  h("header", null, h("h1", null, named(club.name)), part !== "season" && nightName(night.date)),
  part === "season" && h(Standings, { title: msg("Season"), club, ranked: club.season, isSeason: true }),
  part === "night" && h(Standings, { title: msg("The night’s standings"), club, ranked: night }),
  part === "draw" &&
    drawsOf(night).map(({ draw, tables }) => [
      h("h2", null, drawName(draw)),
      h(PlainTables, { club, night, tables }),
    ]),
];

/** @param {InDialog & {part: Part}} props */
function PrintOrDownload(props) {
  const { id, night, onClose } = props;
  const [part, setPart] = useState(props.part);
  const { act, problem, isBusy } = useAction();
  function printIt() {
    render(h(Page, { ...props, part }), holder);
    print();
    // Not on afterprint, which phones send while their preview is still being drawn.
    addEventListener("pointerdown", () => render(null, holder), { once: true });
  }
  /** @param {string} kind @param {string} label */
  function download(kind, label) {
    const fetchIt = () =>
      askAbout("club", id, "export_club", { part, kind, night: night.date }).then(saveFile);
    return buttonWithIcon("download", label, () => act(fetchIt), { disabled: isBusy });
  }
  const options = [
    ["draw", msg("Tables")],
    ["night", msg("Night")],
    ["season", msg("Season")],
  ];
  return h(
    Dialog,
    { title: msg("Print or download"), onClose },
    h(Segmented, { label: msg("Show"), isLabelUnseen: true, value: part, options, onChoose: setPart }),
    buttonWithIcon("printer", msg("Print"), printIt, { class: "primary" }),
    download("xlsx", msg("Download for Excel")),
    download("csv", msg("Download as CSV")),
    h(Problem, { problem }),
  );
}

/** @param {View & {part: Part}} props */
export const PrintButton = ({ open, part }) =>
  buttonWithIcon("printer", msg("Print or download"), () => open([PrintOrDownload, { part }]));
