"""Sheets and files for tests, in a line or two."""

import io

import pytest
from openpyxl import Workbook

from mexican_train.scorepad import Sheet, SheetRules
from mexican_train.scorepad.edits import WriteScore
from mexican_train.scorepad.errors import FileError
from mexican_train.scorepad.importing import import_sheet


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


def imported(file, **options):
    """A file's bytes, or its text with " / " between the lines."""
    return import_sheet(file if isinstance(file, bytes) else file.replace(" / ", "\n").encode(), **options)


def totals(file, **options):
    sheet = imported(file, **options).sheet
    return dict(zip(sheet.names, sheet.totals(), strict=True))


def refusal(file, **options):
    with pytest.raises(FileError) as caught:
        imported(file, **options)
    return str(caught.value)


def xlsx(**worksheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, rows in worksheets.items():
        page = workbook.create_sheet(title)
        for row in rows:
            page.append(row)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
