// What the table asks of this player, between the board and the hand: a take-back, or a seat that a bot holds.

import { h } from "../../vendor/preact.js";
import { both } from "../ui/both.js";
import { PRIMARY, action } from "./actions.js";

/** @import { GameProps } from "../protocol.js" */

/** @param {string} text @param {import("preact").ComponentChildren[]} buttons */
const notice = (text, ...buttons) =>
  h("div", { class: "notice strip row" }, h("p", { role: "alert" }, text), buttons);

/** @param {GameProps["state"]["table"]} table @param {number[]} members */
const namesOf = (table, members) =>
  both(table.members.filter(({ id }) => members.includes(id)).map(({ name }) => name));

/** Between rounds, for someone who is ready. @param {GameProps["state"]} state */
export function whoIsAwaited({ table, you }) {
  const players = table.members.filter(({ id }) => table.seats.some((seat) => seat.member === id));
  const awaited = players
    .filter((each) => !each.is_ready && (each.is_present || table.phase === "finished"))
    .map(({ id }) => id);
  return awaited.length && !awaited.includes(you.member ?? -1)
    ? ` Waiting for ${namesOf(table, awaited)}.`
    : "";
}

/** @param {GameProps & {play: import("./play.js").Play}} props */
export function Notices({ state: { table, you }, play }) {
  const asked = table.take_back;
  /** @param {string} label @param {boolean} agree */
  const answer = (label, agree) =>
    action(label, "", () => play.change("answer_take_back", { agree }), agree ? PRIMARY : {});
  if (table.seats.some((seat) => seat.bot && seat.member !== null && seat.member === you.member)) {
    return notice(
      "A bot is playing for you.",
      action("I'm back", "", () => play.change("reclaim"), PRIMARY),
    );
  }
  if (!asked) return null;
  // The status line says who asks, and whose answer is awaited.
  if (asked.waiting_for.includes(you.member ?? -1)) {
    return notice(
      `Let ${table.seats[asked.seat].name} take it back?`,
      answer("Agree", true),
      answer("No", false),
    );
  }
  return you.seats.includes(asked.seat)
    ? notice("The others have been asked.", answer("Never mind", false))
    : null;
}
