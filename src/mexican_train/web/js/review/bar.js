// The top of a review: the way back, the round, the seat, and the record as a file.

import { h, useLayoutEffect, useState } from "../../vendor/preact.js";
import { iconButton } from "../ui/buttons.js";
import { Icon } from "../ui/icons.js";
import { saveFile } from "../ui/save-file.js";
import { msg } from "../words/words.js";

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

/** A table with friends at it opens a review in a new tab, and is still there behind it. */
function closeIfOwnTab() {
  if (history.length === 1 && document.referrer.includes("/table?")) window.close();
}

/** @param {import("./record.js").Source} source */
function wayBack({ address }) {
  if (!address) return [];
  return "kept" in address
    ? [`games?${new URLSearchParams({ id: address.kept })}`, msg("My games")]
    : [`table?${new URLSearchParams({ id: address.table })}`, msg("Back to the table")];
}

/** @param {import("./screen.js").ScreenProps} props */
export function ReviewBar({ source, replay, problem, onChoose, onClose }) {
  // The pickers run ahead of the replay while it is fetched.
  const [{ round, seat }, setAsked] = useState(/** @type {{round: number, seat: number}} */ (replay));
  useLayoutEffect(() => setAsked(replay), [replay]);
  useLayoutEffect(() => void (problem && setAsked(replay)), [problem]);
  /** @param {number} round @param {number} seat */
  const choose = (round, seat) => (setAsked({ round, seat }), onChoose(round, seat));

  const back = h(Icon, { name: "back" });
  const [href, label] = wayBack(source);
  return h(
    "header",
    null,
    href
      ? h("a", { class: "button icon-button", href, "aria-label": label, onClick: closeIfOwnTab }, back)
      : iconButton("back", msg("Open another record"), onClose),
    h("h1", null, msg("Review")),
    picker(
      msg("Round"),
      Array.from({ length: replay.rounds }, (_, index) => msg("Round {round}", { round: index + 1 })),
      round - 1,
      (index) => choose(index + 1, seat),
    ),
    picker(
      msg("Seat"),
      // Translators: whose seat the round is seen from.
      replay.names.map((name) => msg("As {name}", { name })),
      seat,
      (index) => choose(round, index),
    ),
    iconButton("download", msg("Download record"), () =>
      saveFile(new File([source.record], source.fileName)),
    ),
  );
}
