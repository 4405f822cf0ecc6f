"""How a sheet is stored and shown. Each entry holds the whole of it, and the steps that can be undone."""

import logging
from dataclasses import replace

from ...scorepad import Sheet, SheetError
from ...scorepad.history import History
from ...scorepad.stored import history_from_data, sheet_from_data, sheet_to_data, steps_to_data
from ...scorepad.view import sheet_view
from ...words import msg
from ..edited import Edited
from ..requests import Answer
from ..store import Entry, Stored

MOST_EDITS = 10_000  # The longest game for the most players takes under a tenth of that.
_log = logging.getLogger(__name__)


def entry_for(number: int, history: History) -> Entry:
    data = {"sheet": sheet_to_data(history.sheet), "steps": steps_to_data(history)}
    club = {"club": history.club, "is_counted": history.is_counted} if history.club else {}
    return Entry(number, data | club, begins=0, replaces=True)


def sheet_in(stored: Stored) -> Sheet:
    return sheet_from_data(stored.entries[-1].data["sheet"])


class LiveSheet(Edited[History]):
    kind, page, most_changes = "sheet", "score", MOST_EDITS
    too_many = msg("A sheet takes up to {most} changes: export it, and import it afresh.", most=MOST_EDITS)
    forbidden = msg("Only whoever keeps this sheet can change it.")
    missing = msg("There is no such score sheet. It was deleted, or has expired.")
    deleted = msg("This score sheet has been deleted.")
    loss = msg("The latest change to this sheet was damaged in storage, and is lost. Check the scores.")

    def salvaged(self, stored: Stored) -> tuple[History, bool]:
        data, history = stored.entries[-1].data, History(sheet_in(stored))
        try:
            history = history_from_data(data["sheet"], data["steps"])
        except SheetError:
            _log.error("The sheet %s is damaged: its scores are whole, but cannot be undone.", self.id)
        history = replace(history, club=data.get("club"), is_counted=data.get("is_counted", True))
        return history, stored.entries[-1].number == stored.number

    def entry(self, value: History) -> Entry:
        return entry_for(self.number + 1, value)

    def view(self) -> Answer:
        return {"created_at": self.created_at, **sheet_view(self.value)}
