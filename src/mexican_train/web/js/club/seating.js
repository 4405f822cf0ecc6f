// Moving one person by hand: to another table, out of a game, or home.

import { h } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { Dialog } from "../ui/dialog.js";
import { msg, plural } from "../words/words.js";
import { nameOf, tableName } from "./nights.js";

/** @param {import("./shapes.js").InDialog & {draw: number, person: number}} props */
export function Seating({ club, night, change, draw, person, onClose }) {
  const { act, problem, isBusy } = useAction();
  const name = nameOf(club, person);
  const tables = night.games.filter((game) => game.draw === draw && !game.scores.length);
  const own = tables.find(({ people }) => people.includes(person));
  /** @param {import("preact").ComponentChildren} label @param {string} request @param {object} fields @param {string} done */
  function choice(label, request, fields, done) {
    const make = () => change(request, { night: night.date, draw, person, ...fields }, done).then(onClose);
    return h("button", { disabled: isBusy, onClick: () => act(make) }, label);
  }
  return h(
    Dialog,
    { title: msg("Where does {name} go?", { name }), onClose },
    h(Problem, { problem }),
    tables.map(
      (game) =>
        game !== own &&
        choice(
          [
            tableName(night, game),
            " ",
            h("small", { class: "muted" }, plural("{count} player", "{count} players", game.people.length)),
          ],
          "club_seat",
          { game: game.id },
          msg("{name} has moved.", { name }),
        ),
    ),
    own && choice(msg("Sits this game out"), "club_seat", {}, msg("{name} sits this game out.", { name })),
    choice(msg("Has gone home"), "club_go_home", {}, msg("{name} has gone home.", { name })),
  );
}
