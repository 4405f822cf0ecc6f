"""Files for tests, in a line or two."""

import io

import pytest
from openpyxl import Workbook

from mexican_train.scorepad.importing import FileError, import_sheet


def imported(file, **choices):
    """A file's bytes, or its text with " / " between the lines."""
    return import_sheet(file if isinstance(file, bytes) else file.replace(" / ", "\n").encode(), choices)


def warnings(file, **choices):
    return [str(warning) for warning in imported(file, **choices).warnings]


def totals(file, **choices):
    sheet = imported(file, **choices).sheet
    return dict(zip(sheet.names, sheet.totals(), strict=True))


def refusal(file, **choices):
    with pytest.raises(FileError) as caught:
        imported(file, **choices)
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
