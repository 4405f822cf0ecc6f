// The People panel of a game: all that the lobby offered and that still can be changed.

import { h } from "../../vendor/preact.js";
import { addStyles } from "../ui/page.js";
import { msg } from "../words/words.js";
import { Invite } from "./invite.js";
import { Leaving } from "./leaving.js";
import { Options } from "./options.js";
import { Seats } from "./seats.js";

/** @import { TableProps } from "../protocol.js" */

addStyles("static/css/lobby.css");

/** @param {TableProps} props */
export function People({ state, request }) {
  /** @param {string} title @param {import("preact").FunctionComponent<TableProps>} body */
  const fold = (title, body) => h("details", null, h("summary", null, title), h(body, { state, request }));
  return h(
    "div",
    { class: "people" },
    h(Seats, { state, request }),
    !state.is_on_device && fold(msg("Invite someone"), Invite),
    fold(msg("Table options"), Options),
    fold(state.is_on_device ? msg("Leave the table") : msg("Change device, or leave"), Leaving),
  );
}
