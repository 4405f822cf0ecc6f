"""A sheet as CSV or xlsx, laid out for people, and with all that is needed to read it back."""

import csv
import io

from .importing.guard import guarded_for_csv, guarded_for_xlsx
from .importing.settings import UNTITLED, setting_lines
from .importing.vocabulary import TO_COME
from .rows import Cell, Row
from .sheet import Sheet

Line = list[str | int | None]


def to_csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(_lines(sheet, [guarded_for_csv(name) for name in (sheet.title, *sheet.names)]))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel reads it as a local code page.


def to_xlsx(sheet: Sheet) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Border, Font, Side
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    page = workbook.worksheets[0]
    page.title = "Scores"
    lines = _lines(sheet, [guarded_for_xlsx(name) for name in (sheet.title, *sheet.names)])
    for row, line in enumerate(lines, 1):
        for column, value in enumerate(line, 1):
            cell = page.cell(row, column, value)
            if isinstance(value, str):
                # Text even if it begins with =, and still text after someone edits the cell.
                cell.data_type = "s"
                cell.quotePrefix = not value[:1].isalpha() and len(value) > 1
            if column > 1:
                cell.alignment = Alignment(horizontal="right")
            if row == 1:
                cell.font = Font(bold=True, size=14)
            elif line[0] in ("Round", "Total"):
                cell.font = Font(bold=True)
                cell.border = Border(top=Side("thin"), bottom=Side("thin"))
    for column, width in enumerate([24, *(max(11, len(name) + 3) for name in sheet.names)], 1):
        page.column_dimensions[get_column_letter(column)].width = width
    page.freeze_panes = "B4"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _lines(sheet: Sheet, texts: list[str]) -> list[Line]:
    title, *names = texts
    has_starters = any(row.starter is not None for row in sheet.rows)
    lines: list[Line] = [[title or UNTITLED], [], ["Round", *names, *["Starter"] * has_starters]]
    if any(player.start for player in sheet.players):
        lines.append(["Starting total", *(player.start or None for player in sheet.players)])
    for row in sheet.rows:
        starter = [] if row.starter is None else [names[row.starter]]
        lines.append([_label(row), *(_written(row, cell) for cell in row.cells), *starter])
    lines.append(["Total", *sheet.totals()])
    lines.append(["Place", *sheet.places()])
    if any(player.has_left for player in sheet.players):
        lines.append(["Left early", *("yes" if player.has_left else None for player in sheet.players)])
    lines.append([])
    lines.extend([key, value] for key, value in setting_lines(sheet))
    return lines


def _label(row: Row) -> str:
    # Not 12-12, which a spreadsheet would turn into the twelfth of December.
    return str(row.label) if row.engine is None else f"Double {row.engine}"


def _written(row: Row, cell: Cell) -> str | int | None:
    return TO_COME if cell is None and row.is_begun else cell
