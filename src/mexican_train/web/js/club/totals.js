// Typing or correcting the totals of a game that was kept on paper.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { useDraft } from "../kept/drafts.js";
import { Problem, useAction } from "../ui/action.js";
import { button, iconButton } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { Checkbox, Select, TextField, onSubmit } from "../ui/fields.js";
import { msg } from "../words/words.js";
import { oddTotal, totalIn } from "./fields.js";
import { byName, nameOf, wholeName } from "./nights.js";

/** @import { Game, InDialog } from "./shapes.js" */
/** @typedef {{person: number, text: string, has_left: boolean}} Line */

/** With no `game`, it adds one. @param {InDialog & {game?: Game}} props */
export function Totals({ id, club, night, change, game, onClose }) {
  // A draft is for the table as it was, so that it hides no later move or result.
  const [draft, setLines] = useDraft(
    JSON.stringify(["totals", id, night.date, game?.id, game?.people, game?.scores]),
    (game?.people ?? []).map((person, seat) => {
      const score = game?.scores[seat];
      return { person, text: String(score?.total ?? ""), has_left: score?.place === null };
    }),
  );
  const lines = draft.filter(({ person }) => nameOf(club, person));
  // A correction that was given up must not come back looking like the result.
  useEffect(() => () => void (game?.scores.length && setLines(null)), []);
  const [doubt, setDoubt] = useState("");
  const [isRepeat, setRepeat] = useState(false);
  const { act, problem, isBusy } = useAction();
  const others = byName(club.people.filter(({ id }) => !lines.some(({ person }) => person === id)));
  /** @param {(old: Line[]) => Line[]} changed */
  const update = (changed) => (setLines(changed(lines)), setRepeat(false), setDoubt(""));
  /** @param {number} person @param {Partial<Line>} news */
  const write = (person, news) =>
    update((old) => old.map((line) => (line.person === person ? { ...line, ...news } : line)));

  /** @param {boolean} is_another */
  async function count(is_another) {
    const totals = lines.map(({ person, text, has_left }) => {
      const [name, total] = [nameOf(club, person), totalIn(text)];
      if (total === null) throw new Error(msg("{name} needs a total, as a whole number.", { name }));
      return { person, total, has_left };
    });
    const stayed = totals.filter(({ has_left }) => !has_left);
    const odd = stayed[oddTotal(stayed.map(({ total }) => total))];
    if (odd && !doubt) {
      const values = { name: nameOf(club, odd.person), total: odd.total };
      return setDoubt(msg("{name} has {total}, which is far from the others. Is that right?", values));
    }
    const fields = { night: night.date, game: game?.id, totals, is_another };
    try {
      await change("club_count_totals", fields, msg("The game is counted."));
    } catch (error) {
      setRepeat(/** @type {any} */ (error).code === "repeat");
      throw error;
    }
    setLines(null);
    onClose();
  }
  const remove = () =>
    change("club_remove_result", { game: game?.id }, msg("The result is removed.")).then(onClose);

  return h(
    Dialog,
    { title: game ? wholeName(night, game) : msg("Type the totals"), onClose },
    h(
      "form",
      { class: "stack", onSubmit: onSubmit(() => act(() => count(false))) },
      lines.map(({ person, text, has_left }) =>
        h(
          "div",
          { class: "club-total", key: person, role: "group", "aria-label": nameOf(club, person) },
          h(TextField, {
            label: nameOf(club, person),
            value: text,
            onText: (text) => write(person, { text }),
            // The keypad of an iPhone has no minus.
            inputMode: club.rules.going_out_bonus ? "text" : "numeric",
          }),
          h(Checkbox, {
            label: msg("Left early"),
            isOn: has_left,
            onToggle: (has_left) => write(person, { has_left }),
          }),
          iconButton("close", msg("{name} did not play", { name: nameOf(club, person) }), () =>
            update((old) => old.filter((line) => line.person !== person)),
          ),
        ),
      ),
      others.length > 0 &&
        h(Select, {
          label: msg("Add a player"),
          value: 0,
          options: [[0, "…"], ...others.map(({ id, name }) => [id, name])],
          onChoose: (person) => person && update((old) => [...old, { person, text: "", has_left: false }]),
        }),
      h(Problem, { problem }),
      isRepeat && button(msg("It is another game: count it too"), () => act(() => count(true))),
      doubt && h("p", { class: "notice", role: "alert" }, doubt),
      h(
        "button",
        { key: doubt, class: "primary big", disabled: isBusy || lines.length < 2 },
        doubt ? msg("Yes, count it") : msg("Count this game"),
      ),
    ),
    game?.scores[0] &&
      h("button", { class: "danger", onClick: () => act(remove) }, msg("Remove this result")),
  );
}
