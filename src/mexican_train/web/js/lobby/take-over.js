// The offer to become host, when the host has gone or has dozed off on their turn.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { isOverDays } from "../ui/durations.js";
import { named } from "../ui/names.js";
import { markup, msg } from "../words/words.js";
import { hostName, memberOf } from "./roles.js";

const MOVES = ["played", "drew", "passed", "stopped"];
const LONG_TURN_MS = 5 * 60 * 1000;

/** @param {import("../protocol.js").TableProps} props */
export function TakeOver({ state, request }) {
  const { table, round, log, turnBeganAt } = state;
  const { act, problem } = useAction();
  const [isLongTurn, setLongTurn] = useState(false);
  const onTurn = table.phase === "playing" ? table.seats[round?.turn ?? -1] : undefined;
  const isHostsTurn = onTurn?.member === table.host && !onTurn.bot;
  // Over days everyone is away for most of the game, so only running out of time counts.
  const isDays = !!onTurn && isOverDays(table.options);
  const longTurnMs = isDays ? table.options.timer_seconds * 1000 : LONG_TURN_MS;
  useEffect(() => {
    setLongTurn(false);
    if (!isHostsTurn) return;
    const timer = setTimeout(() => setLongTurn(true), turnBeganAt + longTurnMs - Date.now());
    return () => clearTimeout(timer);
  }, [isHostsTurn, turnBeganAt]);

  const name = named(hostName(state));
  const hostsTurns = log.events.filter(
    ({ seat, kind, by }) =>
      MOVES.includes(kind) && by !== "forced" && table.seats[seat].member === table.host,
  );
  const isAway = isDays ? hostsTurns.at(-1)?.by === "timer" : !memberOf(state, table.host)?.is_present;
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
