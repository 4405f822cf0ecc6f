// The roster: adding people, and correcting, merging or removing one.

import { h, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { button } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { Checkbox, NameField, Select, onSubmit } from "../ui/fields.js";
import { named } from "../ui/names.js";
import { card } from "../ui/sections.js";
import { msg, plural } from "../words/words.js";
import { LONGEST_NAME, NamesField } from "./fields.js";
import { byName, nameOf } from "./nights.js";
import { useTypedPeople } from "./typed-people.js";

/** @import { InDialog, Person, View } from "./shapes.js" */

/** @param {InDialog & {person: Person}} props */
function OnePerson({ club, change, person, onClose }) {
  const [name, setName] = useState(person.name);
  const [is_guest, setGuest] = useState(person.is_guest);
  const [into, setInto] = useState(0);
  const { act, problem, isBusy } = useAction();
  /** @param {string} request @param {object} fields @param {string} done */
  const making = (request, fields, done) => () =>
    act(() => change(request, { person: person.id, ...fields }, done).then(onClose));
  const others = byName(club.people.filter(({ id }) => id !== person.id));
  const pair = { name: person.name, other: nameOf(club, into) };
  const merge = making("club_merge_people", { into }, msg("{name} is now {other}.", pair));
  const remove = making("club_remove_person", {}, msg("{name} is off the list.", pair));
  const correct = making("club_correct_person", { name, is_guest }, msg("The change is saved."));
  return h(
    Dialog,
    { title: person.name, onClose },
    h(Problem, { problem }),
    h(
      "form",
      { class: "stack", onSubmit: onSubmit(correct) },
      h(NameField, { label: msg("Name"), value: name, onText: setName, maxLength: LONGEST_NAME }),
      h(Checkbox, { label: msg("A guest, with no place in the season"), isOn: is_guest, onToggle: setGuest }),
      h("button", { class: "primary", disabled: isBusy }, msg("Save")),
    ),
    h(Select, {
      label: msg("Is this the same person as somebody else?"),
      value: into,
      options: [[0, msg("No")], ...others.map(({ id, name }) => [id, name])],
      onChoose: setInto,
    }),
    into > 0 && button(msg("Merge {name} into {other}", pair), merge, { disabled: isBusy }),
    button(msg("Take off the list"), remove, { class: "danger", disabled: isBusy }),
  );
}

/** @param {View} view */
export function People({ id, club, change, open }) {
  const [typed, setTyped] = useState("");
  const { act, problem, isBusy } = useAction();
  const { shown, settled } = useTypedPeople(typed, act, id);
  async function add() {
    const { names } = await settled();
    const done = plural("{count} person is added.", "{count} people are added.", names.length);
    if (names.length) await change("club_add_people", { names }, done);
    setTyped("");
  }
  return [
    card(
      plural("{count} person", "{count} people", club.people.length),
      h("p", { class: "muted" }, msg("Tap a name to correct it, or to merge two that are one person.")),
      h(
        "div",
        { class: "club-names" },
        byName(club.people).map((person) =>
          h(
            "button",
            { key: person.id, onClick: () => open([OnePerson, { person }]) },
            named(person.name),
            person.is_guest && [" ", h("small", { class: "muted" }, msg("guest"))],
          ),
        ),
      ),
    ),
    h(
      "form",
      { class: "card stack", onSubmit: onSubmit(() => act(add)) },
      h(NamesField, { label: msg("New people, one on each line"), value: typed, rows: 3, onText: setTyped }),
      shown,
      h(Problem, { problem }),
      h("button", { class: "primary", disabled: isBusy || !typed.trim() }, msg("Add them")),
    ),
  ];
}
