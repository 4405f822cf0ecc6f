// The three ways to bring someone to a table: its link, its QR code and its short code.

import { h } from "../../vendor/preact.js";
import { linkWithIcon } from "../ui/buttons.js";
import { Problem, useAction } from "../ui/action.js";
import { isHost } from "./roles.js";
import { ShareLink, Unreachable } from "../ui/share.js";
import { TableQrCode } from "../ui/table-qr-code.js";
import { markup, msg } from "../words/words.js";

/** @import { TableProps } from "../protocol.js" */

/** @param {TableProps} props */
function Private({ state, request }) {
  const { act, problem } = useAction();
  const open = () => act(() => request("set_options", { options: { is_private: false } }));
  return h(
    "div",
    { class: "stack" },
    h("p", null, msg("This table is private: nobody new can join or watch.")),
    isHost(state) && h("button", { onClick: open }, msg("Let friends join")),
    h(Problem, { problem }),
  );
}

/** @param {TableProps} props */
export function Invite(props) {
  const { id, link, code, is_reachable, options, tunnel } = props.state.table;
  if (options.is_private) return h(Private, props);
  if (tunnel && !is_reachable) return h("p", null, msg("The link will be here as soon as it works."));
  const site = new URL("./", link);
  return h(
    "div",
    { class: "stack" },
    !is_reachable && h(Unreachable, null),
    h(ShareLink, { label: msg("Link to this table"), link }),
    tunnel?.is_lasting === false && h("p", null, msg("The link will be new next time. The game is kept.")),
    h(
      "div",
      { class: "invite-codes" },
      is_reachable &&
        h(
          "figure",
          null,
          h(TableQrCode, { table: id, key: link }),
          h("figcaption", null, msg("Or point a phone’s camera here.")),
        ),
      h(
        "p",
        null,
        markup("Or read out this code: {code} They type it in at {site}", {
          code: h("b", { class: "short-code" }, code),
          site: h("span", { class: "site" }, site.host + site.pathname.slice(0, -1)),
        }),
      ),
    ),
    linkWithIcon("screen", msg("Show the table on a TV"), `tv?id=${encodeURIComponent(id)}`, {
      target: "_blank",
    }),
  );
}
