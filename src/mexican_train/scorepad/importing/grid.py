"""A file's cells as text, each knowing where it came from."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..errors import TooLargeError
from ..names import tidied

MOST_CELLS = 10_000
LONGEST_CELL = 200  # Characters. Only a note is longer, and notes are not read.


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    row: int  # As a spreadsheet numbers them, from 1.
    column: int
    is_unworked: bool = False  # A formula that was saved without its value.

    @property
    def place(self) -> str:
        return f"row {self.row}, column {column_letters(self.column)}"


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
                raise TooLargeError(
                    f"There are over {MOST_CELLS:,} cells, which is more than any game needs."
                )
            line, column = (cell.column, cell.row) if is_turned else (cell.row, cell.column)
            lines.setdefault(line, {})[column] = cell
        return cls({at: dict(sorted(lines[at].items())) for at in sorted(lines)}, is_turned)

    @property
    def cells(self) -> list[Cell]:
        return [cell for line in self.lines.values() for cell in line.values()]

    def turned(self) -> Grid:
        return Grid.of(self.cells, not self.is_turned)

    def cell(self, line: int, column: int) -> Cell:
        """The cell there, which may be blank."""
        blank = Cell("", column, line) if self.is_turned else Cell("", line, column)
        return self.lines.get(line, {}).get(column, blank)

    def line_place(self, line: int) -> str:
        return f"column {column_letters(line)}" if self.is_turned else f"row {line}"

    def score_place(self, cell: Cell, name: str) -> str:
        return f"{cell.place}, {name}" if self.is_turned else f"row {cell.row}, {name}"


def cell_text(text: str) -> str:
    return tidied(text.strip()[:LONGEST_CELL])


def column_letters(column: int) -> str:
    before, letter = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + letter)
