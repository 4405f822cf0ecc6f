// One sheet, for its keeper or for someone who follows it.

import { h, useState } from "../../vendor/preact.js";
import { sheetTokens } from "../kept/tokens.js";
import { Problem, useAction } from "../ui/action.js";
import { Segmented } from "../ui/fields.js";
import { Icon } from "../ui/icons.js";
import { Message } from "../ui/message.js";
import { PageHead } from "../ui/page.js";
import { Entry } from "./entry.js";
import { Grid } from "./grid.js";
import { importWarnings } from "./kept.js";
import { useSheet } from "./line.js";
import { Menu } from "./menu.js";
import { startSheet } from "./new-sheet.js";
import { filledOf, keepPaperReady } from "./paper.js";
import { missing, shownRows, undoable } from "./pending.js";
import { Race } from "./race.js";
import { Sharing } from "./sharing.js";
import { Standings } from "./standings.js";
import { ChooseRound, Finish, Turn } from "./turn.js";
import { counted } from "../ui/counted.js";

/** @import { Sheet } from "./shapes.js" */
/** @typedef {ReturnType<typeof useSheet>} Line */

const SHARE = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v0M14 20h0M18 18h2v2h-2z";

/** @param {{line: Line, canWrite: boolean}} props */
function Connection({ line: { isDown, delay, unsent }, canWrite }) {
  if (!isDown && !delay) return null;
  const why = delay && !["offline", "failed"].includes(delay.code) ? delay.message : "No connection.";
  const kept = unsent.length
    ? `${counted(unsent.length, "change")} kept on this device, to be sent and added up when it is back.`
    : "Keep writing: scores are kept on this device until it is back.";
  return h(
    "p",
    { class: "notice", role: "alert" },
    `${why} ${canWrite ? kept : "These scores may be behind."}`,
  );
}

/** @param {{id: string}} props */
function Warnings({ id }) {
  const [{ sheet, warnings }, setKept] = useState(importWarnings.read);
  if (sheet !== id || !warnings.length) return null;
  function dismiss() {
    importWarnings.write({ sheet: "", warnings: [] });
    setKept(importWarnings.read());
  }
  return h(
    "section",
    { class: "notice stack pad-warnings", "aria-label": "About your file" },
    h("strong", null, "Your file is in. Please check:"),
    h(
      "ul",
      null,
      warnings.map((warning) => h("li", null, warning)),
    ),
    h("button", { onClick: dismiss }, "I have checked"),
  );
}

/** @param {{id: string, token: string | null, sheet: Sheet, line: Line}} props */
function OpenSheet({ id, token, sheet, line }) {
  const { unsent, write, change } = line;
  const [panel, setPanel] = useState("");
  const [cell, setCell] = useState(/** @type {{round: string, seat: number} | null} */ (null));
  const [way, onWay] = useState("type");
  const [view, setView] = useState("sheet");
  const { act, problem, isBusy } = useAction();
  const rows = shownRows(sheet, unsent);
  const next = sheet.is_ended_early ? undefined : rows.find((row) => missing(sheet, row).length);
  const row = rows.find(({ key }) => key === cell?.round);
  const undo = undoable(sheet, unsent);
  const staying = sheet.players.filter(({ has_left }) => !has_left).map(({ name }) => name);
  const onClose = () => (setPanel(""), setCell(null));
  /** @param {string} round @param {number} seat */
  const onCell = (round, seat) => setCell({ round, seat });
  /** @param {string} label @param {string} opens @param {Parameters<typeof Icon>[0]} icon */
  const tool = (label, opens, icon) =>
    h("button", { class: "icon-button", "aria-label": label, onClick: () => setPanel(opens) }, h(Icon, icon));
  /** @param {string} label @param {() => unknown} onClick */
  const mainButton = (label, onClick) =>
    token && h("button", { class: "big pad-main", onClick, disabled: isBusy }, label);
  keepPaperReady(filledOf(sheet, rows));

  return h(
    "main",
    { class: `page stack pad shows-${view}` },
    h(
      PageHead,
      { title: sheet.title || "Score sheet" },
      tool("Let others follow", "follow", { path: SHARE }),
      tool("Menu", "menu", { name: "menu" }),
    ),
    h(Connection, { line, canWrite: Boolean(token) }),
    h(Problem, { problem: line.problem || problem }),
    h(Warnings, { id }),
    h(
      "div",
      { class: "pad-body" },
      h(
        "div",
        { class: "stack pad-top" },
        next
          ? h(
              Turn,
              { sheet, rows, next, onChoose: token ? () => setPanel("round") : undefined },
              mainButton("Enter scores", () => onCell(next.key, missing(sheet, next)[0])),
            )
          : h(
              Finish,
              { sheet },
              mainButton("Play again", () => act(() => startSheet(staying, sheet.rules, sheet.title))),
            ),
        token
          ? h(
              "button",
              {
                class: "quiet pad-undo",
                disabled: !undo,
                onClick: () => undo && write({ type: "undo", of: undo.of }),
              },
              h(Icon, { name: "undo" }),
              h("span", null, `Undo ${undo?.what ?? ""}`),
            )
          : h("p", { class: "muted" }, "You are following this sheet. It keeps itself up to date."),
        h(Segmented, {
          label: "Show",
          isLabelUnseen: true,
          class: "pad-views",
          value: view,
          options: [
            ["sheet", "Sheet"],
            ["standings", "Standings"],
          ],
          onChoose: setView,
        }),
      ),
      h(Grid, { sheet, rows, next, onCell: token ? onCell : undefined }),
      h("div", { class: "stack pad-results" }, h(Standings, { sheet }), h(Race, { sheet })),
    ),
    cell && row && h(Entry, { sheet, row, firstSeat: cell.seat, way, onWay, write, onClose }),
    panel === "round" && next && h(ChooseRound, { sheet, next, change, onClose }),
    panel === "follow" && h(Sharing, { id, onClose }),
    panel === "menu" && h(Menu, { id, token, sheet, rows, change, onClose }),
  );
}

/** @param {{id: string}} props */
export function SheetPage({ id }) {
  const token = sheetTokens.of(id);
  const line = useSheet(id, token);
  if (line.gone) return h(Message, { text: line.gone, hasWayHome: true });
  if (line.sheet) return h(OpenSheet, { id, token, sheet: line.sheet, line });
  const kept = line.unsent.length ? " The scores that you wrote are safe on this device." : "";
  return h(Message, { text: line.isDown ? `No connection. Trying again…${kept}` : "Opening the sheet…" });
}
