// A link and its QR code: to follow the sheet or, given the token, to write on it from another device.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { ask } from "../net/service.js";
import { Problem, useAction } from "../ui/action.js";
import { ShareLink } from "../ui/share.js";
import { Dialog } from "../ui/dialog.js";
import { markup, msg } from "../words/words.js";

/** @param {{id: string, token?: string | null, onClose: () => void}} props */
export function Sharing({ id, token, onClose }) {
  const [found, setFound] = useState(
    /** @type {{link: string, qr: string, is_reachable: boolean} | null} */ (null),
  );
  const { act, problem } = useAction();
  useEffect(() => void act(() => ask("sheet_link", { sheet: id }, { token }).then(setFound)), []);
  return h(
    Dialog,
    { title: token ? msg("Write from another device") : msg("Let others follow"), onClose },
    h(
      "p",
      null,
      token
        ? msg(
            "Whoever opens this link can change or delete the sheet, so give it only to your other score keeper.",
          )
        : msg("Anyone with this link sees the scores as they are written, and cannot change them."),
    ),
    h(Problem, { problem }),
    found && [
      !found.is_reachable &&
        h(
          "p",
          { class: "notice" },
          markup(
            "For now the link works only on this computer. For phones on your network, start the game again, adding {command}",
            { command: h("code", null, "serve --lan") },
          ),
        ),
      h("img", { class: "pad-qr", src: found.qr, alt: msg("The link as a QR code") }),
      h(ShareLink, { label: token ? msg("Link to write") : msg("Link to follow"), link: found.link }),
    ],
  );
}
