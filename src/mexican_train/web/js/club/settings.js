// A club's name, how it ranks, and its house rules. A new season starts from the same.

import { h, useState } from "../../vendor/preact.js";
import { keptSets } from "../house-rules/sets.js";
import { RuleFields, useBlank } from "../score/blank.js";
import { Problem, useAction } from "../ui/action.js";
import { Select, TextField } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { folded } from "../ui/sections.js";
import { msg } from "../words/words.js";
import { numbers } from "./fields.js";
import { startClub } from "./start-page.js";

/** @import { RulesAsked } from "../score/shapes.js" */

const MOST_ASKED_FOR = 50;

/** @param {{players: number, asked: RulesAsked, onAsked: (asked: RulesAsked) => void}} props */
function HouseRules({ players, asked, onAsked }) {
  const [sets] = useState(keptSets);
  const [set, setSet] = useState(-1);
  const { latest, rules, problem } = useBlank(players, asked);
  /** @param {number} at */
  function choose(at) {
    setSet(at);
    if (sets[at]) onAsked({ preset: sets[at].choice.preset, rules: sets[at].choice.switches });
  }
  /** @param {RulesAsked["rules"]} changed */
  const onChange = (changed) => onAsked({ ...asked, rules: { ...asked.rules, ...changed } });
  const options = [[-1, "…"], ...sets.map(({ name }, at) => [at, name || msg("Your rules")])];
  return folded(
    [h("h3", null, msg("House rules")), latest?.rules_in_words.join(" ")],
    null,
    h("p", { class: "muted" }, msg("They hold for the sheets that are started from now on.")),
    sets.length > 0 &&
      h(Select, { label: msg("Use rules that you have kept"), value: set, options, onChoose: choose }),
    h(RuleFields, { rules, blank: latest, onChange }),
    h(Problem, { problem }),
  );
}

/** @param {import("./shapes.js").InDialog & {isNewSeason?: boolean}} props */
export function Settings({ club, change, isNewSeason, onClose }) {
  const [name, setName] = useState(club.name);
  const [ranking, setRanking] = useState(club.ranking);
  const [least_games, setLeast] = useState(club.least_games);
  const [asked, onAsked] = useState(
    /** @type {RulesAsked} */ ({ preset: club.preset ?? undefined, rules: club.rules }),
  );
  const { act, problem, isBusy } = useAction();
  const fields = { name, ranking, least_games, ...asked };
  const names = club.people.filter(({ is_guest }) => !is_guest).map((person) => person.name);
  const save = () =>
    isNewSeason
      ? startClub({ ...fields, names })
      : change("club_settings", fields, msg("The change is saved.")).then(onClose);
  return h(
    FormDialog,
    {
      title: isNewSeason ? msg("Start a new season") : msg("Name, ranking and rules"),
      onClose,
      onSubmit: () => act(save),
    },
    isNewSeason &&
      h(
        "p",
        null,
        msg("It is a new club with the same people, so give it a new name. This one stays as it is."),
      ),
    h(TextField, { label: msg("The club’s name"), value: name, onText: setName, maxLength: 80 }),
    h(Select, {
      label: msg("Rank by"),
      value: ranking,
      options: [
        ["beaten", msg("The share of the table beaten")],
        ["points", msg("Average total")],
        ["wins", msg("Wins")],
      ],
      onChoose: setRanking,
    }),
    h(Select, {
      label: msg("Games needed for a place in the season"),
      value: least_games,
      options: numbers(1, Math.max(MOST_ASKED_FOR, club.least_games)),
      onChoose: setLeast,
    }),
    h(HouseRules, { players: club.table_size, asked, onAsked }),
    h(Problem, { problem }),
    h(
      "button",
      { class: "primary big", disabled: isBusy },
      isNewSeason ? msg("Start the club") : msg("Save"),
    ),
  );
}
