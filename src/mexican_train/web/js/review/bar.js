// The top of a review: the way back, the round, the seat, and the record as a file.

import { h } from "../../vendor/preact.js";
import { Icon } from "../ui/icons.js";

/** @param {string} label @param {string[]} options @param {number} chosen @param {(index: number) => void} onChosen */
const picker = (label, options, chosen, onChosen) =>
  h(
    "select",
    {
      "aria-label": label,
      value: chosen,
      onChange: (/** @type {Event} */ event) =>
        onChosen(/** @type {HTMLSelectElement} */ (event.currentTarget).selectedIndex),
    },
    options.map((text, value) => h("option", { value }, text)),
  );

/** @param {import("./record.js").Source} source */
function download({ record, fileName }) {
  const href = URL.createObjectURL(record);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
}

/** @param {import("./screen.js").ScreenProps} props */
export function ReviewBar({ source, replay: { names, rounds, round, seat }, onChoose, onClose }) {
  const back = h(Icon, { name: "back" });
  const table = source.address && `table?${new URLSearchParams({ id: source.address.table })}`;
  return h(
    "header",
    null,
    table
      ? h("a", { class: "button icon-button", href: table, "aria-label": "Back to the table" }, back)
      : h("button", { class: "icon-button", "aria-label": "Open another record", onClick: onClose }, back),
    h("h1", null, "Review"),
    picker(
      "Round",
      Array.from({ length: rounds }, (_, index) => `Round ${index + 1}`),
      round - 1,
      (index) => onChoose(index + 1, seat),
    ),
    picker(
      "Seat",
      names.map((name) => `As ${name}`),
      seat,
      (index) => onChoose(round, index),
    ),
    h(
      "button",
      { class: "icon-button", "aria-label": "Download record", onClick: () => download(source) },
      h(Icon, { name: "download" }),
    ),
  );
}
