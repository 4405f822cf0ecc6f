// A game on this device: who plays, against which bots, by which rules. It opens as it was last played.

import { h, useState } from "../../vendor/preact.js";
import { Cast } from "../company/cast.js";
import { useSheet } from "../house-rules/asking.js";
import { RulesDialog } from "../house-rules/form.js";
import { keptName } from "../house-rules/sets.js";
import { Length, Remedy } from "../house-rules/summary.js";
import { preferences } from "../kept/preferences.js";
import { Problem, useAction } from "../ui/action.js";
import { button, buttonWithIcon, iconButton } from "../ui/buttons.js";
import { CAST } from "../ui/faces.js";
import { NameField, Segmented } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { levelOf, levelOptions } from "../ui/levels.js";
import { named } from "../ui/names.js";
import { lastChosen, usualGame } from "../ui/ready-games.js";
import { MOST_SEATS, startGame } from "../ui/starting.js";
import { Icon } from "../ui/icons.js";
import { addStyles } from "../ui/page.js";
import { msg, plural } from "../words/words.js";

addStyles("static/css/set-up.css");

/** @param {{names: string[], hasRoom: boolean, onChange: (names: string[]) => void}} props */
const Names = ({ names, hasRoom, onChange }) => [
  names.map((value, at) =>
    h(
      "div",
      { class: "set-up-name" },
      h(NameField, {
        label: at === 0 ? msg("Your name") : msg("Player {number}", { number: at + 1 }),
        value,
        placeholder: msg("Optional"),
        onText: (text) => onChange(names.map((name, other) => (other === at ? text : name))),
      }),
      at > 0 &&
        iconButton("close", msg("Remove player {number}", { number: at + 1 }), () =>
          onChange(names.filter((_, other) => other !== at)),
        ),
    ),
  ),
  hasRoom && buttonWithIcon("plus", msg("Add a person on this device"), () => onChange([...names, ""])),
  names.length > 1 && h("p", { class: "muted" }, msg("Pass it round: each hand is covered between turns.")),
];

/** @param {{count: number, least: number, most: number, onChange: (count: number) => void}} props */
function BotCount({ count, least, most, onChange }) {
  /** @param {string} label @param {"plus" | "minus"} name @param {number} next */
  const step = (label, name, next) =>
    button(h(Icon, { name }), () => onChange(next), {
      "aria-label": label,
      disabled: next < least || next > most,
    });
  return h(
    "div",
    { class: "set-up-count", role: "group", "aria-label": msg("Bots") },
    step(msg("One bot fewer"), "minus", count - 1),
    h(
      "output",
      null,
      count === 0 ? msg("No other bots") : plural("{count} other bot", "{count} other bots", count),
    ),
    step(msg("One bot more"), "plus", count + 1),
  );
}

/** @param {{games: import("../kept/games.js").KeptGame[], onClose: () => void}} props */
export function SetUp({ games, onClose }) {
  const [before] = useState(usualGame);
  const [cast, setCast] = useState(before.cast);
  const [names, setNames] = useState([preferences().name, ...before.others]);
  const [wantedBots, setBots] = useState(before.bots);
  const [level, setLevel] = useState(before.level);
  const [rules, setRules] = useState(before.rules);
  const [isChoosing, setChoosing] = useState(false);
  const { act, isBusy, problem } = useAction();

  const [least, most] = [names.length + cast.length > 1 ? 0 : 1, MOST_SEATS - names.length - cast.length];
  const bots = Math.min(Math.max(wantedBots, least), most);
  const players = names.length + cast.length + bots;
  const sheet = useSheet(rules, players, players - names.length).answer;
  /** @param {string} who */
  const onToggle = (who) =>
    setCast(
      CAST.filter((each) => cast.includes(each) !== (each === who)).slice(0, MOST_SEATS - names.length),
    );

  async function start() {
    // Kept first, since a game that starts leaves this page.
    lastChosen.write({ others: names.slice(1), cast, bots, level, rules });
    await startGame({ ...usualGame(), name: names[0] }).catch((refusal) => {
      lastChosen.write(before);
      throw refusal;
    });
  }

  return [
    h(
      FormDialog,
      { title: msg("Players and rules"), class: "is-wide", onClose, onSubmit: () => act(start) },
      h(Cast, { games, chosen: cast, onToggle }),
      h(
        "div",
        { class: "set-up-rules" },
        h("b", null, named(keptName(rules) ?? sheet?.title ?? msg("Rules"))),
        button(msg("Change the rules"), () => setChoosing(true)),
        sheet && h(Length, { sheet }),
      ),
      h(Names, { names, hasRoom: most > 0, onChange: setNames }),
      h(BotCount, { count: bots, least, most, onChange: setBots }),
      bots > 0 && [
        h(Segmented, {
          label: msg("How well they play"),
          value: level,
          options: levelOptions(),
          onChoose: setLevel,
        }),
        h("p", { class: "muted" }, levelOf(level)?.blurb),
      ],
      sheet && h(Remedy, { sheet, onChange: setRules }),
      h(Problem, { problem }),
      h(
        "button",
        { class: "primary big set-up-start", disabled: isBusy || Boolean(sheet?.remedy) },
        msg("Start the game"),
      ),
    ),
    isChoosing &&
      h(RulesDialog, {
        choice: rules,
        players,
        bots: players - names.length,
        onDone: (choice, set) => {
          setRules(choice);
          if (set?.players) {
            const seats = Math.max(0, set.players - names.length);
            setCast(cast.slice(0, seats));
            setBots(seats - cast.length);
          }
          setChoosing(false);
        },
      }),
  ];
}
