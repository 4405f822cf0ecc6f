"""Sheets in words: their rules, what an edit changed, and what makes a result doubtful."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..manual.switches import DESCRIBED, described
from ..rules.switches import DEFAULTS, RANGES
from ..words import Message, msg, plural
from .rows import Row
from .settings import SheetRules
from .sheet import Sheet

_SHOWN_BY_THE_SHEET = ("highest", "hand_size", "rounds", "first_engine", "engine_order", "starter")


def rules_in_words(rules: SheetRules) -> list[Message]:
    scoring = [
        DESCRIBED[name].answer(value).rule
        for name, value in rules.switches().items()
        if name not in _SHOWN_BY_THE_SHEET and value != DEFAULTS[name]
    ]
    return [msg("Double-{highest} set.", highest=rules.highest), *scoring, msg("The lowest total wins.")]


def questions(rules: SheetRules) -> Iterator[dict[str, Any]]:
    """Those of the rules form that matter to a keeper, with the usual numbers first."""
    chosen, switches = rules.switches(), described(rules.engine_order)
    numbers: dict[str, Sequence[Any]] = {
        name: [n for n in every if n <= 25 or n % 5 == 0 or n == chosen.get(name)]
        for name, every in RANGES.items()
    }
    numbers |= {
        "hand_size": range(2, max(21, rules.hand_size or 0) + 1),
        "rounds": range(1, rules.most_rounds),
        "first_engine": range(rules.highest),
    }
    for name in filter(chosen.__contains__, switches):
        switch = switches[name]
        lawful = numbers.get(name, switch.offered)
        usual = () if name == "hand_size" else switch.offered
        values = dict.fromkeys(value for value in (*usual, *lawful) if value in lawful)
        answers = [switch.answer(value)._asdict() for value in values]
        if switch.unset and name != "highest":
            answers.insert(0, {"value": None, "label": switch.unset, "rule": ""})
        yield {"name": name, "text": switch.question, "answers": answers}


def missed_rounds_warning(sheet: Sheet, seat: int) -> Message | None:
    """For someone still in the game whose total is low only because they were away."""
    missed = sum(row.is_complete for row in sheet.missed(seat))
    if not missed or sheet.players[seat].has_left:
        return None
    return plural(
        "{name} missed {count} round, which adds nothing to their total.",
        "{name} missed {count} rounds, which add nothing to their total.",
        missed,
        name=sheet.names[seat],
    )


def changed_cells(before: Sheet, after: Sheet) -> list[tuple[Row, int]]:
    """The row, as it is after, and the seat of each cell that differs. Empty if more than scores do."""
    old = {row.key: row for row in before.rows}
    has_same_people = before.players == after.players or _people(before) == _people(after)
    if not has_same_people or old.keys() != {row.key for row in after.rows}:
        return []
    return [
        (row, seat)
        for row in after.rows
        if row is not old[row.key]
        for seat, cell in enumerate(row.cells)
        if (cell, row.hands.get(seat)) != (old[row.key].cells[seat], old[row.key].hands.get(seat))
    ]


def what_changed(before: Sheet, after: Sheet) -> Message:
    """A phrase to follow "Undo" or "Redo". It is worked out when shown, so no words are stored."""
    if len(after.players) > len(before.players):
        # Translators: this and the phrases below it name a change, as in "Undo Ann joining".
        return msg("{name} joining", name=after.names[-1])
    if (before.title, before.rules) != (after.title, after.rules):
        return msg("the change of settings")
    if cells := changed_cells(before, after):
        # The first score of a round also brings dashes for those who have left.
        row, seat = min(cells, key=lambda cell: after.players[cell[1]].has_left)
        if len({row.key for row, _ in cells}) > 1:
            return msg("{name}'s missed rounds", name=after.names[seat])
        return msg("{name}'s score for {round}", name=after.names[seat], round=row.label)
    for old, new in zip(before.players, after.players, strict=False):
        if new.has_left and not old.has_left:
            return msg("{name} leaving", name=new.name)
        if old.has_left and not new.has_left:
            return msg("{name} coming back", name=new.name)
        if old != new:
            return msg("the change to {name}", name=old.name)
    if len(after.rows) > len(before.rows):
        return msg("the extra round")
    if before.is_ended_early != after.is_ended_early:
        return msg("ending the game") if after.is_ended_early else msg("playing on")
    return msg("the last change") if before == after else msg("the choice of round and starter")


def _people(sheet: Sheet) -> list[tuple[str, bool]]:
    return [(player.name, player.has_left) for player in sheet.players]
