// Changing a sheet's title and rules once it is under way.

import { h, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { FormDialog } from "../ui/form-dialog.js";
import { msg } from "../words/words.js";
import { RuleFields, TitleField, useBlank } from "./blank.js";

/** @import { Change, Sheet, Switches } from "./shapes.js" */

/** Only what is changed here is sent, so that another keeper's changes stay.
 * @param {{sheet: Sheet, change: Change, onClose: () => void}} props */
export function Settings({ sheet, change, onClose }) {
  const [title, onTitle] = useState(/** @type {string | null} */ (null));
  const [changed, setChanged] = useState(/** @type {Switches} */ ({}));
  const asked = { rules: { ...sheet.rules, ...changed } };
  const { latest: blank, rules, problem: noBlank } = useBlank(sheet.players.length, asked);
  const { act, problem, isBusy } = useAction();
  const save = () => change({ type: "settings", title, rules: changed }).then(onClose);
  return h(
    FormDialog,
    { title: msg("Title and rules"), onClose, onSubmit: () => act(save) },
    h(TitleField, { title: title ?? sheet.title, onTitle }),
    h(RuleFields, { rules, blank, onChange: (more) => setChanged({ ...changed, ...more }) }),
    h("p", { class: "muted" }, msg("Hands that are already counted are not counted again.")),
    h(Problem, { problem: problem || noBlank }),
    h("button", { class: "primary", disabled: isBusy }, msg("Save")),
  );
}
