"""A grid from CSV, TSV and their like, whatever the separator."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from ..errors import FileError
from .grid import Cell, Grid, cell_text
from .scores import is_score

_SEPARATORS = (",", ";", "\t", "|", ":")
_ALIGNED = "  "  # Columns lined up with spaces, where a name may have one inside it.
_LABEL = re.compile(r"\b(double|dbl|domino|player|round(?! \d+ +\d)) (?=\d)", re.IGNORECASE)
_HINT = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


def text_grid(text: str) -> Grid:
    text = (
        re.sub(r"\r+\n|[\r\x85\u2028]", "\n", re.sub(r"\r{3,}", "\r", text)).replace("\0", "").rstrip("\x1a")
    )
    if hint := _HINT.match(text):
        # Excel neither shows this line nor counts it as a row.
        text = text[hint.end() :]
    if hint and hint[1] != '"' and hint[1] in text:
        return Grid.of(_cells(text, hint[1]))
    sample = text[:30_000]
    return Grid.of(_cells(text, max((*_SEPARATORS, _ALIGNED, " "), key=lambda mark: _merit(sample, mark))))


def _merit(sample: str, separator: str) -> float:
    """The right separator cuts the most lines alike, and leaves the most numbers whole."""
    try:
        rows = [row for row in islice(_rows(sample, separator), 300) if len(row) > 1]
    except FileError:
        return 0.5
    scores = sum(is_score(cell_text(text)) for row in rows for text in row[:100] if text)
    if separator.isspace() and separator != "\t":
        # Words and labels have spaces too, so spaces must leave no other separator behind.
        return scores - sum(sample.count(mark) for mark in ",;\t|")
    return scores + sum(len(row) - 1 for row in rows) / 100


def _cells(text: str, separator: str) -> Iterator[Cell]:
    for row, texts in enumerate(_rows(text, separator), 1):
        for column, raw in enumerate(texts, 1):
            if raw and (tidy := cell_text(raw)):
                yield Cell(tidy, row, column)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    if separator in (_ALIGNED, " "):
        lines = _LABEL.sub("\\1\xa0", text).split("\n")
        yield from (re.split(f"{separator}+", line.rstrip()) for line in lines)
        return
    # The extra line shows up a quotation mark that is never closed, which would swallow the rows after it.
    reader = csv.reader(io.StringIO(f"{text}\n\uffff"), delimiter=separator, skipinitialspace=True)
    row = 0
    try:
        for row, texts in enumerate(reader, 1):
            if texts and texts[-1].endswith("\n\uffff"):
                raise FileError("A quotation mark opens here and never closes.", f"row {row}")
            yield texts
    except csv.Error:
        raise FileError("A cell here is far too long for a score sheet.", f"row {row + 1}") from None
