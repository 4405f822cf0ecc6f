"""Grids from an xlsx file, one for each worksheet."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any

from ..errors import FileError, TooLargeError
from .grid import MOST_CELLS, Cell, Grid, cell_text

LARGEST_UNPACKED = 20 * 2**20
MOST_WORKSHEETS = 100
_MOST_BLANKS = 3_000_000  # Formatting alone can spread a worksheet over billions of cells.


def workbook_grids(data: bytes, only: str | None = None) -> dict[str, Grid]:
    """The worksheets that can be seen, or the one with that name."""
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which are not read.
            return _grids(data, only)
    except FileError:
        raise
    except Exception:  # A damaged part surfaces from zipfile, zlib, the XML parser or openpyxl as anything.
        raise FileError("The workbook is damaged or cut off: open it, and save it again.") from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise TooLargeError("The workbook unpacks to over 20 MB, which is more than any game needs.")
        if not any(part.filename.startswith("xl/") and part.filename.endswith(".xml") for part in parts):
            raise FileError("This is not an xlsx workbook: save it as xlsx or CSV.")
        for part in parts:
            # A part may be larger than it says. Unpacked in small steps, it fails its checksum early.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as file:
                while file.read(2**16):
                    pass


def _grids(data: bytes, only: str | None) -> dict[str, Grid]:
    from openpyxl import load_workbook

    # Twice, as openpyxl gives a formula or its value but not both.
    values, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
        for data_only in (True, False)
    )
    titles = [page.title for page in values.worksheets if page.sheet_state == "visible" or only]
    if only is not None:
        chosen = [title for title in titles if title.casefold() == only.casefold()]
        if not chosen:
            raise FileError(f"There is no such worksheet. Choose from {cell_text(', '.join(titles))}.")
        titles = chosen
    if len(titles) > MOST_WORKSHEETS:
        raise TooLargeError(
            f"The workbook has over {MOST_WORKSHEETS} worksheets: save the one game by itself."
        )
    grids, cells = {}, 0
    for title in titles:
        grids[title] = Grid.of(_cells(values[title], formulas[title]))
        cells += len(grids[title].cells)
        if cells > 2 * MOST_CELLS:
            raise TooLargeError(
                f"The worksheets have over {2 * MOST_CELLS:,} cells: save the one game by itself."
            )
    return grids


def _cells(values: Any, formulas: Any) -> Iterator[Cell]:
    # Some programs state a size that is smaller than the worksheet.
    values.reset_dimensions()
    formulas.reset_dimensions()
    looked_at = 0
    for row, (worked, written) in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        looked_at += len(worked) + 1
        if looked_at > _MOST_BLANKS:
            raise TooLargeError("The worksheet spreads over millions of cells: copy the scores to a new one.")
        for column, (value, formula) in enumerate(zip(worked, written, strict=True), 1):
            if value.value is not None:
                if text := cell_text(_text(value.value)):
                    yield Cell(text, row, column)
            # The type "str" marks a formula whose value is empty text.
            elif formula.data_type == "f" and value.data_type != "str":
                source = formula.value if isinstance(formula.value, str) else "="
                yield Cell(cell_text(source), row, column, is_unworked=True)


def _text(value: object) -> str:
    if isinstance(value, datetime | date):
        return f"{value.year:04}-{value.month:02}-{value.day:02}"
    if isinstance(value, time):
        return f"{value.hour}:{value.minute:02}"
    if isinstance(value, float):
        return f"{value:.12g}"
    return str(value).upper() if isinstance(value, bool | timedelta) else str(value)
