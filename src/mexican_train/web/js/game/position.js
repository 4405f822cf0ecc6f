// What the state of the table means for the person who holds this device.

import { tileKey } from "../ui/tile.js";

/** @typedef {import("../protocol.js").GameProps["state"]} State */

/** A new `key` means that what was drafted no longer applies. @param {State} state @param {boolean} isCovered */
export function positionOf({ table, log, you }, isCovered) {
  const moves = isCovered ? [] : you.moves;
  const turn = [you.turn_id, you.seat].join();
  // The first draw is the player's own tap. Any move would end a request to take one back.
  // A learner has something to read first.
  const isHeld = table.take_back || table.is_lesson;
  const isForced = !isHeld && (moves.join() === "pass" || (moves.join() === "draw" && !!you.drawn));
  return {
    key: [turn, log.events.length, moves].join(),
    turn,
    status: you.status,
    moves,
    forced: isForced ? moves[0] : undefined,
    hand: isCovered ? [] : you.hand.map(tileKey),
    canChain: you.can_chain,
    seat: you.seat,
    names: table.seats.map((seat) => seat.name),
  };
}

/** @typedef {ReturnType<typeof positionOf>} Position */
/** @typedef {{key: string, isShared: boolean, isCovered: boolean}} Cover */

/**
 * On a shared device each turn begins covered. So does the hand that is left when the device stops being shared.
 * @param {Cover | undefined} cover @param {State["you"]} you @returns {Cover}
 */
export function nextCover(cover, { seats, seat, turn_id }) {
  const isShared = seats.length > 1;
  const key = [seat, isShared && turn_id].join();
  if (cover?.key === key) return cover;
  return { key, isShared, isCovered: isShared || (seat !== null && !!cover?.isShared) };
}
