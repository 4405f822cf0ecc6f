"""Each column with its head, which may be written over two lines."""

from dataclasses import dataclass, replace

from .grid import Cell
from .layout import Layout, is_name
from .scores import is_meant_as_score
from .vocabulary import TOTALS, Heading, heading


@dataclass(frozen=True)
class Column:
    at: int
    head: Cell
    cells: dict[int, Cell]  # By line, and without the blanks.

    @property
    def kind(self) -> Heading | None:
        return heading(self.head.text)

    @property
    def score_count(self) -> int:
        return sum(map(is_meant_as_score, self.cells.values()))


def headed_columns(layout: Layout) -> tuple[list[Column], list[int]]:
    """The columns, and the lines that are not part of their heads."""
    grid, body = layout.grid, layout.body
    places = sorted({at for line in (layout.header, *body) for at in grid.lines[line]})
    heads = {at: grid.cell(layout.header, at) for at in places}
    second = next((line for line in body if line > layout.header), None)
    if second is not None and _splits_names(list(grid.lines[second].values())):
        joined = {at: _joined_head(layout, second, at) for at in places}
        if any(map(is_name, joined.values())):
            heads = joined
            body.remove(second)
    cells: dict[int, dict[int, Cell]] = {at: {} for at in places}
    for line in body:
        for at, cell in grid.lines[line].items():
            cells[at][line] = cell
    return [Column(at, heads[at], cells[at]) for at in places], body


def _splits_names(cells: list[Cell]) -> bool:
    """As Score and Total do, under each name."""
    return sum(heading(cell.text) in (Heading.SCORE, *TOTALS) for cell in cells) >= 2


def _joined_head(layout: Layout, second: int, at: int) -> Cell:
    upper, lower = layout.grid.cell(layout.header, at), layout.grid.cell(second, at)
    # A name that is merged over two columns is in the first.
    name = upper if upper.text else layout.grid.cell(layout.header, at - 1)
    part = heading(lower.text)
    if is_name(name) and (part is Heading.SCORE or (part is Heading.ROUND and upper.text)):
        return replace(upper, text=name.text)
    return lower if part else upper
