// The offer to become host, when the host has gone or has dozed off on their turn.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { named } from "../ui/names.js";
import { markup, msg } from "../words/words.js";
import { hostName, memberOf } from "./roles.js";

const LONG_TURN_MS = 5 * 60 * 1000;

/** @param {import("../protocol.js").TableProps} props */
export function TakeOver({ state, request }) {
  const { table, round, turnBeganAt } = state;
  const { act, problem } = useAction();
  const [isLongTurn, setLongTurn] = useState(false);
  const onTurn = table.phase === "playing" ? table.seats[round?.turn ?? -1] : undefined;
  const isHostsTurn = onTurn?.member === table.host && !onTurn.bot;
  useEffect(() => {
    setLongTurn(false);
    if (!isHostsTurn) return;
    const timer = setTimeout(() => setLongTurn(true), turnBeganAt + LONG_TURN_MS - Date.now());
    return () => clearTimeout(timer);
  }, [isHostsTurn, turnBeganAt]);

  const name = named(hostName(state));
  const isAway = !memberOf(state, table.host)?.is_present;
  if ((!isAway && !isLongTurn) || memberOf(state, state.you.member)?.is_latecomer) return null;
  return h(
    "div",
    { class: "notice stack" },
    h(
      "p",
      null,
      isAway
        ? markup("The host, {name}, is away.", { name })
        : markup("The host, {name}, has not moved for a while.", { name }),
    ),
    h("button", { onClick: () => act(() => request("take_over")) }, msg("Take over as host")),
    h(Problem, { problem }),
  );
}
