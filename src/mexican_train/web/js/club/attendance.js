// Ticking who came, and adding a guest.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { Problem, useAction } from "../ui/action.js";
import { Checkbox, NameField, onSubmit } from "../ui/fields.js";
import { folded } from "../ui/sections.js";
import { msg, plural } from "../words/words.js";
import { LONGEST_NAME } from "./fields.js";
import { byName } from "./nights.js";
import { useTypedPeople } from "./typed-people.js";

/** @import { Person, View } from "./shapes.js" */

/** @param {View} view */
export function Attendance({ id, club, night, isBehind, change }) {
  /** Ticks show at once, before the service has them. */
  const [unsent, setUnsent] = useState(
    /** @type {{people: number[], are_present: boolean, isAnswered?: boolean}[]} */ ([]),
  );
  const [guest, setGuest] = useState("");
  const { act, problem } = useAction();
  const { shown, settled } = useTypedPeople(guest, act, id);
  useEffect(() => {
    if (!isBehind && unsent[0]?.isAnswered) setUnsent((old) => old.filter(({ isAnswered }) => !isAnswered));
  }, [isBehind, unsent]);
  /** @param {Person} person */
  const isHere = ({ id }) =>
    unsent.filter(({ people }) => people.includes(id)).at(-1)?.are_present ?? night.present.includes(id);
  const members = byName(club.people.filter(({ is_guest }) => !is_guest));
  const guests = byName(club.people.filter(({ is_guest }) => is_guest));

  /** @param {Person[]} people @param {boolean} are_present */
  async function tick(people, are_present) {
    const ticks = { people: people.map(({ id }) => id), are_present };
    setUnsent((old) => [...old, ticks]);
    await act(() => change("club_tick", { night: night.date, ...ticks }));
    setUnsent((old) => old.map((each) => (each === ticks ? { ...each, isAnswered: true } : each)));
  }

  async function addGuest() {
    const { names, known } = await settled();
    const here = club.people.find((person) => known.includes(person.id) && isHere(person));
    if (here)
      throw new Error(msg("{name} is here already. Add an initial for somebody else.", { name: here.name }));
    if (known.length) await change("club_tick", { night: night.date, people: known });
    if (names.length) await change("club_add_people", { names, are_guests: true, night: night.date });
    setGuest((now) => (now === guest ? "" : now));
  }

  /** @param {Person[]} people */
  const boxes = (people) =>
    h(
      "div",
      { class: "club-ticks" },
      people.map((person) =>
        h(Checkbox, {
          key: person.id,
          label: person.name,
          isOn: isHere(person),
          onToggle: (isOn) => tick([person], isOn),
        }),
      ),
    );

  const count = club.people.filter(isHere).length;
  return folded(
    [h("h2", null, msg("Who came?")), plural("{count} is here", "{count} are here", count)],
    { class: "card", open: !night.games.length },
    !members.every(isHere) && h("button", { onClick: () => tick(members, true) }, msg("Tick everyone")),
    boxes(members),
    guests.length > 0 && [h("h3", null, msg("Guests")), boxes(guests)],
    h(
      "form",
      { class: "beside", onSubmit: onSubmit(() => act(addGuest)) },
      h(NameField, {
        label: msg("A guest’s name"),
        value: guest,
        onText: setGuest,
        maxLength: LONGEST_NAME,
      }),
      h("button", { disabled: !guest.trim() }, msg("Add the guest")),
    ),
    shown,
    h(Problem, { problem }),
  );
}
