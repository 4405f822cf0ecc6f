"""A file's cells as text, each knowing where it came from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ...words import Message, msg
from ..names import tidied
from .errors import TooLargeError

MOST_CELLS = 10_000
MOST_COLUMNS, MOST_LINES = 100, 300  # Not counting blank ones.
LONGEST_CELL = 200  # Characters. Only a note is longer, and notes are not read.


@dataclass(frozen=True, slots=True)
class Cell:
    text: str  # Of a formula that was saved without its value, its source.
    row: int  # As a spreadsheet numbers them, from 1.
    column: int

    @property
    def place(self) -> Message:
        return msg("row {row}, column {column}", row=self.row, column=_letters(self.column))

    @property
    def quoted(self) -> str:
        return f'"{self.text}"' if len(self.text) <= 40 else f'"{self.text[:37]}..."'


@dataclass(frozen=True)
class Grid:
    """The cells that are not blank. A line is a row of the file, or a column if the grid `is_turned`."""

    lines: Mapping[int, Mapping[int, Cell]]
    is_turned: bool = False

    @classmethod
    def of(cls, cells: Iterable[Cell], is_turned: bool = False) -> Grid:
        lines: dict[int, dict[int, Cell]] = {}
        for count, cell in enumerate(cells):
            if count == MOST_CELLS:
                raise too_many_cells()
            line, column = (cell.column, cell.row) if is_turned else (cell.row, cell.column)
            lines.setdefault(line, {})[column] = cell
        return cls({at: dict(sorted(lines[at].items())) for at in sorted(lines)}, is_turned)

    def __iter__(self) -> Iterator[Cell]:
        return (cell for line in self.lines.values() for cell in line.values())

    def cell(self, line: int, column: int) -> Cell:
        """The cell there, which may be blank."""
        found = self.lines.get(line, {}).get(column)
        return found or (Cell("", column, line) if self.is_turned else Cell("", line, column))

    def line_address(self, line: int) -> str:
        """As a spreadsheet shows it: 7 for a row of the file, and C for a column."""
        return _letters(line) if self.is_turned else str(line)

    def column_address(self, column: int) -> str:
        return str(column) if self.is_turned else _letters(column)

    def line_place(self, line: int) -> Message:
        return msg("column {column}", column=_letters(line)) if self.is_turned else msg("row {row}", row=line)

    def score_place(self, cell: Cell, name: str) -> Message:
        place = cell.place if self.is_turned else self.line_place(cell.row)
        # Translators: a place in a file, and the player whose score is there: "row 7, Bo".
        return msg("{place}, {name}", place=place, name=name)


def cell_text(text: str) -> str:
    return tidied(text.strip()[:LONGEST_CELL])


def too_many_cells() -> TooLargeError:
    return TooLargeError(msg("The file has too many cells for one game. Copy the scores to a new file."))


def _letters(column: int) -> str:
    before, letter = divmod(column - 1, 26)
    return (_letters(before) if before else "") + chr(ord("A") + letter)
