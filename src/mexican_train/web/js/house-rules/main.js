// The rules page: choose rules, read their sheet, and keep, share, print or play them.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { Segmented, Select } from "../ui/fields.js";
import { USUAL_LEVEL } from "../ui/levels.js";
import { PlayWithFriends, startGame } from "../ui/starting.js";
import { Icon } from "../ui/icons.js";
import { mount, PageHead } from "../ui/page.js";
import { isSameChoice, useSheet } from "./asking.js";
import { RulesForm } from "./form.js";
import { KeepDialog, ShareDialog } from "./keeping.js";
import { readLink, rulesLink } from "./link.js";
import { forgetSet, keptName } from "./sets.js";
import { RuleSheet } from "./sheet.js";
import { Differences, Length, Remedy, Unanswered } from "./summary.js";

/** @import { Sheet } from "./asking.js" */
/** @import { Linked } from "./link.js" */

const PRINTER = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z";
const BOOKMARK = "M7 4h10v16l-5-4-5 4z";
const SHARE = "M12 15V4M8 8l4-4 4 4M5 12v8h14v-8";
const TABLE_SIZES = Array.from({ length: 13 }, (_, index) => index + 2);
const opened = readLink(location.search);

/** @param {{linked: Linked, sheet: Sheet, onName: (name: string) => void}} props */
function Uses({ linked, sheet, onName }) {
  const { choice, players } = linked;
  const [dialog, setDialog] = useState("");
  const { act, isBusy, problem } = useAction();
  const close = () => setDialog("");
  const kept = keptName(choice);
  const play = () => act(() => startGame({ bots: players - 1, level: USUAL_LEVEL, rules: choice }));
  /** @param {string} path @param {string} label @param {() => void} onClick */
  const use = (path, label, onClick) =>
    h("button", { onClick, disabled: Boolean(sheet.remedy) }, h(Icon, { path }), label);
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "rule-uses" },
      h(
        "button",
        { class: "primary", disabled: isBusy || Boolean(sheet.remedy), onClick: play },
        "Play against bots",
      ),
      h(PlayWithFriends, { rules: choice }),
    ),
    h(
      "div",
      { class: "rule-uses" },
      use(BOOKMARK, "Keep", () => setDialog("keep")),
      use(SHARE, "Share", () => setDialog("share")),
      use(PRINTER, "Print", () => print()),
    ),
    h(Problem, { problem }),
    kept &&
      h(
        "div",
        { class: "row kept-as" },
        h("p", { role: "status" }, "Kept on this device as “", h("bdi", null, kept), "”."),
        h("button", { class: "quiet danger", onClick: () => (forgetSet(kept), onName("")) }, "Forget"),
      ),
    dialog === "keep" && h(KeepDialog, { linked, onClose: close, onKept: (name) => (onName(name), close()) }),
    dialog === "share" && h(ShareDialog, { linked, sheet, onClose: close }),
  );
}

function RulesPage() {
  const [choice, setChoice] = useState(opened.choice);
  const [players, setPlayers] = useState(opened.players);
  // A name belongs to the rules that it was given to, and goes when they are changed.
  const [named, setNamed] = useState({ name: opened.name, choice });
  const [side, setSide] = useState(location.hash === "#choose" ? "choose" : "sheet");
  const name = (isSameChoice(named.choice, choice) && named.name) || keptName(choice) || "";
  const linked = { name, choice, players };
  const asked = useSheet(choice, players);
  const sheet = asked.answer;

  // The address always holds the rules, so that a reload or a bookmark loses nothing.
  const address = rulesLink(linked) + (side === "choose" ? "#choose" : "");
  useEffect(() => history.replaceState(null, "", address), [address]);

  const head = h(PageHead, { title: "Rules" });
  if (!sheet)
    return h(
      "main",
      { class: "page stack" },
      head,
      h(Unanswered, { asked }),
      asked.problem && h("a", { class: "button", href: "rules" }, "Open the classic rules"),
    );
  const title = h("bdi", null, name || sheet.title);
  return h(
    "main",
    { class: `page rules-page showing-${side}` },
    head,
    h(
      "section",
      { class: "card stack rules-chosen", "aria-label": "These rules" },
      h("h2", null, title),
      h(
        "div",
        { class: "row rules-size" },
        h(Select, {
          label: "Players",
          value: players,
          options: TABLE_SIZES.map((size) => [size, `${size}`]),
          onChoose: setPlayers,
        }),
        h(Length, { sheet, game: `A game for ${players} people` }),
      ),
      h(Remedy, { sheet, onChange: setChoice }),
      h(Uses, { linked, sheet, onName: (name) => setNamed({ name, choice }) }),
    ),
    h(Segmented, {
      label: "Show",
      class: "rules-sides",
      isLabelUnseen: true,
      value: side,
      options: [
        ["sheet", "Rule sheet"],
        ["choose", "Change the rules"],
      ],
      onChoose: setSide,
    }),
    h(
      "section",
      { class: "card stack rules-choose" },
      h("h2", { class: "unseen" }, "Change the rules"),
      h(RulesForm, { choice, players, isPlayable: !sheet.remedy, onChange: setChoice }),
      h("button", { class: "primary big", onClick: () => (setSide("sheet"), scrollTo(0, 0)) }, "Done"),
    ),
    h(
      "section",
      { class: "card stack rules-paper" },
      h(
        "div",
        { class: "rules-paper-head" },
        h("h2", null, "How to play Mexican Train"),
        h("p", { class: "muted" }, title, `, for ${players} players`),
      ),
      h(Differences, { sheet }),
      h(RuleSheet, { sheet }),
    ),
  );
}

mount(h(RulesPage, null));
