"""A sheet with the steps that led to it, so that each can be undone."""

from __future__ import annotations

from dataclasses import dataclass

from pydantic import TypeAdapter

from .edits import Change, Undo
from .errors import SheetError
from .sheet import Sheet

MOST_UNDOS = 30  # Two whole rounds for fourteen.


@dataclass(frozen=True, slots=True)
class Step:
    id: str
    what: str
    before: Sheet


@dataclass(frozen=True, slots=True)
class History:
    """Sheets are kept rather than edits, so that a later version need not replay them alike."""

    sheet: Sheet
    steps: tuple[Step, ...] = ()

    def after(self, edit: Change | Undo, id: str) -> History:
        if isinstance(edit, Undo):
            if not self.steps or self.steps[-1].id != edit.of:
                raise SheetError("That is no longer the latest change, so it was not undone.")
            return History(self.steps[-1].before, self.steps[:-1])
        sheet, what = edit.apply(self.sheet)
        return History(sheet, (*self.steps, Step(id, what, self.sheet))[-MOST_UNDOS:])


# Field names are the stored format: a new field needs a default, and none may be renamed.
SHEET_JSON = TypeAdapter(Sheet)
STEPS_JSON = TypeAdapter(tuple[Step, ...])
