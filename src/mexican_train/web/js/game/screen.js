// The game screen: the bar, the board with any panel on it, and the dock that holds the hand.

import { h, useState } from "../../vendor/preact.js";
import { Board } from "../board/board.js";
import { tilesCounted } from "../board/lane.js";
import { boardProps } from "../board/news.js";
import { usePreferences } from "../kept/preferences.js";
import { Locomotive } from "../ui/icons.js";
import { Reconnecting } from "../ui/message.js";
import { PRIMARY, RestActions, TurnActions, action } from "./actions.js";
import { Alerts, signal } from "./alerts.js";
import { Bar } from "./bar.js";
import { Hand } from "./hand.js";
import { useKeys } from "./keys.js";
import { Notices, whoIsAwaited } from "./notices.js";
import { Panel, isBoardHidden, usePanel } from "./panel.js";
import { placeOf, tileOf, usePlay } from "./play.js";
import { useRack } from "./rack.js";
import { Timer } from "../ui/timer.js";

/** @import { GameProps } from "../protocol.js" */

/** On a device that people share, a hand stays covered until its owner asks for it. @param {GameProps["state"]} state */
function useCover({ table, round, you }) {
  const [shown, setShown] = useState("");
  const turn = [table.game, round.number, round.turn_number, you.seat].join();
  return { isCovered: you.seats.length > 1 && shown !== turn, uncover: () => setShown(turn) };
}

/** @param {import("./play.js").Play} play */
function chainStatus({ chain, moves, preview }) {
  if (!preview) return null;
  if (!preview.can_stop && !preview.is_turn_over && moves.some(tileOf)) return preview.you.status;
  const lined = `${tilesCounted(chain.length)} lined up.`;
  if (moves.some(tileOf)) return `${lined} Add another, or lay the chain.`;
  if (moves.includes("draw")) return `${lined} After that double you will have to draw.`;
  return `${lined} Lay the chain, or undo to change it.`;
}

/** @param {GameProps & {isDown: boolean}} props */
export function GameScreen({ state, request, isDown }) {
  const { table, round, you } = state;
  usePreferences();
  const { isCovered, uncover } = useCover(state);
  const play = usePlay({ state, request }, isCovered);
  const rack = useRack([table.id, table.game, round.number, you.seat].join(), you.hand);
  const { panel, setPanel, isOver } = usePanel(round, play);
  useKeys(play, rack);

  const isShared = you.seats.length > 1;
  const board = boardProps(state, isShared && isCovered ? null : you.seat);
  const name = you.seat === null ? "" : table.seats[you.seat].name;
  const isHandedOver = isCovered && you.seat !== null && !isOver;
  const hasHand = you.seat !== null && !isCovered && !isOver;
  const status = isHandedOver
    ? `${name}'s turn. Pass the device to ${name}.`
    : (chainStatus(play) ?? `${you.status}${isOver ? whoIsAwaited(state) : ""}`);

  /** @param {string} train @param {number | null} number */
  function onTrain(train, number) {
    const isPlaying = play.moves.length > 0 && (play.selected || play.pending || number !== null);
    if (isPlaying) play.tapTrain(train, number);
    else setPanel(isBoardHidden() ? "" : `train:${train}`);
  }

  function actions() {
    if (isOver)
      return h(RestActions, {
        state,
        request,
        play,
        onResults: panel !== "results" && (() => setPanel("results")),
      });
    if (hasHand) return h(TurnActions, { state, request, play, rack });
    const canSit = !you.seats.length && table.seats.some((seat) => seat.member === null);
    return canSit && action("Take a bot's seat", "", () => setPanel("people"));
  }

  const cover = () =>
    h(
      "div",
      { class: "cover" },
      h(Locomotive, { seat: you.seat ?? "M" }),
      isHandedOver ? action(`Show ${name}'s tiles`, "", uncover, PRIMARY) : "Hands are hidden between turns.",
    );

  return h(
    "div",
    { class: "game" },
    h(Bar, { state, panel, onPanel: setPanel }),
    h(
      "main",
      null,
      h(
        "div",
        { class: "stage" },
        h(
          "div",
          { class: "felt" },
          h(Board, {
            ...board,
            round: play.preview ? { ...play.preview.round, turn: round.turn } : round,
            fresh: play.chain.length ? play.chain.map((move) => tileOf(move) ?? "") : board.fresh,
            places: play.pending ? [placeOf(play.pending)] : play.places,
            pending: play.pending,
            onTrain,
            // Unless it is time to draw, the server says why not.
            onBoneyard: () => void (play.moves.length && !play.pending && !play.preview && play.send("draw")),
          }),
        ),
        panel && h(Panel, { state, request, panel, onPanel: setPanel, key: panel }),
      ),
      h(
        "div",
        { class: `dock${you.moves.length ? " is-your-turn" : ""}`, "data-busy": play.isBusy },
        isDown ? h(Reconnecting, null) : h(Notices, { state, request, play }),
        h(
          "div",
          { class: "prompt" },
          h(
            "div",
            { class: "say" },
            h("p", { role: "status" }, play.note || status),
            h(Timer, { state, onExpiry: () => void (you.moves.length && signal("warning")) }),
          ),
          h("div", { class: "actions" }, actions()),
        ),
        hasHand ? h(Hand, { play, rack, drawn: you.drawn }) : isShared && !isOver && cover(),
      ),
      h(Alerts, { state }),
    ),
  );
}
