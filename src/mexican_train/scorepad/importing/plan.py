"""A plan says what each column and each line of a grid is for. Choices are a person's corrections to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ...words import Message, msg
from .errors import FileError, placed
from .grid import Cell, Grid
from .headings import Heading, heading
from .labels import Label
from .scores import amount, is_dash

# A part for a column's letter, a row's number or the heading of either; and a value for any of `OPTIONS`.
Choices = Mapping[str, str]
OPTIONS = {
    "worksheet": (),
    "encoding": (),
    "layout": ("columns", "rows", "list"),  # Each player has a column, or a row; or each score has a row.
    "cells": ("scores", "running"),
    "dash": ("absent", "out"),
}


class Part(StrEnum):
    PLAYER = "player"
    LABELS = "labels"
    STARTER = "starter"
    TOTAL = "total"
    IGNORED = "ignored"
    NAMES = "names"
    ROUND = "round"
    START = "start"
    LEFT = "left"
    WINNER = "winner"


_OF_COLUMNS = (Part.PLAYER, Part.LABELS, Part.STARTER, Part.TOTAL, Part.IGNORED)
_OF_LINES = (Part.NAMES, Part.ROUND, Part.START, Part.LEFT, Part.WINNER, Part.TOTAL, Part.IGNORED)


@dataclass
class Plan:
    """The grid is turned, if need be, so that each player has a column and each round a line."""

    grid: Grid
    layout: str
    heads: dict[int, Cell]  # By column.
    lines: dict[int, Part]
    columns: dict[int, Part] = field(default_factory=dict)
    labels: dict[int, Label] = field(default_factory=dict)  # By line.
    cells: str = "scores"
    dash: str = "absent"
    is_ours: bool = False  # One of our own exports.
    chosen_lines: set[int] = field(default_factory=set)
    notes: list[Message] = field(default_factory=list)  # Guesses that a person should know of.
    questions: list[FileError] = field(default_factory=list)  # Nothing is read until these are answered.

    def follow(self, choices: Choices) -> None:
        self.cells, self.dash = choices.get("cells", self.cells), choices.get("dash", self.dash)
        # An address counts before a heading.
        columns = {head.text: at for at, head in self.heads.items()}
        columns |= {self.grid.column_address(at): at for at in self.heads}
        lines = {cells[min(cells)].text: at for at, cells in self.grid.lines.items()}
        lines |= {self.grid.line_address(at): at for at in self.lines}
        for key, value in choices.items():
            is_address = key in lines and key == self.grid.line_address(lines[key])
            if key in columns and value in _OF_COLUMNS and not (is_address and value in _OF_LINES):
                self.columns[columns[key]] = Part(value)
            elif key in lines and value in _OF_LINES:
                self.lines[lines[key]] = Part(value)
                self.chosen_lines.add(lines[key])
            elif key not in OPTIONS or value not in (OPTIONS[key] or [value]):
                raise FileError(
                    msg("The sheet has no {key} that can be read as {part}.", key=key, part=value)
                )

    def note(self, sentence: Message, place: Message | None = None) -> None:
        self.notes.append(placed(sentence, place))

    def ask(self, problem: Message, place: Message | None, key: str, *answers: str) -> None:
        self.questions.append(FileError(problem, place, key, answers))

    def columns_of(self, part: Part) -> list[int]:
        return sorted(column for column, its in self.columns.items() if its is part)

    def lines_of(self, part: Part) -> list[int]:
        return [line for line, its in self.lines.items() if its is part]

    def texts_in(self, column: int, lines: Iterable[int]) -> list[str]:
        return [self.grid.cell(line, column).text for line in lines]

    def scores_in(self, line: int) -> list[Cell]:
        return [self.grid.cell(line, column) for column in self.columns_of(Part.PLAYER)]

    def amounts_in(self, line: int) -> list[int | None]:
        return [amount(cell.text) for cell in self.scores_in(line)]

    def label_text(self, line: int) -> str:
        return next((cell.text for cell in self._label_cells(line)), "")

    def heading_of(self, line: int) -> Heading | None:
        return next(filter(None, (heading(cell.text) for cell in self._label_cells(line))), None)

    def place_of(self, line: int) -> Message:
        return next((cell.place for cell in self._label_cells(line)), self.grid.line_place(line))

    def _label_cells(self, line: int) -> list[Cell]:
        cells = self.grid.lines[line].items()
        return [cell for at, cell in cells if self.columns.get(at) is Part.LABELS and not is_dash(cell.text)]
