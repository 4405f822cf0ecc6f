// The ways out: to another device, away for good, or closing the table. People who share a device go one by one.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { Confirm, Problem, useAction } from "../ui/action.js";
import { Dialog } from "../ui/dialog.js";
import { named } from "../ui/names.js";
import { ShareLink, Unreachable } from "../ui/share.js";
import { markup, msg } from "../words/words.js";
import { isHost } from "./roles.js";

/** @import { ComponentChildren } from "preact" */
/** @import { TableProps } from "../protocol.js" */
/** @typedef {{link: string, qr: string, name?: string}} Ticket */

/** @param {{ticket: Ticket, isReachable: boolean, onClose: () => void}} props */
const Moving = ({ ticket: { link, qr, name }, isReachable, onClose }) =>
  h(
    Dialog,
    { title: msg("Move to another device"), onClose },
    isReachable
      ? [
          h("p", null, msg("Point the other device’s camera at this, or open the link on it.")),
          h("img", { class: "qr ticket", src: qr, alt: msg("QR code of the link") }),
        ]
      : h(Unreachable, null),
    h(ShareLink, { label: msg("Link to your seat"), link }),
    h(
      "p",
      { class: "muted" },
      name
        ? markup("It works once, within ten minutes. Whoever opens it takes {name}’s place.", {
            name: named(name),
          })
        : msg("It works once, within ten minutes. Whoever opens it takes your place."),
    ),
  );

/** @param {TableProps} props */
export function Leaving({ state, request }) {
  const [ticket, setTicket] = useState(/** @type {Ticket | null} */ (null));
  const { act, problem } = useAction();
  const { table, you, game } = state;
  useEffect(() => setTicket(null), [you.seats.length]);
  const givesUpTiles = game && table.phase !== "finished" && you.seats.length > 0;
  const sharers =
    you.seats.length > 1 ? you.seats.map((seat) => ({ seat, name: table.seats[seat].name })) : [];

  /** @param {ComponentChildren} label @param {{seat?: number, name?: string}} [who] */
  function move(label, { seat, name } = {}) {
    const onClick = () => act(async () => setTicket({ ...(await request("ticket", { seat })), name }));
    return !state.is_on_device && h("button", { onClick }, h("span", null, label));
  }

  /** @param {{seat: number, name: string}} sharer */
  function leaveAlone({ seat, name }) {
    const who = { name: named(name) };
    return h(Confirm, {
      key: name,
      label: markup("Leave the table as {name}", who),
      warning: givesUpTiles
        ? markup("A bot will take {name}’s seat for good. The others on this device stay.", who)
        : markup("{name} will no longer be at this table. The others on this device stay.", who),
      yes: msg("Leave"),
      onYes: () => act(() => request("leave", { seat })),
    });
  }

  const leave = () =>
    h(Confirm, {
      label: msg("Leave the table"),
      warning: givesUpTiles
        ? msg("A bot will take your seat for good. For a break, just close this page: your seat is kept.")
        : msg("You will no longer be at this table."),
      yes: msg("Leave"),
      onYes: () => act(() => request("leave")),
    });

  return h(
    "div",
    { class: "stack" },
    sharers.map((who) => move(markup("Move {name} to another device", { name: named(who.name) }), who)),
    move(sharers.length ? msg("Move everyone to another device") : msg("Move to another device")),
    sharers.length ? sharers.map(leaveAlone) : table.members.length > 1 && leave(),
    isHost(state) &&
      h(Confirm, {
        label: msg("Close the table"),
        warning: msg("The table will close for everyone, and an unfinished game will be lost."),
        yes: msg("Close it"),
        onYes: () => act(() => request("close")),
      }),
    h(Problem, { problem }),
    ticket && h(Moving, { ticket, isReachable: table.is_reachable, onClose: () => setTicket(null) }),
  );
}
