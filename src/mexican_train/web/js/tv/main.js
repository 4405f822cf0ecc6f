// The TV page: the whole table, large and with no hands, for people who hold their tiles on their phones.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { Board } from "../board/board.js";
import { boardProps } from "../board/news.js";
import { Results } from "../ui/results.js";
import { Timer } from "../ui/timer.js";
import { useTable } from "../net/table.js";
import { Locomotive } from "../ui/icons.js";
import { PageNotice, Reconnecting } from "../ui/notices.js";
import { mount, query } from "../ui/page.js";
import { TableQrCode } from "../ui/table-qr-code.js";
import { markup, msg, plural } from "../words/words.js";

/** @import { GameProps, Table } from "../protocol.js" */

const RETRY_MS = 3000;

/** @param {{table: Table}} props */
function Invitation({ table }) {
  const home = new URL(".", table.link);
  const ways = table.is_reachable
    ? [
        h(TableQrCode, { table: table.id }),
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
      h("h1", null, msg("Round {round} of {rounds}", { round: round.number, rounds: game.rounds })),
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

/** @param {{id: string, waiting: string, onPrivate: (reason: string) => void}} props */
function Tv({ id, waiting, onPrivate }) {
  const { state, closed, trouble, isDown } = useTable(id, null) ?? {};
  useEffect(() => {
    if (closed?.code !== "forbidden") return;
    const timer = setTimeout(onPrivate, RETRY_MS, closed.message);
    return () => clearTimeout(timer);
  }, [closed]);
  if (closed) return h(PageNotice, { text: closed.message, hasWayHome: true });
  if (!state) return h(PageNotice, { text: trouble?.message ?? waiting });
  const { table, game, round } = state;
  return h(
    "div",
    { class: "tv" },
    isDown && h(Reconnecting, null),
    game && round ? h(Game, { state: { ...state, game, round } }) : h(Invitation, { table }),
    !navigator.wakeLock && h(SleepWarning, null),
  );
}

/** While a table is private the TV keeps trying, so that it comes back with nobody to reload it. */
function App() {
  const id = query("id");
  const [attempt, setAttempt] = useState({ key: 0, waiting: msg("Opening the table…") });
  useEffect(stayAwake, []);
  if (!id) return h(PageNotice, { text: msg("This link names no table."), hasWayHome: true });
  return h(Tv, { id, ...attempt, onPrivate: (waiting) => setAttempt({ key: attempt.key + 1, waiting }) });
}

mount(h(App, null));
