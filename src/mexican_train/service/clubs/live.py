"""One club in memory. Each entry holds one change, and now and then the whole club as it was before it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from ...club.club import Club
from ...club.limits import ClubError, RepeatError
from ...club.stored import change_to_data, club_from_data, club_to_data, with_change
from ...club.view import club_view, season_view
from ...scorepad import SheetError
from ...words import Message, msg
from ..documents import Document, End, Follower, Next
from ..refusals import RefusedError, refusing
from ..requests import Answer
from ..store import Entry, Stored
from ..tokens import matches

_WHOLE_EVERY = 100  # Entries.
_MOST_CHANGES = 200_000  # A season of 5,000 games takes a quarter of that.
_log = logging.getLogger(__name__)


class Undoable(NamedTuple):
    club: Club
    before: Club
    edit_id: str | None  # Of the change from `before`, if the organiser made it and so can undo it.


@contextmanager
def refusing_illegal() -> Iterator[None]:
    with refusing("illegal", ClubError), refusing("illegal", SheetError):
        yield


def first_entry(club: Club) -> Entry:
    return _entry(0, Undoable(club, club, None))


def _entry(number: int, value: Undoable, edit_id: str | None = None) -> Entry:
    data = {"change": change_to_data(value.before, value.club), "undo": value.edit_id}
    if number % _WHOLE_EVERY:
        return Entry(number, data, edit_id=edit_id)
    return Entry(
        number, data | {"whole": club_to_data(value.before)}, begins=0, replaces=True, edit_id=edit_id
    )


class LiveClub(Document[Undoable]):
    kind = "club"
    _season: tuple[Club, Answer] | None = None

    @staticmethod
    def missing() -> Message:
        return msg("There is no such club. It was deleted, or has expired.")

    def read(self, stored: Stored) -> Undoable:
        self._edit_ids, first = stored.edit_ids, stored.entries[0]
        club = club_from_data(first.data["whole"])
        value = Undoable(club, club, None)
        for number, entry in enumerate(stored.entries, first.number):
            if entry.number != number:
                break  # Later changes may rest on the one that is lost.
            value = Undoable(with_change(value.club, entry.data["change"]), value.club, entry.data["undo"])
        self._is_damaged = len(stored.entries) != stored.number - first.number + 1
        if self._is_damaged:
            _log.error(
                "The club %s is damaged: it is as it was before the first change that is lost.", self.id
            )
        return value

    def state(self) -> Answer:
        club = self.value.club
        about = {"type": "state", "number": self.number, "undo": self.value.edit_id}
        return {**about, **club_view(club), "season": self._season_of(club)}

    def tell(self, before: Undoable) -> None:
        if self.followers:
            state = self.state()
            for follower in self.followers:
                follower.outbox.send(state)

    def add(self, follower: Follower) -> None:
        follower.outbox.send(self.state())
        super().add(follower)

    def require_organiser(self, token: str | None) -> None:
        if token is None or not matches(token, self.key):
            raise RefusedError("forbidden", msg("Only the club's organiser can change it."))

    def has_made(self, edit_id: str | None) -> bool:
        return edit_id in self._edit_ids

    async def change(self, apply: Callable[[Club], Club], edit_id: str | None = None) -> None:
        """With an id it is the organiser's own change: it is made only once, and can be undone."""
        await self._commit(lambda value: Undoable(apply(value.club), value.club, edit_id), edit_id)

    async def undo(self, of: str, edit_id: str) -> None:
        def undone(value: Undoable) -> Undoable:
            if value.edit_id != of:
                raise ClubError(msg("That is no longer the latest change, so it was not undone."))
            return Undoable(replace(value.before, next_id=value.club.next_id), value.club, None)

        await self._commit(undone, edit_id)

    async def delete(self) -> None:
        await self.commit(lambda _: End(RefusedError("not_found", msg("This club has been deleted."))))

    async def save(self, change: Next[Undoable]) -> None:
        await super().save(change)
        self._is_damaged = False
        if change.entry.edit_id:
            self._edit_ids.add(change.entry.edit_id)

    async def _commit(self, next_value: Callable[[Undoable], Undoable], edit_id: str | None) -> None:
        def propose(value: Undoable) -> Next[Undoable] | None:
            if self.has_made(edit_id):
                return None
            with refusing_illegal(), refusing("repeat", RepeatError):
                after = next_value(value)
            if after.club == value.club:
                return None
            if self.number >= _MOST_CHANGES:
                reason = msg("A club takes up to {most} changes. Start a new season.", most=_MOST_CHANGES)
                raise RefusedError("illegal", reason)
            # After damage it skips to a number that stores the whole, or this change would be lost too.
            step = _WHOLE_EVERY - self.number % _WHOLE_EVERY if self._is_damaged else 1
            return Next(after, _entry(self.number + step, after, edit_id))

        await self.commit(propose)

    def _season_of(self, club: Club) -> Answer:
        """Kept, since ticking who came is the commonest change, and makes no difference to it."""
        if not self._season or replace(self._season[0], present=club.present) != club:
            self._season = club, season_view(club)
        return self._season[1]
