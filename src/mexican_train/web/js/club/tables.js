// One game of the night: its tables, and whoever has no seat at them.

import { h } from "../../vendor/preact.js";
import { keepDraft } from "../kept/drafts.js";
import { sheetTokens } from "../kept/tokens.js";
import { askAbout } from "../net/service.js";
import { written } from "../score/format.js";
import { goLater } from "../shell/navigation.js";
import { Confirm, Problem, useAction } from "../ui/action.js";
import { buttonWithIcon } from "../ui/buttons.js";
import { Icon } from "../ui/icons.js";
import { named } from "../ui/names.js";
import { folded } from "../ui/sections.js";
import { msg, msgIn, plural } from "../words/words.js";
import { drawName, nameOf, tableName, wholeName } from "./nights.js";
import { Seating } from "./seating.js";
import { KeeperCode } from "./sharing.js";
import { Totals } from "./totals.js";

/** @import { Club, Game, Night, View } from "./shapes.js" */

/** A table's people in the order of their seats or, with a result, of their places. @param {{club: Club, game: Game}} props */
function Seats({ club, game: { people, scores } }) {
  /** @param {number} seat */
  const rank = (seat) => scores[seat]?.place ?? people.length;
  return h(
    "ol",
    { class: "club-seats" },
    [...people.keys()]
      .sort((a, b) => rank(a) - rank(b))
      .map((seat) =>
        h(
          "li",
          { class: scores[seat]?.place === 1 ? "is-winner" : "" },
          named(nameOf(club, people[seat])),
          scores[seat]?.place === 1 && h(Icon, { name: "cup" }),
          scores[seat]?.place === null && h("small", null, msgIn("has left the game", "left")),
          scores[seat] && h("b", null, written(scores[seat].total)),
        ),
      ),
  );
}

/** For paper and the TV, where nothing can be tapped. @param {{club: Club, night: Night, tables: Game[]}} props */
export const PlainTables = ({ club, night, tables }) =>
  h(
    "div",
    { class: "club-tables" },
    tables.map((game) =>
      h("div", { class: "club-table" }, h("h3", null, tableName(night, game)), h(Seats, { club, game })),
    ),
  );

/** @param {View & {draw: number, people: number[]}} props */
const Movable = ({ club, night, open, draw, people }) =>
  h(
    "div",
    { class: "club-names" },
    people.map((person) =>
      h(
        "button",
        { key: person, onClick: () => open([Seating, { draw, person }]) },
        named(nameOf(club, person)),
        !night.present.includes(person) && h("small", { class: "problem" }, msg("gone home")),
      ),
    ),
  );

/** @param {View & {game: Game}} props */
function Table({ game, ...view }) {
  const { id, token, club, night, open } = view;
  const { act, problem, isBusy } = useAction();
  const hasResult = game.scores.length > 0;
  async function keepScore() {
    const go = goLater();
    const made = await askAbout("club", id, "club_sheet", { game: game.id }, { token });
    sheetTokens.keep(made.sheet, made.token);
    keepDraft(`night ${id}`, { date: night.date, left_at: Date.now() });
    go(`score?id=${made.sheet}`);
  }
  /** @param {string} label @param {() => unknown} onClick */
  const button = (label, onClick, style = "") =>
    h("button", { class: style, disabled: isBusy, onClick }, label);
  const typeTotals = () => open([Totals, { game }]);
  const organising = hasResult
    ? [button(msg("Correct"), typeTotals), game.sheet && button(msg("See the sheet"), () => act(keepScore))]
    : [
        button(msg("Keep score"), () => act(keepScore), "primary"),
        button(msg("Code for a keeper"), () => open([KeeperCode, { game }])),
        button(msg("Type the totals"), typeTotals),
      ];
  return h(
    "div",
    { class: "club-table stack", role: "group", "aria-label": wholeName(night, game) },
    h("h3", null, tableName(night, game)),
    token && !hasResult
      ? h(Movable, { ...view, draw: game.draw, people: game.people })
      : h(Seats, { club, game }),
    h(Problem, { problem }),
    h(
      "div",
      { class: "club-actions" },
      token
        ? game.people.length > 1 && organising
        : game.sheet && h("a", { class: "button", href: `score?id=${game.sheet}` }, msg("See the sheet")),
    ),
  );
}

/** @param {View & {draw: number, tables: Game[], isOver: boolean, isLatest: boolean}} props */
export function Draw({ draw, tables, isOver, isLatest, ...view }) {
  const { night, token, change } = view;
  const { act, problem } = useAction();
  const unseated = night.present.filter((person) => !tables.some(({ people }) => people.includes(person)));
  const finished = tables.filter(({ scores }) => scores.length).length;
  const fromHere = night.games.filter((game) => game.draw >= draw);
  const label = isLatest ? msg("Take back this draw") : msg("Take back this draw and the later ones");
  const takeBack = () =>
    act(() => change("club_take_back_draw", { night: night.date, draw }, msg("The draw is taken back.")));
  return folded(
    [
      h("h2", null, drawName(draw)),
      plural("{finished} of {count} result", "{finished} of {count} results", tables.length, { finished }),
    ],
    { class: "card", open: !isOver || isLatest || !draw },
    token &&
      !isOver && [
        h("p", { class: "muted" }, msg("Tap a name to move somebody.")),
        unseated.length > 0 &&
          h(
            "div",
            { class: "notice stack" },
            h("h3", null, msg("Without a seat")),
            h(Movable, { ...view, draw, people: unseated }),
          ),
      ],
    h(
      "div",
      { class: "club-tables" },
      tables.map((game) => h(Table, { ...view, key: game.id, game })),
    ),
    h(Problem, { problem }),
    token &&
      !fromHere.some(({ scores }) => scores.length) &&
      (fromHere.some(({ sheet }) => sheet)
        ? h(Confirm, {
            label,
            warning: msg("The sheets that were started for it will no longer count."),
            yes: label,
            onYes: takeBack,
          })
        : buttonWithIcon("undo", label, takeBack, { class: "quiet" })),
  );
}
