"""A grid from CSV, TSV and their like, whatever the separator."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from ...words import msg
from .errors import FileError
from .grid import Cell, Grid, cell_text
from .scores import is_score

# A few names are too little to tell code pages apart: each further one takes Western names for its own.
_CANDIDATES = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_SEPARATORS = (",", ";", "\t", "|", ":", "  ", " ")  # With two spaces, a name may have one inside it.
_LABEL = re.compile(r"\b(double|dbl|domino|player|round(?! \d+ +\d)) (?=\d)", re.IGNORECASE)
_HINT = re.compile(r'"?sep=([^"\n])"?[,;\t]*\n', re.IGNORECASE)
_MARKDOWN_EMPHASIS = re.compile(r"^(\*{1,3}|_{1,3})(.+)\1$")


def decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    import chardet

    data = data.removesuffix(b"\x1a")  # With which DOS ends a file.
    name = encoding or chardet.detect(data, include_encodings=_CANDIDATES, compat_names=False)["encoding"]
    try:
        return data.decode(name or ""), name or ""
    except (LookupError, ValueError):
        problem = msg("This is not a CSV, TSV or xlsx file, or it is cut off, or in another code page.")
        raise FileError(problem, None, "encoding") from None


def text_grid(text: str) -> Grid:
    text = re.sub(r"\r{1,2}\n|[\r\x85\u2028]", "\n", text.removeprefix("\ufeff")).replace("\0", "")
    if hint := _HINT.match(text):
        text = text[hint.end() :]  # Excel neither shows this line nor counts it as a row.
    if hint and hint[1] in text:
        return Grid.of(_cells(text, hint[1]))
    return Grid.of(_cells(text, max(_SEPARATORS, key=lambda mark: _merit(text[:30_000], mark))))


def _merit(sample: str, separator: str) -> float:
    """The right separator leaves the most numbers whole."""
    try:
        rows = [row for row in islice(_rows(sample, separator), 300) if len(row) > 1]
    except FileError:
        return 0.5
    scores = sum(is_score(cell_text(text)) for row in rows for text in row[:100] if text)
    if " " in separator:
        # Words and labels have spaces too, so spaces must leave no other separator behind.
        return scores - sum(sample.count(mark) for mark in ",;\t|")
    return scores + sum(len(row) - 1 for row in rows) / 100


def _cells(text: str, separator: str) -> Iterator[Cell]:
    for row, texts in enumerate(_rows(text, separator), 1):
        for column, raw in enumerate(texts, 1):
            if raw and (tidy := cell_text(raw)):
                yield Cell(_MARKDOWN_EMPHASIS.sub(r"\2", tidy) if separator == "|" else tidy, row, column)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    if " " in separator:
        lines = _LABEL.sub("\\1\xa0", text).split("\n")
        yield from (re.split(f"{separator}+", line.rstrip()) for line in lines)
        return
    # The extra line shows up a quotation mark that is never closed, which would swallow the rows after it.
    reader = csv.reader(io.StringIO(f"{text}\n\uffff"), delimiter=separator, skipinitialspace=True)
    row = 0
    try:
        for row, texts in enumerate(reader, 1):
            if texts and texts[-1].endswith("\n\uffff"):
                problem = msg("A quotation mark opens here and never closes.")
                raise FileError(problem, msg("row {row}", row=row))
            yield texts
    except csv.Error:
        problem = msg("A cell here is far too long for a score sheet.")
        raise FileError(problem, msg("row {row}", row=row + 1)) from None
