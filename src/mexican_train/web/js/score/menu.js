// Everything that is done once in a game, if at all.

import { h, useState } from "../../vendor/preact.js";
import { Confirm, Problem, useAction } from "../ui/action.js";
import { onSubmit } from "../ui/fields.js";
import { api } from "../net/api.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icons.js";
import { forgetSheet } from "./kept.js";
import { Players } from "./players.js";
import { blankOf, filledOf, printPaper } from "./paper.js";
import { RuleFields } from "./rule-fields.js";
import { Sharing } from "./sharing.js";

/** @import { Change, Sheet } from "./shapes.js" */
/** @import { ShownRow } from "./pending.js" */
/** @import { IconName } from "../ui/icons.js" */

const PRINTER = { path: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z" };

/** @param {{sheet: Sheet, change: Change, onClose: () => void}} props */
function Settings({ sheet, change, onClose }) {
  const [title, onTitle] = useState(sheet.title);
  const [rules, onRules] = useState(/** @type {import("./shapes.js").SheetRules} */ (sheet.rules));
  const { act, problem, isBusy } = useAction();
  const save = () => change({ type: "settings", title, rules }).then(onClose);
  return h(
    Dialog,
    { title: "Title and rules", onClose },
    h(
      "form",
      { class: "stack", onSubmit: onSubmit(() => act(save)) },
      h(RuleFields, { title, rules, onTitle, onRules }),
      h("p", { class: "muted" }, "Scores that are already written stay as they are."),
      h(Problem, { problem }),
      h("button", { class: "primary", disabled: isBusy }, "Save"),
    ),
  );
}

/** @param {{id: string, token: string | null, sheet: Sheet, rows: ShownRow[], change: Change, onClose: () => void}} props */
export function Menu({ id, token, sheet, rows, change, onClose }) {
  const [part, setPart] = useState("");
  const { act, problem } = useAction();
  if (part === "players") return h(Players, { sheet, change, onClose });
  if (part === "settings") return h(Settings, { sheet, change, onClose });
  if (part === "device") return h(Sharing, { id, token, onClose });

  /** @param {IconName | typeof PRINTER} icon @param {string} label @param {() => unknown} onClick */
  const item = (icon, label, onClick) =>
    h("button", { onClick }, h(Icon, typeof icon === "string" ? { name: icon } : icon), label);
  /** @param {Parameters<Change>[0]} edit */
  const making = (edit) => () => act(() => change(edit).then(onClose));
  /** @param {string} kind @param {string} label */
  const download = (kind, label) =>
    h(
      "a",
      { class: "button", href: `api/sheets/${id}/scores.${kind}`, download: "" },
      h(Icon, { name: "download" }),
      label,
    );
  async function remove() {
    await api(`api/sheets/${id}`, { method: "DELETE", token });
    forgetSheet(id);
    location.replace("score");
  }

  return h(
    Dialog,
    { title: "This sheet", onClose },
    h(Problem, { problem }),
    h(
      "div",
      { class: "pad-menu" },
      token && [
        item("people", "Players: join, leave, rename", () => setPart("players")),
        item("sliders", "Title and rules", () => setPart("settings")),
        sheet.is_ended_early && item("next", "Play on", making({ type: "end", is_ended: false })),
        !sheet.is_over && item("cup", "End the game here", making({ type: "end" })),
        !sheet.is_ended_early && item("plus", "Add an extra round", making({ type: "add_round" })),
        item("screen", "Write from another device", () => setPart("device")),
      ],
      download("xlsx", "Download for Excel"),
      download("csv", "Download as CSV"),
      item(PRINTER, "Print this sheet", () => printPaper(filledOf(sheet, rows))),
      item(PRINTER, "Print a blank sheet", () =>
        printPaper(
          blankOf(
            sheet.players.map(({ name }) => name),
            sheet.rules,
          ),
        ),
      ),
      h("a", { class: "button", href: "score" }, h(Icon, { name: "list" }), "New and earlier sheets"),
      token &&
        h(Confirm, {
          label: "Delete this sheet",
          warning: "The sheet will be gone for everyone, and cannot be brought back.",
          yes: "Delete it",
          onYes: () => act(remove),
        }),
    ),
  );
}
