"""Finds the line of names, and with it whether the rounds run down the file or across it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from ..errors import NoScoresError
from .grid import Cell, Grid
from .labels import label
from .scores import is_meant_as_score, is_score
from .vocabulary import LABELS, Heading, heading, is_placeholder


@dataclass(frozen=True)
class Layout:
    """A grid that is turned, if need be, so that each player has a column."""

    grid: Grid
    header: int

    @property
    def body(self) -> list[int]:
        """All lines after the names, and any before them that are full of scores."""
        named = [column for column, cell in self.grid.lines[self.header].items() if is_name(cell)]
        return [line for line in self.grid.lines if line > self.header or self._has_scores(line, named)]

    def _has_scores(self, line: int, columns: list[int]) -> bool:
        cells = [self.grid.cell(line, column) for column in columns]
        texts = [cell.text for cell in cells if is_meant_as_score(cell)]
        is_seat_numbers = texts == [str(seat + 1) for seat in range(len(texts))]
        is_labelled = any(_is_round(cell) for cell in self.grid.lines[line].values() if cell not in cells)
        if line == self.header or (is_seat_numbers and not is_labelled):
            return False
        return len(texts) > max(1, len(columns) / 2) or (self.grid.is_turned and is_labelled)


def find_layout(grid: Grid, is_ours: bool) -> Layout:
    """The line whose names have the most scores to them."""
    turnings = [grid] if is_ours else [grid.turned(), grid]
    merit, layout = max(
        ((merit, Layout(each, line)) for each in turnings for line, merit in _merits(each)),
        key=lambda found: (found[0], not found[1].grid.is_turned, found[1].header),
        default=(0, None),
    )
    if layout is None or merit <= 0:
        raise NoScoresError("There is no line of players' names with scores under or beside it.")
    return layout


def is_name(cell: Cell) -> bool:
    return _likeness(cell) > 0


def _merits(grid: Grid) -> list[tuple[int, float]]:
    after = Counter(
        column for line in grid.lines.values() for column, cell in line.items() if is_score(cell.text)
    )
    everywhere = after.copy()
    labels = Counter(
        column for line in grid.lines.values() for column, cell in line.items() if _is_round(cell)
    )
    corners = {
        at for line in grid.lines.values() for at, cell in line.items() if heading(cell.text) in LABELS
    }
    merits = []
    for at, line in grid.lines.items():
        after.subtract(column for column, cell in line.items() if is_score(cell.text))
        labels.subtract(column for column, cell in line.items() if _is_round(cell))
        # A corner that says so makes names of what looks like numbers.
        corner = (Heading.PLAYER,) if grid.is_turned else (Heading.ROUND, Heading.ENGINE)
        has_corner = any(heading(cell.text) in corner for cell in line.values())
        floor = 0.2 if has_corner else 0
        weights = {
            column: max(floor, _likeness(cell)) for column, cell in line.items() if not heading(cell.text)
        }
        if len(line) < 2 or not any(weights.values()) or _lists_others(line, corners):
            continue
        # Names come before their scores, or failing that after them. On a blank sheet there are only labels.
        scores = sum(weight * max(after[c], everywhere[c] / 4) for c, weight in weights.items())
        rounds = max((count for c, count in labels.most_common(3) if not weights.get(c)), default=0)
        names = sum(weights.values()) if len(weights) > 1 else 0
        merits.append((at, (scores + names * min(rounds, 20) / 50) * (1.1 if has_corner else 1)))
    return merits


def _lists_others(line: Mapping[int, Cell], corners: set[int]) -> bool:
    """Names headed Winner or Surname are not the players, if they repeat or Round is a fellow head."""
    kinds = {column: heading(cell.text) for column, cell in line.items()}
    names = [cell.text for cell in line.values() if is_name(cell)]
    if len(names) < 2 or any(kind in LABELS for kind in kinds.values()):
        return False
    has_repeats = len(set(names)) < len(names)
    return any(
        column in corners or (has_repeats and kind is not Heading.ASIDE)
        for column, kind in kinds.items()
        if kind in (Heading.WINNER, Heading.STARTER, Heading.ASIDE)
    )


def _likeness(cell: Cell) -> float:
    """How much a cell looks like a name, from 0 to 1."""
    if cell.text.startswith("'") and not is_score(cell.text):
        return 1
    if heading(cell.text) or is_score(cell.text) or cell.is_unworked:
        return 0
    if is_placeholder(cell.text):
        return 0.9
    if found := label(cell.text):
        return 0 if found.is_sure else 0.4
    return 1 if any(not letter.isdigit() and letter not in "-/.,: " for letter in cell.text) else 0


def _is_round(cell: Cell) -> bool:
    found = label(cell.text)
    return found is not None and found.is_sure
