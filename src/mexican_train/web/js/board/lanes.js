// The trains as parallel lanes, for phones and crowded tables. It needs css/lane.css.

import { h, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { Locomotive } from "../ui/icons.js";
import { fit, isFitting } from "./fit.js";
import { nameWidth } from "./name-width.js";
import { Run } from "./track.js";
import { Boneyard, Engine, News } from "./station.js";
import { End, Plate, TrainTarget, endNumbers } from "./train.js";

/** @import { Train } from "../protocol.js" */

/** @param {import("./train.js").TrainProps} props */
function Lane(props) {
  const { train } = props;
  return h(
    TrainTarget,
    { ...props, class: "lane" },
    h(Plate, props),
    h(
      "span",
      { class: "track", "aria-hidden": true },
      h(Run, props),
      h(
        "span",
        { class: "ends" },
        endNumbers(train).map((number) => h(End, { ...props, number, key: number })),
      ),
      train.has_marker && h(Locomotive, { seat: train.id }),
    ),
  );
}

/** @param {import("./board.js").BoardProps & {trains: Train[], width: number, height: number, scale: number}} props */
export function Lanes(props) {
  const { round, seat, trains, width, height, scale } = props;
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const refit = () => void (ref.current && fit(ref.current, scale));
  useLayoutEffect(refit, [round.number, seat, width, height, scale]);
  // Between those, tiles only ever get smaller, and only when they must: the board holds still.
  useLayoutEffect(
    () => void (ref.current && !isFitting(ref.current) && refit()),
    [round.trains, props.pending, props.news?.isUrgent],
  );
  // On a screen too small for every train, the ends that glow must still be seen.
  useLayoutEffect(
    () => void ref.current?.querySelector(".lane.is-place")?.scrollIntoView({ block: "nearest" }),
    [props.places?.join()],
  );
  return h(
    "div",
    // Without buttons in it, a board that has to scroll could not be reached by keyboard.
    { ref, class: "lanes-view", tabIndex: props.onTrain ? undefined : 0 },
    h("div", { class: "station" }, h(Engine, props), h(News, props), h(Boneyard, props)),
    h(
      "div",
      { class: "lanes", style: { "--longest-name": `${Math.max(...props.names.map(nameWidth))}em` } },
      // The viewer's own train comes last, to lie nearest their hand.
      (typeof seat === "number" ? [...trains.slice(1), trains[0]] : trains).map((train) =>
        h(Lane, { ...props, train, key: train.id }),
      ),
    ),
  );
}
