// Who sits where, in the order of play, and who is watching.

import { h, useState } from "../../vendor/preact.js";
import { button, buttonWithIcon } from "../ui/buttons.js";
import { Icon, Locomotive } from "../ui/icons.js";
import { Problem, useAction } from "../ui/action.js";
import { NameField, onSubmit } from "../ui/fields.js";
import { levelOf, USUAL_LEVEL } from "../ui/levels.js";
import { named, nameOrNumber } from "../ui/names.js";
import { isHost, isWatching, memberOf, watchers } from "./roles.js";
import { seatActions, watcherActions } from "./seat-actions.js";
import { MOST_SEATS } from "../ui/starting.js";
import { msg } from "../words/words.js";
import { TakeOver } from "./take-over.js";

/** @import { ComponentChild } from "preact" */
/** @import { Member, Request, Seat, State, TableProps } from "../protocol.js" */
/** @import { Ask } from "./seat-actions.js" */

const UP = "M12 19V5M6 11l6-6 6 6";
const DOWN = "M12 5v14M6 13l6 6 6-6";

/** @param {Request} request */
function useAsk(request) {
  const { act, problem } = useAction();
  /** @type {Ask} */
  const ask = (type, keys) => act(() => request(type, keys));
  return { ask, problem };
}

/** @param {State} state @param {Member} member @param {Seat} [seat] */
function role({ table, you }, member, seat) {
  const isYours = member.id === you.member;
  if (seat && seat.name !== member.name) return isYours ? msg("On this device") : msg("Sharing a device");
  if (member.id === table.host) return isYours ? msg("You, host") : msg("Host");
  return isYours ? msg("You") : "";
}

/** The small print under a person's name. @param {State} state @param {Member} member @param {Seat} [seat] */
function personNote(state, member, seat) {
  let note = role(state, member, seat);
  // Translators: {note} is a label such as "Host", or "Host, away".
  if (!member.is_present) note = note ? msg("{note}, away", { note }) : msg("Away");
  if (!seat?.bot) return note || msg("Here");
  return note ? msg("{note}, a bot is playing for now", { note }) : msg("A bot is playing for now");
}

/** @param {State} state @param {number} at */
function seatNote(state, at) {
  const seat = state.table.seats[at];
  const member = memberOf(state, seat.member);
  if (member) return personNote(state, member, seat);
  return state.table.left_seats.includes(at)
    ? msg("Has left, and a bot has the seat")
    : (levelOf(seat.bot)?.title ?? msg("Bot"));
}

/**
 * @typedef {object} RowProps
 * @property {string} name
 * @property {string} note
 * @property {number} [seat]
 * @property {Request} request
 * @property {(ask: Ask) => ComponentChild[]} actions
 * @property {(ask: Ask) => ComponentChild} [beside]
 */

/** @param {RowProps} props */
function Row({ name, note, seat, request, actions, beside }) {
  const [isOpen, setOpen] = useState(false);
  const { ask, problem } = useAsk(request);
  const offered = actions(ask);
  return h(
    "li",
    null,
    h(
      "div",
      { class: "seat-row" },
      seat !== undefined && h(Locomotive, { seat }),
      h("span", { class: "seat-name" }, h("b", null, named(name)), h("small", null, note)),
      beside?.(ask),
      offered.length > 0 &&
        button(msg("Change"), () => setOpen(!isOpen), {
          "aria-label": msg("Change {name}", { name }),
          "aria-expanded": isOpen,
        }),
    ),
    isOpen && offered.length > 0 && h("div", { class: "seat-actions stack" }, offered),
    h(Problem, { problem }),
  );
}

/** @param {State} state @param {number} seat @param {Ask} ask */
function arrows({ table: { seats } }, seat, ask) {
  /** @param {string} label @param {string} path @param {number} step */
  function arrow(label, path, step) {
    // The table is round, so the ends swap too, and no button is lost under the keyboard's focus.
    const other = (seat + step + seats.length) % seats.length;
    const order = seats.map((_, at) => (at === seat ? other : at === other ? seat : at));
    return h(
      "button",
      { class: "icon-button", "aria-label": label, onClick: () => ask("order_seats", { order }) },
      h(Icon, { path }),
    );
  }
  const { name } = seats[seat];
  return [arrow(msg("Move {name} up", { name }), UP, -1), arrow(msg("Move {name} down", { name }), DOWN, 1)];
}

/** @param {TableProps} props */
function Adding({ state, request }) {
  const [name, setName] = useState(/** @type {string | null} */ (null));
  const { ask, problem } = useAsk(request);
  const lastBot = state.table.seats.filter((seat) => seat.member === null).at(-1);
  /** @param {string} label @param {() => unknown} onClick */
  const add = (label, onClick) => buttonWithIcon("plus", label, onClick);
  const addPerson = async () =>
    (await ask("add_seat", { name: nameOrNumber(name ?? "", state.table.seats.length) })) && setName(null);
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "row filled" },
      isWatching(state) && h("button", { class: "primary", onClick: () => ask("sit") }, msg("Take a seat")),
      isHost(state) &&
        add(msg("Add a bot"), () =>
          ask("add_seat", { bot: levelOf(lastBot?.bot ?? null)?.bot ?? USUAL_LEVEL }),
        ),
      isHost(state) &&
        state.table.own_bots.map((bot) =>
          add(msg("Add {name}", { name: bot }), () => ask("add_seat", { bot })),
        ),
      !isWatching(state) && add(msg("Add a person on this device"), () => setName(name === null ? "" : null)),
    ),
    name !== null &&
      h(
        "form",
        { class: "beside", onSubmit: onSubmit(addPerson) },
        h(NameField, { label: msg("Their name"), value: name, onText: setName }),
        h("button", null, msg("Add")),
      ),
    h(Problem, { problem }),
  );
}

/** @param {TableProps} props */
export function Seats({ state, request }) {
  const { seats, phase } = state.table;
  const isLobby = phase === "lobby";
  const watching = watchers(state);

  /** @param {Seat} seat @param {number} at */
  const seatRow = (seat, at) =>
    h(Row, {
      key: seat.name,
      name: seat.name,
      note: seatNote(state, at),
      seat: at,
      request,
      actions: (ask) => seatActions(state, at, ask),
      beside: (ask) =>
        isLobby && isHost(state)
          ? seats.length > 2 && arrows(state, at, ask)
          : isWatching(state) &&
            seat.member === null &&
            h("button", { class: "primary", onClick: () => ask("sit", { seat: at }) }, msg("Take this seat")),
    });

  /** @param {Member} member */
  const watcherRow = (member) =>
    h(Row, {
      key: member.id,
      name: member.name,
      note: personNote(state, member),
      request,
      actions: (ask) => watcherActions(state, member, ask),
    });

  return h(
    "div",
    { class: "stack" },
    h("ol", { class: "seat-list", "aria-label": msg("Seats") }, seats.map(seatRow)),
    isLobby && seats.length < MOST_SEATS && h(Adding, { state, request }),
    watching.length > 0 && [
      h("p", { class: "muted" }, msg("Watching")),
      h("ul", { class: "seat-list", "aria-label": msg("Watching") }, watching.map(watcherRow)),
    ],
    state.you.seats.length > 0 && !isHost(state) && h(TakeOver, { state, request }),
  );
}
