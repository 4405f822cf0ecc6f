// The games that this browser has a seat at, and the score sheets that it has not finished.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { putAside } from "../kept/listed.js";
import { unsentFor } from "../kept/unsent.js";
import { Problem, Retry, useAction } from "../ui/action.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icons.js";
import { listed } from "../ui/names.js";
import { RemovableRow, useUndo } from "../ui/removing.js";
import { allOf, msg, plural } from "../words/words.js";
import { ago, resumables } from "./resumables.js";

/** @import { Summary } from "../protocol.js" */
/** @import { Resumable } from "./resumables.js" */

const SHOWN_AT_FIRST = 2;
const PATIENCE_MS = 1500;

/** Other people would wait for an undo, so this asks first. @param {{summary: Summary, onClose: () => void}} props */
function Leaving({ summary, onClose }) {
  const { act, problem, isBusy } = useAction();
  const leave = async () => (await (await import("../my-games/collecting.js")).abandon(summary), onClose());
  const givesUpTiles = summary.your_seats.length > 0 && summary.phase !== "lobby";
  return h(
    Dialog,
    { title: msg("Leave the table"), onClose },
    h("p", null, h("b", null, listed(summary.players))),
    h(
      "p",
      null,
      givesUpTiles
        ? msg("A bot will take your seat for good, and the others will play on.")
        : msg("You will no longer be at this table."),
    ),
    h(Problem, { problem }),
    h("button", { class: "danger", disabled: isBusy, onClick: () => act(leave) }, msg("Leave")),
    h("button", { onClick: onClose }, msg("Cancel")),
  );
}

/** @param {Resumable} game @param {() => void} onRemove */
const row = ({ id, href, names, progress, moment, isYourTurn, isOver, table }, onRemove) =>
  h(
    RemovableRow,
    {
      key: id,
      href,
      label: table
        ? msg("Abandon the game of {names}", { names: allOf(table.players) })
        : msg("Hide the score sheet {name}", { name: allOf(names) }),
      onRemove: isOver ? null : onRemove,
    },
    h(
      "span",
      null,
      h("b", null, listed(names)),
      h("small", null, `${progress} · ${ago(Date.now() / 1000 - moment)}`),
      unsentFor(id).length > 0
        ? h("em", null, msg("Not sent yet"))
        : isYourTurn && h("em", null, msg("Your turn")),
    ),
    h(Icon, { name: "next" }),
  );

/** @param {{games: Resumable[], redraw: () => void}} props */
function Games({ games, redraw }) {
  const [showsAll, setShowsAll] = useState(false);
  const [leaving, setLeaving] = useState(/** @type {Summary | null} */ (null));
  const { offer, notice } = useUndo();
  /** @param {Resumable} game */
  function remove({ id, table }) {
    if (table?.is_shared) return setLeaving(table);
    const note = (/** @type {number | undefined} */ when) => (putAside.update({ [id]: when }), redraw());
    note(Date.now());
    const text = table ? msg("The game is abandoned.") : msg("The sheet is still under “Keep score”.");
    offer(text, () => note(undefined));
  }
  const atFirst = Math.max(SHOWN_AT_FIRST, games.filter((game) => game.isYourTurn && game.isOverDays).length);
  return [
    games.length > 0 &&
      h(
        "section",
        { class: "resume", "aria-labelledby": "resume" },
        h("h2", { id: "resume" }, msg("Resume a game")),
        h(
          "ul",
          { class: "game-rows" },
          (showsAll ? games : games.slice(0, atFirst)).map((game) => row(game, () => remove(game))),
        ),
        games.length > atFirst &&
          h(
            "button",
            { class: "quiet", onClick: () => setShowsAll(!showsAll) },
            showsAll
              ? msg("Show fewer")
              : plural("Show {count} game", "Show all {count} games", games.length),
          ),
      ),
    leaving && h(Leaving, { summary: leaving, onClose: () => (setLeaving(null), redraw()) }),
    notice,
  ];
}

/** @param {import("./asking.js").Summaries} summaries */
export function toResume({ tables, sheets }) {
  const aside = putAside.read();
  return resumables(tables, sheets, Date.now() / 1000).filter(({ id }) => !aside[id]);
}

/** @param {{reason: string, retry: () => void}} props */
export const NotListed = ({ reason, retry }) =>
  h(Retry, { problem: msg("Some of your games could not be listed. {reason}", { reason }), retry });

/** `except` has the ids of those that the page offers elsewhere. @param {import("./asking.js").Summaries & {except?: unknown[]}} props */
export function Resume(props) {
  const { isComplete, problem, retry, redraw, except } = props;
  // What lies below waits a moment for a list that is not known yet, which would move it under a finger.
  const [isPatient, setPatient] = useState(!isComplete);
  useEffect(() => void setTimeout(() => setPatient(false), PATIENCE_MS), []);
  if (isPatient && !isComplete) return h("div", { class: "resume-awaited" });
  const games = toResume(props).filter(({ id }) => !except?.includes(id));
  return [h(Games, { games, redraw }), problem && h(NotListed, { reason: problem, retry })];
}
