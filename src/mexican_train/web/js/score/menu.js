// Everything that is done once in a game, if at all.

import { h, useState } from "../../vendor/preact.js";
import { sheetTokens } from "../kept/tokens.js";
import { keepUnsent } from "../kept/unsent.js";
import { host } from "../net/host.js";
import { askAbout } from "../net/service.js";
import { go } from "../shell/navigation.js";
import { Confirm, Problem, useAction } from "../ui/action.js";
import { buttonWithIcon, linkWithIcon } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { LookSettings } from "../ui/look-settings.js";
import { saveFile } from "../ui/save-file.js";
import { msg } from "../words/words.js";
import { HandIn } from "./hand-in.js";
import { printPaper } from "./paper.js";
import { blankOf, filledOf } from "./paper-layout.js";
import { hasPending } from "./pending.js";
import { Players } from "./players.js";
import { Settings } from "./settings.js";
import { Sharing } from "./sharing.js";

/** @import { Change, Sheet } from "./shapes.js" */
/** @import { IconName } from "../ui/icons.js" */

/** @param {{id: string, token: string | null, sheet: Sheet, change: Change, onClose: () => void}} props */
export function Menu({ id, token, sheet, change, onClose }) {
  const [part, setPart] = useState("");
  const { act, problem, isBusy } = useAction();
  if (part === "players") return h(Players, { sheet, change, onClose });
  if (part === "settings") return h(Settings, { sheet, change, onClose });
  if (part === "club") return h(HandIn, { id, onClose });
  if (part === "follow") return h(Sharing, { id, sheet, onClose });
  if (part === "device") return h(Sharing, { id, token, sheet, onClose });

  /** @param {IconName} icon @param {string} label @param {() => unknown} onClick */
  const item = (icon, label, onClick) => buttonWithIcon(icon, label, onClick, { disabled: isBusy });
  /** @param {Parameters<Change>[0]} edit */
  const making = (edit) => () => act(() => change(edit).then(onClose));
  /** @param {string} kind @param {string} label */
  const download = (kind, label) =>
    item("download", label, () => act(() => askAbout("sheet", id, "export_sheet", { kind }).then(saveFile)));
  function printBlank() {
    const names = sheet.players.map(({ name }) => name);
    printPaper(blankOf(names, { ...sheet, labels: sheet.rows.map(({ label }) => label) }));
  }
  async function remove() {
    await askAbout("sheet", id, "delete_sheet", {}, { token });
    sheetTokens.keep(id, null);
    keepUnsent(id, []);
    if (sheet.is_on_device) (await import("../device/copies.js")).deleteCopy(id);
    go("score", { replaces: true });
  }

  return h(
    Dialog,
    { title: msg("This sheet"), onClose },
    h(Problem, { problem }),
    h(
      "div",
      { class: "pad-menu" },
      host.hasServer && item("screen", msg("Let others follow"), () => setPart("follow")),
      token && [
        item("people", msg("Players: join, leave, rename"), () => setPart("players")),
        item("sliders", msg("Title and rules"), () => setPart("settings")),
        sheet.is_ended_early && item("next", msg("Play on"), making({ type: "end", is_ended: false })),
        !sheet.is_over && item("cup", msg("End the game here"), making({ type: "end" })),
        !sheet.is_ended_early && item("plus", msg("Add an extra round"), making({ type: "add_round" })),
        host.hasServer &&
          !(sheet.club && sheet.is_on_device) &&
          item("screen", msg("Write from another device"), () => setPart("device")),
      ],
      hasPending(sheet)
        ? h("p", { class: "muted" }, msg("The sheet can be downloaded once every score has been sent."))
        : [
            download("xlsx", msg("Download for Excel")),
            download("csv", msg("Download as CSV")),
            item("cup", msg("Hand in to a club"), () => setPart("club")),
          ],
      item("printer", msg("Print this sheet"), () => printPaper(filledOf(sheet))),
      item("printer", msg("Print a blank sheet"), printBlank),
      linkWithIcon("list", msg("New and earlier sheets"), "score"),
    ),
    h(LookSettings, null),
    token &&
      h(Confirm, {
        label: msg("Delete this sheet"),
        warning: msg("The sheet will be gone for everyone, and cannot be brought back."),
        yes: msg("Delete it"),
        onYes: () => act(remove),
      }),
  );
}
