// Undo, and Redo while there is something to redo.

import { h } from "../../vendor/preact.js";
import { button } from "../ui/buttons.js";
import { Icon } from "../ui/icons.js";
import { msg } from "../words/words.js";

/** @import { Sheet, Step } from "./shapes.js" */

const REDO = "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3";

/** @param {{sheet: Sheet, onStep: (type: "undo" | "redo", step: Step) => void}} props */
export function UndoButtons({ sheet, onStep }) {
  const [undo, redo] = [sheet.undos.at(-1), sheet.redos.at(-1)];
  return h(
    "div",
    { class: "pad-undo" },
    h(
      "button",
      { class: "quiet", disabled: !undo, onClick: () => undo && onStep("undo", undo) },
      h(Icon, { name: "undo" }),
      // Translators: {what} names a change, such as "Ann's score for 9-9" or "the extra round".
      h("span", null, undo ? msg("Undo {what}", { what: undo.what }) : msg("Undo")),
    ),
    redo &&
      button([h(Icon, { path: REDO }), msg("Redo")], () => onStep("redo", redo), {
        class: "quiet",
        "aria-label": msg("Redo {what}", { what: redo.what }),
      }),
  );
}
