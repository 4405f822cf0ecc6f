// A sheet that lives on this device must go to the server before a second keeper can write on it.

import { h } from "../../vendor/preact.js";
import { sheetTokens } from "../kept/tokens.js";
import { Problem, useAction } from "../ui/action.js";
import { Dialog } from "../ui/dialog.js";
import { msg } from "../words/words.js";

/** @param {{id: string, onClose: () => void}} props */
export function Moving({ id, onClose }) {
  const { act, problem, isBusy } = useAction();
  async function move() {
    const { sheet, token, dropOriginal } = await (await import("../device/copies.js")).moveToServer(id);
    sheetTokens.keep(sheet, token);
    sheetTokens.keep(id, null);
    await dropOriginal();
    location.replace(`score?id=${sheet}`);
  }
  return h(
    Dialog,
    { title: msg("Write from another device"), onClose },
    h(
      "p",
      null,
      msg(
        "This sheet is kept on this device. Move it to the server first, and then choose this again for a link. On the server, it needs a connection to open.",
      ),
    ),
    h(Problem, { problem }),
    h(
      "button",
      { class: "primary", disabled: isBusy, onClick: () => act(move) },
      msg("Move it to the server"),
    ),
  );
}
