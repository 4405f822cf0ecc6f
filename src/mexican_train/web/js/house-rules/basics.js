// "How to play" in one screen of pictures. It describes the classic rules, and needs no answer from anywhere.

import { h } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { Locomotive } from "../ui/icons.js";
import { addStyles } from "../ui/page.js";
import { startLesson } from "../ui/starting.js";
import { isDouble, Tile } from "../ui/tile.js";
import { msg } from "../words/words.js";

/** @import { ComponentChildren } from "preact" */

addStyles("static/css/basics.css");

/** @param {string[]} tiles */
const train = (...tiles) => tiles.map((tile) => h(Tile, { tile, isUpright: isDouble(tile) }));

/** @param {string[]} tiles */
const hand = (...tiles) => tiles.map((tile) => h(Tile, { tile, isUpright: true }));

const faceDown = () => h("span", { class: "face-down" });

/** @returns {[title: string, picture: ComponentChildren, text: string][]} */
const basics = () => [
  [
    msg("Play all your tiles"),
    [hand("6-4", "2-1"), h("b", null, "= 13")],
    msg("Those left over count against you. The lowest score wins."),
  ],
  [
    msg("Match the numbers"),
    train("9-9", "9-5", "5-2"),
    msg("Build your own train from the double in the middle."),
  ],
  [msg("Stuck? Draw one"), [faceDown(), faceDown(), hand("7-3")], msg("Play it if it fits your train.")],
  [
    msg("Still stuck? Marker on"),
    [train("5-2"), h(Locomotive, { seat: 0 })],
    msg("The locomotive lets others play on your train."),
  ],
  [
    msg("The Mexican train"),
    [train("9-9", "9-4"), h(Locomotive, { seat: "M" })],
    msg("One extra train, which everyone may play on."),
  ],
  [
    msg("A double: play again"),
    train("8-3", "3-3", "3-6"),
    msg("If it is left open, the next player must match it."),
  ],
];

export function Basics() {
  const { act, isBusy, problem } = useAction();
  return h(
    "section",
    { class: "basics", "aria-label": msg("The classic game in pictures") },
    h(
      "ol",
      null,
      basics().map(([title, picture, text]) =>
        h(
          "li",
          { class: "card" },
          h("div", { class: "basics-picture" }, picture),
          h("h2", null, title),
          h("p", null, text),
        ),
      ),
    ),
    h(
      "button",
      { class: "primary big", disabled: isBusy, onClick: () => act(startLesson) },
      msg("Learn to play"),
    ),
    h(Problem, { problem }),
  );
}
