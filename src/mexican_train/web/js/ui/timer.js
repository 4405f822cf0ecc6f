// The turn timer: what is left of this turn, for a person who is on turn.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { HOUR, roughly } from "./durations.js";
import { Icon } from "./icons.js";
import { msg } from "../words/words.js";

const HURRY_SECONDS = 10;

/** @param {{state: import("../protocol.js").GameProps["state"], onExpiry?: () => void}} props */
export function Timer({ state: { table, round, turnBeganAt }, onExpiry }) {
  const [, tick] = useState({});
  const limit = table.options.timer_seconds;
  const isRunning = limit > 0 && !round.result && round.turn !== null && !table.seats[round.turn].bot;
  const left = Math.max(0, Math.ceil(limit - (Date.now() - turnBeganAt) / 1000));
  const isLong = left > HOUR;
  useEffect(() => {
    if (!isRunning) return;
    if (!left) return onExpiry?.();
    const ticker = setInterval(() => tick({}), isLong ? 20_000 : 250);
    return () => clearInterval(ticker);
  }, [isRunning, isLong, !left]);

  if (!isRunning) return null;
  const clock = isLong ? roughly(left) : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h(
    "span",
    {
      class: `timer${left <= HURRY_SECONDS ? " is-short" : ""}`,
      role: "timer",
      "aria-live": left ? "off" : "polite",
    },
    h(Icon, { name: "clock" }),
    left ? clock : msg("Time is up"),
  );
}
