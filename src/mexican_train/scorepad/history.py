"""A sheet with the steps that led to it, so that each can be undone, and done again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..words import msg
from .edits import Edit, Redo, Undo
from .errors import SheetError
from .sheet import Sheet

MOST_UNDOS = 30  # Two whole rounds for fourteen.


@dataclass(frozen=True, slots=True)
class Step:
    """An edit's id, and the sheet that undoing or redoing it leads to."""

    id: str
    sheet: Sheet


@dataclass(frozen=True, slots=True)
class History:
    """Sheets are kept rather than edits, so that a later version need not replay them alike."""

    sheet: Sheet
    steps: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()

    def after(self, edit: Edit, id: str) -> History:
        if isinstance(edit, Undo):
            if not self.steps or self.steps[-1].id != edit.of:
                raise SheetError(msg("That is no longer the latest change, so it was not undone."))
            return History(self.steps[-1].sheet, self.steps[:-1], (*self.undone, Step(edit.of, self.sheet)))
        if isinstance(edit, Redo):
            if not self.undone or self.undone[-1].id != edit.of:
                raise SheetError(msg("The sheet has changed since that was undone, so it was not redone."))
            return History(self.undone[-1].sheet, (*self.steps, Step(edit.of, self.sheet)), self.undone[:-1])
        return History(edit.apply(self.sheet), (*self.steps, Step(id, self.sheet))[-MOST_UNDOS:])


def with_starts(steps: Sequence[Step], sheet: Sheet) -> Iterator[tuple[Step, Sheet]]:
    """Each step, with the sheet that it is taken from. The last is taken from `sheet`."""
    return zip(steps, [*(step.sheet for step in steps[1:]), sheet], strict=False)
