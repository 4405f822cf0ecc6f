"""A club with the organiser's latest changes, so that each can be undone."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from ..words import msg
from .club import Club
from .limits import ClubError
from .stored import Data, change_to_data, reverse_of, with_change

MOST_UNDOS = 30


@dataclass(frozen=True)
class History:
    club: Club
    steps: list[Data] = field(default_factory=list)  # An `id`, and the change that takes it `back`.
    latest: Data = field(default_factory=dict)  # The change that led here, as it is stored.

    @property
    def undoable(self) -> str | None:
        return self.steps[-1]["id"] if self.steps else None

    def before(self, id: str) -> Club:
        """The club without that change, if it is the latest."""
        return self.undone(id).club if self.undoable == id else self.club

    def after(self, club: Club, id: str | None = None) -> History:
        """A change with no id came from a table's sheet."""
        return self._led_to(club, {"change": change_to_data(self.club, club), "undo": id})

    def undone(self, of: str) -> History:
        if self.undoable != of:
            raise ClubError(msg("That is no longer the latest change, so it was not undone."))
        change = self.steps[-1]["back"] | {"next_id": self.club.next_id}
        return self.replayed({"change": change, "undo": None, "is_undo": True})

    def replayed(self, data: Data) -> History:
        return self._led_to(with_change(self.club, data["change"]), data)

    def _led_to(self, club: Club, data: Data) -> History:
        back = reverse_of(data["change"], self.club)
        if data.get("is_undo"):
            steps = self.steps[:-1]
        elif data["undo"]:
            steps = [*self.steps, {"id": data["undo"], "back": back}][-MOST_UNDOS:]
        else:
            # What a sheet has built on can no longer be taken away, and nor can anything before that.
            touched = _touched(back) | _touched(data["change"])
            spoilt = (at for at, step in enumerate(self.steps, 1) if touched & _touched(step["back"]))
            steps = self.steps[max(spoilt, default=0) :]
        return replace(self, club=club, steps=steps, latest=data)


def _touched(change: Data) -> set[str]:
    seated = (str(id) for game in change["games"].values() if game for id in game["people"])
    return {*change["people"], *change["present"], *change["games"], *seated}
