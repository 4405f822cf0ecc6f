// The row of buttons above the hand. The one thing that must be done next is the big one, on the right.

import { h } from "../../vendor/preact.js";
import { tilesCounted } from "../board/lane.js";
import { preferences } from "../kept/preferences.js";
import { halves } from "../ui/tile.js";
import { MOMENT_MS, tileOf } from "./play.js";
import { isSlip } from "./slips.js";

/** @import { GameProps } from "../protocol.js" */
/** @import { Play } from "./play.js" */

/** @param {string} label @param {string} shortcut @param {() => void} onClick @param {object} [more] */
export const action = (label, shortcut, onClick, more) =>
  h(
    "button",
    {
      key: shortcut || label,
      "aria-keyshortcuts": shortcut || undefined,
      onClick: (/** @type {MouseEvent} */ event) => isSlip(label, event) || onClick(),
      ...more,
    },
    label,
  );

export const PRIMARY = { class: "primary" };

/** @param {Play} play @param {string | null} drawn */
function nextStep(play, drawn) {
  if (play.chain.length) return action(`Lay ${tilesCounted(play.chain.length)}`, "L", play.lay, PRIMARY);
  if (play.moves.includes("draw")) return action("Draw a tile", "D", () => play.send("draw"), PRIMARY);
  if (!play.moves.includes("pass")) return null;
  const isOnly = play.moves.length === 1;
  return action(drawn || isOnly ? "Pass" : "Stop here", "P", () => play.send("pass"), isOnly ? PRIMARY : {});
}

/** @param {GameProps & {play: Play, rack: import("./rack.js").Rack}} props */
export function TurnActions({ state: { table, you }, play, rack }) {
  const { selected, offered = [], pending, chain } = play;
  if (pending) {
    const style = { "--moment": `${MOMENT_MS[preferences().pace]}ms` };
    return !play.isBusy && action("Undo", "U", play.undo, { class: "undo", style, key: pending });
  }
  if (offered.length > 1)
    return offered.map((move) => action(`On the ${halves(move)[0]}`, "", () => play.make(move), PRIMARY));

  const at = selected && !chain.length ? rack.find(selected) : -1;
  const tool = { "data-drop": "tool" };
  const canTakeBack = you.can_take_back && !table.take_back && at < 0 && !chain.length;
  return [
    action("Arrange for me", "A", () => play.arrange(rack.lead)),
    table.options.hints && you.moves.some(tileOf) && action("Hint", "H", play.hint),
    selected && at >= 0 && action("Flip", "F", () => rack.flip(selected), tool),
    selected &&
      at > 0 &&
      action(rack.startsGroup(at) ? "Join" : "Group", "G", () => rack.regroup(selected), tool),
    canTakeBack && action("Take back", "T", () => play.change("take_back")),
    chain.length > 0 && action("Undo", "U", play.undo),
    nextStep(play, you.drawn),
  ];
}

/** @param {GameProps & {play: Play, onResults: (() => void) | false}} props */
export function RestActions({ state: { table, you }, play, onResults }) {
  const isReady = table.members.some((member) => member.id === you.member && member.is_ready);
  const isHost = table.host === you.member;
  const label = table.phase === "finished" ? "Play again" : "Next round";
  return [
    onResults && action("Show the scores", "", onResults),
    you.seats.length > 0 && !isReady && action(label, "", () => play.change("ready"), PRIMARY),
    isHost && (isReady || !you.seats.length) && action("Deal now", "", () => play.change("deal")),
  ];
}
