// Progress: what one person has won against each kind of rival, and their points over time.

import { h, useState } from "../../vendor/preact.js";
import { allGames } from "../kept/games.js";
import { preferences } from "../kept/preferences.js";
import { Retry } from "../ui/action.js";
import { Checkbox, Select } from "../ui/fields.js";
import { nameOrNumber } from "../ui/names.js";
import { msg, plural } from "../words/words.js";
import { Line, WinsBar, tenths } from "./pictures.js";
import { gamesWon, givenAway, overTime, partsPlayed, points, roundsWon, sharers } from "./tally.js";
import { useGames } from "./use-games.js";
import { rivalKind, rivalTitles } from "./wording.js";

/** @import { Measure, Part } from "./tally.js" */

/** @param {string} title @param {import("preact").ComponentChildren[]} children */
const card = (title, ...children) =>
  h("section", { class: "card stack", "aria-label": title }, h("h2", null, title), children);

/** @param {Part[]} all */
function winsCards(all) {
  return Object.entries(rivalTitles()).map(([kind, title]) => {
    const parts = all.filter(({ game }) => rivalKind(game) === kind);
    const [games, rounds] = [gamesWon(parts), roundsWon(parts)];
    const [ofGames, ofRounds] = [games, rounds].map(({ won, count }) => ({
      won: tenths(won),
      played: count,
    }));
    return (
      parts.length > 0 &&
      card(
        title,
        games.count > 0 && h(WinsBar, { text: msg("Games won: {won} of {played}", ofGames), wins: games }),
        h(WinsBar, { text: msg("Rounds won: {won} of {played}", ofRounds), wins: rounds }),
      )
    );
  });
}

/** @param {string} title @param {Part[]} parts @param {Measure} measure @param {string} meaning */
function timeCard(title, parts, measure, meaning) {
  const { series, gamesAPoint, average, trend } = overTime(parts, measure);
  if (!series.length) return card(title, h("p", null, msg("Weighing every deal, draw and choice…")));
  const trends = {
    too_few: msg("There are too few games to tell whether that is changing."),
    below: msg("It has fallen, which is good."),
    above: msg("It has risen."),
    level: msg("It has not clearly changed."),
  };
  return card(
    title,
    h("p", null, msg("The average is {average}.", { average: tenths(average) }), " ", trends[trend]),
    h(Line, { label: title, series, average }),
    h(
      "p",
      { class: "muted" },
      meaning,
      " ",
      plural("Each dot is {count} game.", "Each dot is {count} games.", gamesAPoint),
    ),
  );
}

export function Progress() {
  const { latest: games, problem, retry } = useGames(allGames, []);
  const owner = nameOrNumber(preferences().name, 0);
  const [name, setName] = useState(owner);
  const [withHelp, setWithHelp] = useState(true);
  if (!games) return problem ? h(Retry, { problem, retry }) : null;
  const others = sharers(games).filter((other) => other !== owner);
  const parts = partsPlayed(games, { name, isOwner: name === owner }, withHelp);
  return [
    others.length > 0 &&
      h(Select, {
        label: msg("Whose progress"),
        value: name,
        options: [[owner, msg("You")], ...others.map((other) => [other, other])],
        onChoose: setName,
      }),
    (!withHelp || parts.some(({ helped }) => helped.length)) &&
      h(
        "div",
        null,
        h(Checkbox, {
          label: msg("Count rounds with hints or take-backs"),
          isOn: withHelp,
          onToggle: setWithHelp,
        }),
        h("p", { class: "muted" }, msg("They are shown as stripes and hollow dots.")),
      ),
    parts.length
      ? h(
          "div",
          { class: "progress-cards" },
          winsCards(parts),
          timeCard(msg("Points a round"), parts, points, msg("Lower is better.")),
          timeCard(
            msg("Points given away a round"),
            parts,
            givenAway,
            msg("This is what the choices cost beside the Sharp bot’s, so luck has little part in it."),
          ),
        )
      : h("p", { class: "muted" }, msg("Finish a game, and your progress will show here.")),
  ];
}
