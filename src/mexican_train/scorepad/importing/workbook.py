"""Grids from an xlsx file, one for each worksheet."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time
from itertools import islice
from typing import Any

from ...words import any_of, msg
from .errors import FileError, TooLargeError
from .grid import MOST_CELLS, Cell, Grid, cell_text, too_many_cells

LARGEST_UNPACKED = 20 * 2**20
MOST_WORKSHEETS = 100
_MOST_ELEMENTS = 60_000  # Of XML. The time that openpyxl takes goes by their number.
_MOST_BLANKS = 300_000  # One far cell spreads a worksheet over billions.
_EMPTY = {b"c": re.compile(rb"<c r=[^<>]*/>"), b"row": re.compile(rb"<row r=[^<>]*(?:/>|></row>)")}


def workbook_grids(data: bytes, only: str | None) -> dict[str, Grid]:
    """The worksheets that can be seen and are not empty, or the one with that name."""
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which are not read.
            return _grids(_without_empty_cells(data), only)
    except FileError:
        raise
    except Exception:  # A damaged part surfaces from zipfile, zlib, the XML parser or openpyxl as anything.
        raise FileError(msg("The workbook is damaged or cut off: open it, and save it again.")) from None


def _without_empty_cells(data: bytes) -> bytes:
    """Formatting can fill a small file with millions of them, and openpyxl would parse each one."""
    slim, elements = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(slim, "w") as copy:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            raise TooLargeError(msg("The workbook unpacks to over 20 MB, which is more than any game needs."))
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise FileError(msg("This kind of file cannot be read: save the scores as xlsx or CSV."))
        for part in archive.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as file:
                xml = file.read(part.file_size + 1)  # No further, since a part may be larger than it says.
            for tag, empty in _EMPTY.items():
                # Only where each states its place, or the others would move.
                if xml.count(b"<%b r=" % tag) == xml.count(b"<%b " % tag) + xml.count(b"<%b>" % tag):
                    xml = empty.sub(b"", xml)
            cost = 1 if re.search("worksheets/|sharedStrings|media/|calcChain", part.filename) else 8
            elements += cost * (xml.count(b"<") - xml.count(b"</"))
            if elements > _MOST_ELEMENTS:
                raise too_many_cells()
            copy.writestr(part.filename, xml)
    return slim.getvalue()


def _grids(data: bytes, only: str | None) -> dict[str, Grid]:
    from openpyxl import load_workbook

    # Twice, as openpyxl gives a formula or its value but not both.
    values, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
        for data_only in (True, False)
    )
    titles = [page.title for page in values.worksheets if page.sheet_state == "visible" or only]
    chosen = [title for title in titles if only is None or title.casefold() == only.casefold()]
    if only is not None and not chosen:
        names = any_of(map(cell_text, titles[:MOST_WORKSHEETS]))
        raise FileError(msg("There is no such worksheet. Choose {names}.", names=names))
    if len(chosen) > MOST_WORKSHEETS:
        raise too_many_cells()
    grids, blanks, filled = {}, iter(range(_MOST_BLANKS)), 0
    for title in chosen:
        grids[title] = Grid.of(_cells(values[title], formulas[title], blanks))
        filled += sum(map(len, grids[title].lines.values()))
        if filled > 2 * MOST_CELLS:
            raise too_many_cells()
    return {title: grid for title, grid in grids.items() if grid.lines}


def _cells(values: Any, formulas: Any, allowance: Iterator[int]) -> Iterator[Cell]:
    values.reset_dimensions()  # Some programs state a size that is smaller than the worksheet.
    formulas.reset_dimensions()
    for row, (worked, written) in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        if next(islice(allowance, len(worked), None), None) is None:
            raise too_many_cells()
        for column, (value, formula) in enumerate(zip(worked, written, strict=True), 1):
            if value.value is not None:
                if text := cell_text(_text(value.value)):
                    yield Cell(text, row, column)
            elif formula.data_type == "f" and value.data_type != "str":  # "str" marks a value of empty text.
                source = formula.value if isinstance(formula.value, str) else "="
                yield Cell(cell_text(source), row, column)


def _text(value: object) -> str:
    if isinstance(value, date):
        return f"{value.year:04}-{value.month:02}-{value.day:02}"
    if isinstance(value, time):
        return f"{value.hour}:{value.minute:02}"
    return f"{value:.12g}" if isinstance(value, float) else str(value)
