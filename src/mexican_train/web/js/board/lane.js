// One train: its owner's plate, its tiles, its ends and its marker. The whole lane is one target.

import { h } from "../../vendor/preact.js";
import { Locomotive } from "../ui/icons.js";
import { tileKey } from "../ui/tile.js";
import { anyOf, msg, plural } from "../words/words.js";
import { End, Run, lengthOf, withPending } from "./track.js";

/** @import { Train } from "../protocol.js" */
/** @typedef {import("./board.js").BoardProps & {train: Train}} LaneProps */

/** @param {string} id @param {string[]} names @param {number | null} [seat] */
export const trainName = (id, names, seat) =>
  id === "M"
    ? msg("Mexican train")
    : +id === seat
      ? msg("Your train")
      : msg("{name}'s train", { name: names[+id] });

/** Newest first, to stand beside the tile that made it. @param {Train} train */
const endNumbers = (train) => [...new Set(train.ends.map((end) => end.number).reverse())];

/** @param {number} count */
export const tilesCounted = (count) => `${count} tile${count === 1 ? "" : "s"}`;

/** @param {LaneProps} props */
export function described({ train, round, names, seat, notes }) {
  const doubles = round.doubles.filter((double) => double.train === train.id);
  const isPlayers = train.id !== "M";
  const numbers = anyOf(endNumbers(train).map(String));
  return [
    trainName(train.id, names, seat),
    train.tiles.length
      ? msg("ends in {numbers}", { numbers })
      : msg("not started, needs {numbers}", { numbers }),
    ...doubles.map(({ number, needs }) =>
      plural("open double {number} needs {count} tile", "open double {number} needs {count} tiles", needs, {
        number,
      }),
    ),
    isPlayers && train.has_marker && msg("marker on"),
    isPlayers && plural("{count} tile in hand", "{count} tiles in hand", round.hand_sizes[+train.id]),
    notes?.[+train.id],
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {LaneProps} props */
export function Lane(props) {
  const { round, names, seat, notes, fresh, places, onTrain } = props;
  const train = withPending(props);
  const { id } = train;
  const isMexican = id === "M";
  const held = round.hand_sizes[+id];
  const numbers = endNumbers(train);
  const isPlace = places?.some((place) => place.endsWith(`@${id}`));
  const states = {
    main: isMexican || +id === seat,
    turn: !round.result && +id === round.turn,
    place: isPlace,
    marked: train.has_marker,
    binding: round.doubles.some((double) => double.train === id && double.number === round.must_answer),
    branched: train.joins.some((joins, at) => joins !== at - 1) || train.ends.length > 1,
    crowded: numbers.length > 2,
    grown: train.tiles.some((tile) => fresh?.includes(tileKey(tile))),
  };
  const classes = Object.entries(states).map(([name, isOn]) => (isOn ? ` is-${name}` : ""));

  /** @param {MouseEvent} event */
  function onClick({ target }) {
    const number = /** @type {Element} */ (target).closest("[data-number]")?.getAttribute("data-number");
    onTrain?.(id, number ? +number : null);
  }

  return h(
    onTrain ? "button" : "div",
    {
      class: `lane seat-${id}${classes.join("")}`,

      "data-train": id,
      style: { "--length": lengthOf(train) },
      onClick,
    },
    h(
      "span",
      { class: "unseen" },
      isPlace ? msg("Play here: {train}", { train: described(props) }) : described(props),
    ),
    h(
      "span",
      { class: "plate", "aria-hidden": true },
      h("bdi", { class: "owner" }, isMexican ? msg("Mexican") : +id === seat ? msg("You") : names[+id]),
      h(
        "span",
        { class: "facts" },
        !isMexican && h("span", { class: `held${held === 1 ? " is-last" : ""}` }, held),
        notes?.[+id] && h("i", null, notes[+id]),
        train.has_marker && h(Locomotive, { seat: id }),
      ),
    ),
    h(
      "span",
      { class: "track", "aria-hidden": true },
      h(Run, { ...props, train }),
      h(
        "span",
        { class: "ends" },
        numbers.map((number) => h(End, { ...props, train, number, key: number })),
      ),
      train.has_marker && h(Locomotive, { seat: id }),
    ),
  );
}
