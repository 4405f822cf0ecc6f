// A link and its QR code: to follow the sheet or, given the token, to write on it from another device.

import { h } from "../../vendor/preact.js";
import { askAbout } from "../net/service.js";
import { ServerLink } from "../ui/code-link.js";
import { Dialog } from "../ui/dialog.js";
import { MoveToServer } from "../ui/moving.js";
import { msg } from "../words/words.js";

/** @param {{id: string, token?: string | null, sheet: import("./shapes.js").Sheet, onClose: () => void}} props */
export function Sharing({ id, token, sheet, onClose }) {
  const find = async () =>
    sheet.is_on_device
      ? (await import("../device/copies.js")).linkToCopy(id)
      : askAbout("sheet", id, "sheet_link", {}, { token });
  const title = token ? msg("Write from another device") : msg("Let others follow");
  if (token && sheet.is_on_device) {
    const text = msg(
      "This sheet is kept on this device. Move it to the server first, and then choose this again for a link. On the server, it needs a connection to open.",
    );
    return h(Dialog, { title, onClose }, h(MoveToServer, { kind: "sheet", id, text }));
  }
  return h(
    Dialog,
    { title, onClose },
    h(
      "p",
      null,
      token
        ? msg(
            "Whoever opens this link can change or delete the sheet, so give it only to your other score keeper.",
          )
        : msg("Anyone with this link sees the scores as they are written, and cannot change them."),
    ),
    h(ServerLink, { label: token ? msg("Link to write") : msg("Link to follow"), find }),
  );
}
