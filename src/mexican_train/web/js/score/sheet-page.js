// One sheet, for its keeper or for someone who follows it.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { listedSheets, putAside } from "../kept/listed.js";
import { sheetTokens } from "../kept/tokens.js";
import { useDocument } from "../net/client.js";
import { keepFiles } from "../photo/files.js";
import { useAwake } from "../shell/awake.js";
import { Problem, useAction } from "../ui/action.js";
import { Segmented } from "../ui/fields.js";
import { iconButton } from "../ui/buttons.js";
import { ConnectionNotice, NotOpen } from "../ui/notices.js";
import { PageHead } from "../ui/page.js";
import { msg } from "../words/words.js";
import { useBackToClose } from "../ui/back.js";
import { useEntry } from "./entry.js";
import { Grid } from "./grid.js";
import { ClubLine, HandIn } from "./hand-in.js";
import { Menu } from "./menu.js";
import { startSheet } from "./new-sheet.js";
import { MissedRoundsNotices, RefusalNotices } from "./notices.js";
import { usePaper } from "./paper.js";
import { filledOf } from "./paper-layout.js";
import { withUnsent } from "./pending.js";
import { Race } from "./race.js";
import { missing, nextRow } from "./rounds.js";
import { Standings } from "./standings.js";
import { ChooseRound, Finish, Turn } from "./turn.js";
import { UndoButtons } from "./undo.js";

/** @import { Change, Sheet, Step, Unsent } from "./shapes.js" */
/** @import { Sync } from "./notices.js" */

/** @param {string} id @param {Sheet} sheet */
function noteForFirstPage(id, { title, created_at, is_over, players, rows }) {
  const played = rows.filter(({ cells }) => cells.some((cell) => typeof cell === "number")).length;
  const names = players.map(({ name }) => name);
  listedSheets.update({
    [id]: { sheet: id, title, created_at, is_over, players: names, played, rounds: rows.length },
  });
  putAside.update({ [id]: undefined });
}

/** @param {{id: string, token: string | null, sheet: Sheet, sync: Sync}} props */
function OpenSheet({ id, token, sheet, sync }) {
  /** Kept at once, and sent when it can be. @param {Unsent["edit"]} edit */
  const write = (edit) => sync.write({ edit });
  /** For what needs an answer now, such as a new player. @type {Change} */
  const change = (edit) => sync.request("edit_sheet", { edit });
  useAwake();
  useEffect(() => void (token && keepFiles()), []);
  const [panel, setPanel] = useState("");
  const [view, setView] = useState("sheet");
  const { act, problem, isBusy } = useAction();
  const entry = useEntry(id, sheet, write);
  const title = sheet.title || msg("Score sheet");
  const next = nextRow(sheet);
  const onClose = () => (setPanel(""), entry.close());
  useBackToClose(Boolean(panel || entry.dialog), onClose);
  usePaper(filledOf(sheet));
  useEffect(() => void (token && noteForFirstPage(id, sheet)), [sheet.number]);

  /** @param {string} label @param {() => unknown} onClick */
  const mainButton = (label, onClick) =>
    token && h("button", { class: "big pad-main", onClick, disabled: isBusy }, label);
  /** Only scores can be shown as taken back before the service answers. @param {"undo" | "redo"} type @param {Step} step */
  const onStep = (type, { of, cells }) =>
    cells.length ? write({ type, of }) : act(() => change({ type, of }));
  /** @param {number} seat */
  const makeUp = (seat) => act(() => change({ type: "make_up", seat }));
  function playAgain() {
    const names = sheet.players.filter(({ has_left }) => !has_left).map(({ name }) => name);
    act(() => startSheet({ names, title: sheet.title, rules: sheet.rules }));
  }

  return h(
    "main",
    { class: `page stack pad shows-${view}` },
    h(
      PageHead,
      { title },
      iconButton("menu", msg("Menu"), () => setPanel("menu")),
    ),
    h(ConnectionNotice, { followed: sync, canWrite: Boolean(token) }),
    token && sheet.loss && h("p", { class: "notice", role: "alert" }, sheet.loss),
    h(RefusalNotices, { sheet, sync }),
    h(Problem, { problem }),
    h(
      "div",
      { class: "pad-body" },
      h(
        "div",
        { class: "stack pad-top" },
        next
          ? h(
              Turn,
              { sheet, next, onChoose: token ? () => setPanel("round") : undefined },
              mainButton(msg("Enter scores"), () => entry.open(next.key, missing(sheet, next)[0])),
            )
          : h(Finish, { sheet }, !sheet.club && mainButton(msg("Play again"), playAgain)),
        h(ClubLine, { id, sheet, onHandIn: () => setPanel("club") }),
        token
          ? h(UndoButtons, { sheet, onStep })
          : h("p", { class: "muted" }, msg("You are following this sheet. It keeps itself up to date.")),
        h(MissedRoundsNotices, { sheet, onMakeUp: token ? makeUp : undefined }),
        h(Segmented, {
          label: msg("Show"),
          isLabelUnseen: true,
          class: "pad-views",
          value: view,
          options: [
            ["sheet", msg("Sheet")],
            ["standings", msg("Standings")],
          ],
          onChoose: setView,
        }),
      ),
      h(Grid, { sheet, next, onCell: token ? entry.open : undefined }),
      h("div", { class: "stack pad-results" }, h(Standings, { sheet }), h(Race, { sheet })),
    ),
    entry.dialog,
    panel === "round" && next && h(ChooseRound, { sheet, next, change, onClose }),
    panel === "club" && h(HandIn, { id, onClose }),
    panel === "menu" && h(Menu, { id, token, sheet, change, onClose }),
  );
}

/** @param {{id: string}} props */
export function SheetPage({ id }) {
  const token = sheetTokens.of(id);
  const sync = useDocument("sheet", id, token);
  if (sync.closed || !sync.state) return h(NotOpen, { followed: sync, opening: msg("Opening the sheet…") });
  const sheet = withUnsent(sync.state, /** @type {Unsent[]} */ (sync.unsent));
  return h(OpenSheet, { id, token, sheet, sync });
}
