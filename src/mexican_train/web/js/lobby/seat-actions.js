// What this member may do about one seat or one watcher. The server checks each again.

import { h, useState } from "../../vendor/preact.js";
import { setPreferences } from "../kept/preferences.js";
import { Confirm } from "../ui/action.js";
import { NameField, onSubmit, Segmented } from "../ui/fields.js";
import { LEVEL_OPTIONS, USUAL_LEVEL } from "../ui/levels.js";
import { named } from "../ui/names.js";
import { isHost, memberOf, watchers } from "./roles.js";

/** @import { ComponentChild } from "preact" */
/** @import { Member, State } from "../protocol.js" */
/** @typedef {(type: string, keys?: object) => Promise<boolean>} Ask Resolves with whether it was done. */

/** @param {ComponentChild} label @param {() => unknown} onClick */
const button = (label, onClick) => h("button", { onClick }, h("span", null, label));

/** @param {{name: string, seat?: number, isOwn: boolean, ask: Ask}} props */
function Rename({ name, seat, isOwn, ask }) {
  const [typed, setTyped] = useState(name);
  async function save() {
    if ((await ask("rename", { name: typed, seat })) && isOwn) setPreferences({ name: typed.trim() });
  }
  return h(
    "form",
    { class: "beside", onSubmit: onSubmit(save) },
    h(NameField, { label: "Name", value: typed, onText: setTyped }),
    h("button", null, "Save"),
  );
}

/** @param {State} state @param {Member} member @param {Ask} ask @returns {ComponentChild[]} */
function hostsPowers(state, { id, name }, ask) {
  if (!isHost(state) || id === state.you.member) return [];
  const leavesSeat = state.game && state.table.seats.some((seat) => seat.member === id);
  return [
    button(["Make ", named(name), " the host"], () => ask("hand_on", { member: id })),
    h(Confirm, {
      label: "Remove from the table",
      warning: [named(name), " will have to leave", leavesSeat ? ", and a bot will play their tiles." : "."],
      yes: "Remove",
      onYes: () => ask("remove", { member: id }),
    }),
  ];
}

/** @param {State} state @param {Member} member @param {Ask} ask */
export const watcherActions = (state, member, ask) =>
  member.id === state.you.member
    ? [h(Rename, { name: member.name, isOwn: true, ask })]
    : hostsPowers(state, member, ask);

/** @param {State} state @param {number} seat @param {Ask} ask @returns {ComponentChild[]} */
export function seatActions(state, seat, ask) {
  const { table, you } = state;
  const { name, bot, member: holder } = table.seats[seat];
  const member = memberOf(state, holder);
  const [isYours, hosts, isLobby] = [you.seats.includes(seat), isHost(state), table.phase === "lobby"];
  const hasOtherSeats = table.seats.some((other, at) => at !== seat && other.member === holder);
  const isAway = member && !member.is_present;
  return [
    (isYours || (hosts && !member)) && h(Rename, { name, seat, isOwn: seat === you.seats[0], ask }),
    hosts &&
      bot &&
      h(Segmented, {
        label: "How well it plays",
        value: bot,
        options: LEVEL_OPTIONS,
        onChoose: (level) => ask("set_bot", { seat, bot: level }),
      }),
    !isLobby &&
      !bot &&
      (isYours || hosts) &&
      button("Let a bot play for now", () => ask("lend", { seat, bot: USUAL_LEVEL })),
    isYours && bot && button("Take my seat back", () => ask("reclaim")),
    ...(hosts && isAway ? watchers(state) : []).map((watcher) =>
      h(Confirm, {
        label: ["Give this seat to ", named(watcher.name)],
        warning: [named(watcher.name), " will take over ", named(name), "’s name, tiles and score."],
        yes: "Give the seat",
        onYes: () => ask("give_seat", { seat, member: watcher.id }),
      }),
    ),
    isLobby &&
      (isYours || hosts) &&
      button(member && !hasOtherSeats ? "Only watch this game" : "Remove this seat", () =>
        ask("remove_seat", { seat }),
      ),
    ...(member ? hostsPowers(state, member, ask) : []),
  ].filter(Boolean);
}
