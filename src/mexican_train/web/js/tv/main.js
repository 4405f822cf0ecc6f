// The TV page: the whole table, large and with no hands, for people who hold their tiles on their phones.

import { h, useEffect } from "../../vendor/preact.js";
import { Board } from "../board/board.js";
import { boardProps } from "../board/news.js";
import { Results } from "../ui/results.js";
import { Timer } from "../ui/timer.js";
import { useTable } from "../net/table.js";
import { Locomotive } from "../ui/icons.js";
import { Message, Reconnecting } from "../ui/message.js";
import { mount, query } from "../ui/page.js";
import { markup, msg, plural } from "../words/words.js";

/** @import { GameProps, Table } from "../protocol.js" */

/** @param {{table: Table}} props */
function Invitation({ table }) {
  const home = new URL(".", table.link);
  const ways = table.is_reachable
    ? [
        h("img", { src: `api/tables/${table.id}/qr.svg`, alt: msg("A QR code of the link to this table") }),
        h(
          "p",
          null,
          // Translators: the table's code stands below this.
          markup("Scan this, or go to {address} and type", {
            address: h("b", null, home.host + home.pathname.slice(0, -1)),
          }),
        ),
      ]
    : h(
        "p",
        null,
        markup("Phones cannot reach this computer yet. Start the game again, adding {option}.", {
          option: h("code", null, "serve --lan"),
        }),
      );
  return h(
    "main",
    { class: "invitation" },
    h("div", { class: "card stack" }, ways, h("p", { class: "code" }, table.code)),
    h(
      "div",
      { class: "stack" },
      h("h1", null, msg("All aboard!")),
      h(
        "ul",
        { "aria-label": msg("Players") },
        table.seats.map(({ name }, seat) => h("li", null, h(Locomotive, { seat }), h("bdi", null, name))),
      ),
    ),
  );
}

/** @param {{state: GameProps["state"]}} props */
function Game({ state }) {
  const { table, game, round, you } = state;
  const board = boardProps(state, null);
  const notes = board.notes.map(
    (note, seat) =>
      note || (game.scores.length > 0 && plural("{count} pt", "{count} pts", game.totals[seat])),
  );
  return [
    h(
      "header",
      null,
      h("h1", null, msg("Round {number} of {rounds}", { number: round.number, rounds: game.rounds })),
      h("p", { role: "status" }, you.status),
      h(Timer, { state }),
      table.is_reachable &&
        h("p", { class: "muted join-code" }, markup("Code {code}", { code: h("b", null, table.code) })),
    ),
    h(
      "main",
      { class: round.result ? "is-over" : "" },
      h("div", { class: "felt" }, h(Board, { ...board, notes })),
      round.result &&
        h("section", { class: "card", "aria-label": msg("Results"), tabIndex: 0 }, h(Results, { state })),
    ),
  ];
}

/** Nobody touches a TV, so it would go to sleep. A browser ends the lock whenever the page is hidden. */
function stayAwake() {
  const ask = () => void (document.hidden || navigator.wakeLock?.request().catch(() => {}));
  ask();
  document.addEventListener("visibilitychange", ask);
}

/** Browsers offer the lock only over https and on the server's own computer. */
const SleepWarning = () =>
  h(
    "footer",
    { class: "muted" },
    isSecureContext
      ? msg("This browser cannot keep the screen awake. Turn off sleep in the device's settings.")
      : msg(
          "Without https, this page cannot keep the screen awake. Turn off sleep in the device's settings.",
        ),
  );

/** @param {{id: string}} props */
function Tv({ id }) {
  const line = useTable(id, null);
  useEffect(stayAwake, []);
  if (line?.closed) return h(Message, { text: line.closed.message, hasWayHome: true });
  if (!line?.state) return h(Message, { text: line?.trouble?.message ?? msg("Opening the table…") });
  const { state } = line;
  const { table, game, round } = state;
  return h(
    "div",
    { class: "tv" },
    line.isDown && h(Reconnecting, null),
    game && round ? h(Game, { state: { ...state, game, round } }) : h(Invitation, { table }),
    !navigator.wakeLock && h(SleepWarning, null),
  );
}

function App() {
  const id = query("id");
  return id ? h(Tv, { id }) : h(Message, { text: msg("This link names no table."), hasWayHome: true });
}

mount(h(App, null));
