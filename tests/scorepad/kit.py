"""Sheets for tests, in a line or two."""

from mexican_train.scorepad import Sheet, SheetRules
from mexican_train.scorepad.edits import WriteScore


def sheet_of(names, *rounds, **rules):
    return played(Sheet.new(names.split(), SheetRules(**rules)), *rounds)


def played(sheet, *rounds):
    """Each round is its scores in seat order. None leaves a cell alone."""
    for scores in rounds:
        key = sheet.next_row.key
        for seat, score in enumerate(scores):
            if score is not None:
                sheet = edited(sheet, WriteScore(round=key, seat=seat, score=score))
    return sheet


def edited(sheet, *edits):
    for edit in edits:
        sheet = edit.apply(sheet)
    return sheet
