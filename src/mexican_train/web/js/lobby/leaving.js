// The ways out: to another device, away for good, or closing the table.

import { h, useState } from "../../vendor/preact.js";
import { Dialog } from "../ui/dialog.js";
import { Confirm, Problem, useAction } from "../ui/action.js";
import { isHost } from "./roles.js";
import { ShareLink, Unreachable } from "../ui/share.js";

/** @import { TableProps } from "../protocol.js" */
/** @typedef {{link: string, qr: string}} Ticket */

/** @param {{ticket: Ticket, isReachable: boolean, onClose: () => void}} props */
const Moving = ({ ticket, isReachable, onClose }) =>
  h(
    Dialog,
    { title: "Move to another device", onClose },
    isReachable
      ? [
          h("p", null, "Point the other device’s camera at this, or open the link on it."),
          h("img", { class: "qr ticket", src: ticket.qr, alt: "QR code of the link" }),
        ]
      : h(Unreachable, null),
    h(ShareLink, { label: "Link to your seat", link: ticket.link }),
    h("p", { class: "muted" }, "It works once, within ten minutes. Whoever opens it takes your place."),
  );

/** @param {TableProps} props */
export function Leaving({ state, request }) {
  const [ticket, setTicket] = useState(/** @type {Ticket | null} */ (null));
  const { act, problem } = useAction();
  const { table, you, game } = state;
  const givesUpTiles = game && table.phase !== "finished" && you.seats.length > 0;
  return h(
    "div",
    { class: "stack" },
    h("button", { onClick: () => act(() => request("ticket").then(setTicket)) }, "Move to another device"),
    table.members.length > 1 &&
      h(Confirm, {
        label: "Leave the table",
        warning: givesUpTiles
          ? "A bot will take your seat for good. For a break, just close this page: your seat is kept."
          : "You will no longer be at this table.",
        yes: "Leave",
        onYes: () => act(() => request("leave")),
      }),
    isHost(state) &&
      h(Confirm, {
        label: "Close the table",
        warning: "The table and its scores will be deleted, for everyone. This cannot be undone.",
        yes: "Delete it",
        onYes: () => act(() => request("close")),
      }),
    h(Problem, { problem }),
    ticket && h(Moving, { ticket, isReachable: table.is_reachable, onClose: () => setTicket(null) }),
  );
}
