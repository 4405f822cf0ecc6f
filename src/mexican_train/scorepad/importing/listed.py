"""Sheets that list one score to a row, under Round, Player and Score, as apps and forms write them."""

from ..errors import FileError
from ..names import name_key
from .grid import Cell, Grid
from .vocabulary import Heading, heading


def tabled(grid: Grid) -> Grid | None:
    """The list as a table with a column for each player, or None if it is no such list."""
    for header, line in grid.lines.items():
        columns = {heading(cell.text): column for column, cell in reversed(list(line.items()))}
        rounds = columns.get(Heading.ENGINE) or columns.get(Heading.ROUND)
        if rounds and Heading.PLAYER in columns and Heading.SCORE in columns:
            return _tabled(grid, header, rounds, columns[Heading.PLAYER], columns[Heading.SCORE])
    return None


def _tabled(grid: Grid, header: int, rounds: int, players: int, scores: int) -> Grid:
    # Cells keep their places in the file, for messages.
    heads = {0: Cell("Round", header, rounds)}
    seats: dict[str, int] = {}
    lines: dict[str, tuple[int, dict[int, Cell]]] = {}
    round = None
    for at in (at for at in grid.lines if at > header):
        name, score = grid.cell(at, players), grid.cell(at, scores)
        round = grid.lines[at].get(rounds, round)  # It may be written only once for all the players.
        if not name.text and not score.text:
            continue
        if round is not None and heading(round.text) and not name.text:
            continue  # The sum of everyone's scores.
        if round is None or not name.text:
            raise FileError("A score needs both its round and its player.", f"row {at}")
        seat = seats.setdefault(name_key(name.text), len(seats) + 1)
        heads.setdefault(seat, name)
        _, line = lines.setdefault(name_key(round.text), (at, {0: round}))
        if seat in line:
            raise FileError(f"{name.text} has a second score for this round.", score.place)
        if score.text:
            line[seat] = score
    return Grid({header: heads, **{at: dict(sorted(line.items())) for at, line in lines.values()}})
