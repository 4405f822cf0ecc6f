"""How a club is stored and shown. Each entry holds one change, and now and then the whole club before it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ...club.club import Club
from ...club.history import History
from ...club.limits import ClubError, RepeatError
from ...club.salvage import mended
from ...club.stored import club_from_data, club_to_data
from ...club.tallies import Tallies
from ...club.view import club_view
from ...scorepad import SheetError
from ...words import msg
from ..edited import Edited
from ..refusals import refusing
from ..requests import Answer
from ..store import Entry, Stored

_WHOLE_EVERY = 300  # Entries.
_MOST_CHANGES = 200_000  # A season of 5,000 games takes a quarter of that.


@contextmanager
def refusing_illegal() -> Iterator[None]:
    with refusing("illegal", ClubError), refusing("illegal", SheetError), refusing("repeat", RepeatError):
        yield


def first_entry(club: Club) -> Entry:
    return _entry(0, History(club), History(club).after(club))


def _entry(number: int, before: History, after: History) -> Entry:
    """Three in a row hold the whole, so that it outlasts damage to any one, the latest included."""
    at = (number + 1) % _WHOLE_EVERY
    whole = {"whole": club_to_data(before.club), "steps": before.steps} if at < 3 else {}
    return Entry(number, {**after.latest, **whole}, begins=0 if at < 2 else None, replaces=at == 1)


class LiveClub(Edited[History]):
    kind, page, most_changes = "club", "club", _MOST_CHANGES
    too_many = msg("A club takes up to {most} changes. Start a new season.", most=_MOST_CHANGES)
    forbidden = msg("Only the club's organiser can change it.")
    missing = msg("There is no such club. It was deleted, or has expired.")
    deleted = msg("This club has been deleted.")
    loss = msg(
        "A change to this club was damaged in storage, and is lost. The others are kept. "
        "Check the people and the latest results."
    )

    def salvaged(self, stored: Stored) -> tuple[History, bool]:
        history, due, self._tallies = None, 0, (Tallies(), Tallies())
        for number, data, *_ in stored.entries:
            with suppress(AttributeError, LookupError, TypeError, ValueError):
                if "whole" in data and (history is None or number != due):
                    history, due = History(club_from_data(data["whole"]), data.get("steps", [])), number
                if history:
                    history = history.replayed(data)
                    due += number == due
        if history is None:
            raise ValueError("every copy of the whole is lost")
        is_whole = due == stored.number + 1
        return History(mended(history.club), history.steps if is_whole else []), is_whole

    def entry(self, value: History) -> Entry:
        # After damage it skips to a number that stores the whole, and so leaves the damage behind.
        step = 1 if self.is_whole else _WHOLE_EVERY - self.number % _WHOLE_EVERY
        return _entry(self.number + step, self.value, value)

    def view(self) -> Answer:
        return {"undo": self.value.undoable, **club_view(self.value.club, *self._tallies)}

    async def change(self, apply: Callable[[Club], Club], edit_id: str | None = None) -> None:
        """With an id it is the organiser's own change, which can be undone."""

        def changed(history: History) -> History:
            club = apply(history.club)
            return history if club == history.club else history.after(club, edit_id)

        await self.edit(refusing_illegal()(changed), edit_id)
