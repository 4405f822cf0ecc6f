// The game's terms, each explained once on this device, when it first comes up.

import { useState } from "../../vendor/preact.js";
import { kept } from "../kept/storage.js";
import { msg } from "../words/words.js";
import { trainOf } from "./moves.js";

const LEAST_HEIGHT_PX = 400;
const TRAIN_PX = 36;
const box = kept("terms-explained", 1, /** @type {string[]} */ ([]));

/**
 * The most pressing term that has come up and is not yet known. What is said holds under all house rules.
 * @param {import("./position.js").State} state @param {string[]} moves @param {string[]} known
 */
export function newTerm({ round: { trains, must_answer }, you }, moves, known) {
  /** @type {[name: string, hasComeUp: unknown, text: string][]} */
  const terms = [
    [
      "chain",
      you.can_chain && moves.some(trainOf),
      msg("Opening chain: tap tiles that match, one after another, then lay them all at once."),
    ],
    [
      "double",
      must_answer !== null,
      msg("Open double: nobody can play elsewhere until it is answered with its number."),
    ],
    [
      "boneyard",
      moves.includes("draw"),
      msg("Boneyard: the face-down tiles. When you cannot play, you draw from it."),
    ],
    [
      "marker",
      trains.some((train) => train.id !== "M" && train.has_marker),
      msg("Marker: a locomotive on a train shows that others may play on it too."),
    ],
    [
      "mexican",
      trains.at(-1)?.tiles.length || moves.map(trainOf).includes("M"),
      msg("Mexican train: the extra train, which all the players share."),
    ],
    [
      "engine",
      trains.some(({ id, tiles }) => !tiles.length && moves.map(trainOf).includes(id)),
      msg("Engine: the double in the station. Every train starts with its number."),
    ],
    ["goal", true, msg("The goal: be first to play all your tiles. Any left over count against you.")],
  ];
  const [name, , text] = terms.find(([name, hasComeUp]) => hasComeUp && !known.includes(name)) ?? [];
  return name && text ? { name, text } : null;
}

/**
 * One term a turn, which stays until it is dismissed.
 * @param {import("./actions.js").PlayProps} props @param {boolean} isFree Whether there is no other notice.
 */
export function useTerm({ state, play }, isFree) {
  const [shown, setShown] = useState({ text: "", turn: -1 });
  const turn = state.you.turn_id;
  // The trains come first: on a crowded screen a term waits for another game.
  const hasRoom = innerHeight >= LEAST_HEIGHT_PX + TRAIN_PX * state.table.seats.length;
  const isDue =
    isFree && hasRoom && !shown.text && shown.turn !== turn && play.moves.some((move) => move !== "pass");
  const term = isDue && newTerm(state, play.moves, box.read());
  if (term) {
    box.write([...box.read(), term.name]);
    setShown({ text: term.text, turn });
  }
  return { text: term ? term.text : shown.text, dismiss: () => setShown({ text: "", turn }) };
}
