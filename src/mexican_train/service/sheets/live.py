"""One score sheet in memory. Each entry holds the whole of it, and the steps that can be undone."""

import logging

from ...scorepad import Sheet, SheetError
from ...scorepad.edits import Edit
from ...scorepad.history import History
from ...scorepad.stored import history_from_data, sheet_from_data, sheet_to_data, steps_to_data
from ...scorepad.view import sheet_view
from ...words import Message, msg
from ..documents import Document, End, Follower, Next
from ..refusals import RefusedError, refusing
from ..requests import Answer
from ..store import Entry, Stored
from ..tokens import matches

MOST_EDITS = 10_000  # The longest game for the most players takes under a tenth of that.
_log = logging.getLogger(__name__)


def entry_for(number: int, history: History, edit_id: str | None = None, club: str | None = None) -> Entry:
    data = {"sheet": sheet_to_data(history.sheet), "steps": steps_to_data(history)}
    return Entry(number, data | ({"club": club} if club else {}), begins=0, replaces=True, edit_id=edit_id)


def sheet_in(stored: Stored) -> Sheet:
    return sheet_from_data(stored.entries[-1].data["sheet"])


class LiveSheet(Document[History]):
    kind = "sheet"
    _state: Answer | None = None  # An edit's answer and its followers share it.

    @staticmethod
    def missing() -> Message:
        return msg("There is no such score sheet. It was deleted, or has expired.")

    def read(self, stored: Stored) -> History:
        self._edit_ids, data = stored.edit_ids, stored.entries[-1].data
        self.club: str | None = data.get("club")  # The club that made it for one of its tables.
        if stored.entries[-1].number < stored.number:
            _log.error("The sheet %s is damaged: its latest edit is lost.", self.id)
        try:
            return history_from_data(data["sheet"], data["steps"])
        except SheetError:
            sheet = sheet_in(stored)
            _log.error("The sheet %s is damaged: its scores are whole, but cannot be undone.", self.id)
            return History(sheet)

    def state(self) -> Answer:
        if self._state is None or self._state["number"] != self.number:
            about = {"type": "state", "number": self.number, "created_at": self.created_at, "club": self.club}
            self._state = about | sheet_view(self.value)
        return self._state

    def tell(self, before: History) -> None:
        if self.followers:
            state = self.state()
            for follower in self.followers:
                follower.outbox.send(state)

    def add(self, follower: Follower) -> None:
        follower.outbox.send(self.state())
        super().add(follower)

    def require_keeper(self, token: str | None) -> None:
        if token is None or not matches(token, self.key):
            raise RefusedError("forbidden", msg("Only whoever keeps this sheet can change it."))

    async def edit(self, edit: Edit, edit_id: str) -> None:
        def propose(history: History) -> Next[History] | None:
            if edit_id in self._edit_ids:
                return None
            if self.number >= MOST_EDITS:
                reason = msg(
                    "A sheet takes up to {most} changes: export it, and import it afresh.", most=MOST_EDITS
                )
                raise RefusedError("illegal", reason)
            with refusing("illegal", SheetError):
                after = history.after(edit, edit_id)
            return Next(after, entry_for(self.number + 1, after, edit_id, self.club))

        await self.commit(propose)
        self._edit_ids.add(edit_id)

    async def delete(self) -> None:
        await self.commit(lambda _: End(RefusedError("not_found", msg("This score sheet has been deleted."))))
