// One whole train, however long or branched, and on your turn the rule that keeps you off it.

import { h, useEffect, useState } from "../../../vendor/preact.js";
import { described } from "../../board/train.js";
import { boardProps } from "../../board/news.js";
import { Run } from "../../board/track.js";

/** @param {import("../panel.js").PanelProps} props */
export function WholeTrain({ state, request, panel }) {
  const { round, you } = state;
  const id = panel.split(":")[1];
  const [reason, setReason] = useState("");
  useEffect(() => {
    setReason("");
    // On a shared device the reason could tell of a hand that is still covered.
    if (!you.moves.length || you.seats.length > 1) return;
    request("why", { train: id }).then(
      (answer) => setReason(answer.reason),
      () => {},
    );
  }, [you.moves.join()]);

  const train = round.trains.find((each) => each.id === id);
  if (!train) return null;
  const props = { ...boardProps(state, you.seat), train };
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "whole-train" }, h(Run, props)),
    h("p", { class: "muted" }, described(props)),
    reason && h("p", { class: "notice" }, reason),
  );
}
