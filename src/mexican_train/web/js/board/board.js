// h(Board, { round, names }) draws the station and every train, and fills the height that its parent gives it.
// It needs css/tile.css and css/board.css. It knows no rules, and no socket.

import { h, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { msg } from "../words/words.js";
import { fit, isFitting } from "./fit.js";
import { Lane } from "./lane.js";
import { useSliding } from "./sliding.js";
import { Station } from "./station.js";

/** @import { Round } from "../protocol.js" */

/**
 * @typedef {object} BoardProps
 * @property {Round} round
 * @property {string[]} names
 * @property {number | null} [seat] Whose side of the table this is. Their train lies nearest.
 * @property {string[]} [fresh] Tiles to highlight, as tileKey writes them.
 * @property {string[]} [places] Ends that glow, such as "5@M".
 * @property {string | null} [pending] A move to show before it is made, such as "5-2@M".
 * @property {(string | false)[]} [notes] A word beside each name, such as "away".
 * @property {{text: string, isUrgent?: boolean}} [news] A line for the station's notice board.
 * @property {(train: string, number: number | null) => void} [onTrain] `number` is the end that was tapped, if any.
 * @property {() => void} [onBoneyard]
 */

/** @param {BoardProps} props */
export function Board(props) {
  const { round, seat, news } = props;
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const fitted = useRef("");
  const measure = () => `${ref.current?.offsetWidth} ${ref.current?.offsetHeight}`;
  function refit() {
    if (ref.current) fit(ref.current);
    fitted.current = measure();
  }
  useLayoutEffect(refit, [round.number, seat]);
  // Between those, tiles only ever get smaller, and only when they must: the board holds still.
  useLayoutEffect(
    () => void (ref.current && !isFitting(ref.current) && refit()),
    [round.trains, props.pending, news?.isUrgent],
  );
  // On a screen too small for every train, the ends that glow must still be seen.
  useLayoutEffect(
    () => void ref.current?.querySelector(".lane.is-place")?.scrollIntoView({ block: "nearest" }),
    [props.places?.join()],
  );
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => fitted.current === measure() || refit());
    watcher.observe(/** @type {HTMLElement} */ (ref.current));
    return () => watcher.disconnect();
  }, []);
  useSliding(ref, round);

  const players = round.trains.slice(0, -1);
  const mexican = round.trains.slice(-1);
  const trains =
    typeof seat === "number"
      ? [...players.slice(seat + 1), ...players.slice(0, seat), ...mexican, players[seat]]
      : round.trains;
  return h(
    "section",
    {
      ref,
      class: `board${round.must_answer === null ? "" : " is-bound"}`,
      "aria-label": msg("The table"),
      // Without buttons in it, a board that has to scroll could not be reached by keyboard.
      tabIndex: props.onTrain ? undefined : 0,
    },
    h(Station, props),
    h(
      "div",
      { class: "lanes" },
      trains.map((train) => h(Lane, { ...props, train, key: train.id })),
    ),
  );
}
