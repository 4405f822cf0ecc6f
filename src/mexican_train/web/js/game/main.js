// The table page: the door, then the lobby, then the game.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { notingHints, useNotes } from "../my-games/at-table.js";
import { tableTokens } from "../kept/tokens.js";
import { useTable } from "../net/table.js";
import { PageNotice, Reconnecting } from "../ui/notices.js";
import { lazy, mount, query } from "../ui/page.js";
import { msg } from "../words/words.js";
import { GameScreen } from "./screen.js";

const TOKEN_IS_SPENT = ["removed", "forbidden", "closed", "moved"];

const Door = lazy(async () => (await import("../lobby/door.js")).Door);
const Lobby = lazy(async () => (await import("../lobby/lobby.js")).Lobby);

/** @param {{id: string, token: string}} props */
function Table({ id, token }) {
  const connection = useTable(id, token);
  const closed = connection?.closed;
  useEffect(() => {
    // Another tab may have kept a newer token.
    if (closed && TOKEN_IS_SPENT.includes(closed.code) && tableTokens.of(id) === token)
      tableTokens.keep(id, null);
  }, [closed]);
  useNotes(connection?.state);

  if (closed) return h(PageNotice, { text: closed.message, hasWayHome: true });
  if (!connection?.state) {
    const waiting = connection?.isDown ? msg("Looking for the server…") : msg("Opening the table…");
    return h(PageNotice, { text: connection?.trouble?.message ?? waiting });
  }
  const { state, request, isDown } = connection;
  const { game, round } = state;
  return game && round
    ? h(GameScreen, { state: { ...state, game, round }, request: notingHints(state, request), isDown })
    : [isDown && h(Reconnecting, null), h(Lobby, { state, request })];
}

/** @param {{id: string}} props */
function TablePage({ id }) {
  const hasTicket = () => location.hash.startsWith("#ticket=");
  const [token, setToken] = useState(hasTicket() ? null : tableTokens.of(id));
  // A seat's link differs from the table's only after the #, so opening it in this tab loads nothing.
  useEffect(() => addEventListener("hashchange", () => hasTicket() && setToken(null)), []);
  if (token) return h(Table, { id, token });
  return h(Door, {
    tableId: id,
    onToken(/** @type {string} */ given) {
      tableTokens.keep(id, given);
      history.replaceState(null, "", location.search);
      setToken(given);
    },
  });
}

const NoTable = () => h(PageNotice, { text: msg("This link names no table."), hasWayHome: true });

async function start() {
  const id = query("id");
  if (id && !tableTokens.of(id)) await tableTokens.recover();
  mount(id ? h(TablePage, { id }) : h(NoTable, null));
}

start();
