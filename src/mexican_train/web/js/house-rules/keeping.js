// Naming a set of rules, to keep it in this browser or to send it to someone.

import { h, useState } from "../../vendor/preact.js";
import { TextField } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { ShareLink, Unreachable } from "../ui/share.js";
import { Dialog } from "../ui/dialog.js";
import { msg } from "../words/words.js";
import { isSameChoice } from "./asking.js";
import { LONGEST_NAME, rulesLink } from "./link.js";
import { keepSet, keptSets } from "./sets.js";

/** @import { Sheet } from "./asking.js" */
/** @import { Linked } from "./link.js" */

/** @param {{linked: Linked, onKept: (name: string) => void, onClose: () => void}} props */
export function KeepDialog({ linked, onKept, onClose }) {
  const [typed, setTyped] = useState(linked.name);
  const name = typed.trim() || msg("Our house rules");
  const replaces = keptSets().some((set) => set.name === name && !isSameChoice(set.choice, linked.choice));
  function keep() {
    keepSet({ ...linked, name });
    onKept(name);
  }
  return h(
    FormDialog,
    { title: msg("Keep these rules"), onClose, onSubmit: keep },
    h(TextField, {
      label: msg("A name for them"),
      value: typed,
      onText: setTyped,
      maxLength: LONGEST_NAME,
      placeholder: msg("Our house rules"),
      autofocus: true,
    }),
    replaces
      ? h("p", { class: "notice" }, msg("You have other rules of that name. These will replace them."))
      : h("p", { class: "muted" }, msg("They will be offered whenever you choose rules on this device.")),
    h("button", { class: "primary big" }, replaces ? msg("Replace them") : msg("Keep them")),
  );
}

/** @param {{linked: Linked, sheet: Sheet, onClose: () => void}} props */
export const ShareDialog = ({ linked, sheet, onClose }) =>
  h(
    Dialog,
    { title: msg("Share these rules"), onClose },
    h(
      "p",
      null,
      msg("Whoever opens this link can read these rules, print them, keep them and play by them."),
    ),
    !sheet.is_reachable && h(Unreachable, null),
    h(ShareLink, { label: msg("Link to these rules"), link: rulesLink(linked, sheet.site) }),
  );
