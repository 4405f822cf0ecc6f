// The way in for a browser that has no seat here: give a name, or come with a ticket from another device.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { preferences, setPreferences } from "../kept/preferences.js";
import { tableTokens } from "../kept/tokens.js";
import { api, reasonOf, Refusal } from "../net/api.js";
import { Locomotive } from "../ui/icons.js";
import { Message } from "../ui/message.js";
import { addStyles } from "../ui/page.js";
import { Problem, useAction } from "../ui/action.js";
import { NameField, onSubmit } from "../ui/fields.js";
import { listed, named } from "../ui/names.js";
import { MOST_SEATS } from "../ui/starting.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Summary } from "../protocol.js" */
/** @typedef {{tableId: string, onToken: (token: string) => void}} DoorProps */

addStyles("static/css/lobby.css");

/** @param {string} id */
const route = (id) => `api/tables/${encodeURIComponent(id)}`;

/** @param {ComponentChildren[]} children */
const porch = (...children) =>
  h("main", { class: "door card stack" }, h(Locomotive, { seat: 0 }), ...children);

/** @param {DoorProps & {summary: Summary}} props */
function Welcome({ tableId, onToken, summary: { host, players, phase } }) {
  const [name, setName] = useState(preferences().name);
  const { act, isBusy, problem } = useAction();
  const hasBegun = phase !== "lobby";
  const isNameHere = players.some((player) => player.toLowerCase() === name.trim().toLowerCase());

  async function join() {
    if (!name.trim()) throw new Error("Type your name first, so that the others know who you are.");
    const { token } = await api(`${route(tableId)}/join`, { body: { name } });
    setPreferences({ name: name.trim() });
    onToken(token);
  }

  return porch(
    h("h1", null, "Join ", named(host), "’s game of Mexican Train"),
    players.length > 0 && h("p", { class: "muted" }, "At the table: ", listed(players, 8), "."),
    hasBegun && h("p", null, "The game has begun. You can watch, and take a bot’s seat if there is one."),
    !hasBegun && players.length >= MOST_SEATS && h("p", null, "Every seat is taken, but you can watch."),
    h(
      "form",
      { class: "stack", onSubmit: onSubmit(() => act(join)) },
      h(NameField, { label: "Your name", value: name, onText: setName }),
      isNameHere &&
        h(
          "p",
          { class: "notice", role: "status" },
          "Someone of that name has a seat already. If it is you on another device, join, and then ask ",
          named(host),
          " to give you your seat.",
        ),
      h(Problem, { problem }),
      h("button", { class: "primary big", disabled: isBusy }, "Join"),
    ),
  );
}

/** @param {DoorProps} props */
export function Door({ tableId, onToken }) {
  const [ticket, setTicket] = useState(new URLSearchParams(location.hash.slice(1)).get("ticket"));
  const [summary, setSummary] = useState(/** @type {Summary | null} */ (null));
  const [failure, setFailure] = useState(/** @type {unknown} */ (null));

  function knock() {
    setFailure(null);
    const asking = ticket
      ? api(`${route(tableId)}/claim`, { body: { ticket }, token: tableTokens.of(tableId) }).then(
          ({ token }) => onToken(token),
        )
      : api(route(tableId)).then(setSummary);
    asking.catch(setFailure);
  }
  useEffect(knock, [ticket]);

  // A ticket works once, and people open the same link again to get back to their game.
  function goWithoutTicket() {
    const token = tableTokens.of(tableId);
    history.replaceState(null, "", location.search);
    if (token) onToken(token);
    else setTicket(null);
  }

  if (summary) return h(Welcome, { tableId, onToken, summary });
  if (!failure) return h(Message, { text: "Opening the table…" });
  const isFinal = failure instanceof Refusal && ["not_found", "forbidden"].includes(failure.code);
  if (isFinal && !ticket) return h(Message, { text: reasonOf(failure), hasWayHome: true });
  return porch(
    h("h1", null, reasonOf(failure)),
    isFinal
      ? h("button", { class: "primary big", onClick: goWithoutTicket }, "Go to the table")
      : h("button", { class: "primary big", onClick: knock }, "Try again"),
  );
}
