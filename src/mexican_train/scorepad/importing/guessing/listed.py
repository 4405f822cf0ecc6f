"""Sheets that list one score to a row, with its round and its player, as apps and forms write them."""

from itertools import islice, permutations

from ....words import msg
from ...names import name_key
from ..errors import FileError
from ..grid import Cell, Grid
from ..headings import Heading, heading
from ..labels import label
from ..scores import is_meant_as_score, is_score


def tabled(grid: Grid) -> Grid | None:
    """The list as a table with a column for each player, or None if it is no such list."""
    for header, line in islice(grid.lines.items(), 30):
        rows = [at for at in grid.lines if at > header]
        if 3 <= len(line) <= 20 and not any(is_score(cell.text) for cell in line.values()):
            texts = {column: [grid.cell(at, column).text for at in rows] for column in line}
            words = {column: heading(cell.text) for column, cell in line.items()}
            if found := _by_words(texts, words) or _by_shape(texts):
                return _tabled(grid, header, rows, *found)
    return None


def _by_words(texts: dict[int, list[str]], words: dict[int, Heading | None]) -> list[int] | None:
    # Of Game and Round, the one that varies more is the round.
    varied_last = sorted(texts, key=lambda column: len(set(texts[column])))
    columns = {words[column]: column for column in varied_last}
    wanted = (Heading.ROUND, Heading.PLAYER, Heading.SCORE)
    return [columns[word] for word in wanted] if all(word in columns for word in wanted) else None


def _by_shape(texts: dict[int, list[str]]) -> list[int] | None:
    """Just three columns vary, and two of them hold each pair of a round and a name once."""
    varied = [column for column in texts if len(set(texts[column])) > 1]
    for columns in permutations(varied) if len(varied) == 3 else ():
        rounds, names, scores = (texts[column] for column in columns)
        pairs = len(set(zip(rounds, names, strict=True)))
        is_each_pair_once = len(rounds) == pairs == len(set(rounds)) * len(set(names))
        if is_each_pair_once and all(map(label, rounds)) and all(names) and not any(map(is_score, names)):
            return list(columns) if any(map(is_score, scores)) else None
    return None


def _tabled(grid: Grid, header: int, rows: list[int], rounds: int, players: int, scores: int) -> Grid:
    # Cells keep their places in the file, for messages.
    heads = {1: Cell("#", header, rounds)}
    seats: dict[str, int] = {}
    lines: dict[str, tuple[int, dict[int, Cell]]] = {}
    round = None
    for at in rows:
        name, score = grid.cell(at, players), grid.cell(at, scores)
        round = grid.lines[at].get(rounds, round)  # It may be written only once for all the players.
        if not name.text and (not is_meant_as_score(score.text) or (round and heading(round.text))):
            continue  # A note, or the sum of everyone's scores.
        if round is None or not name.text:
            raise FileError(msg("A score needs both its round and its player."), grid.line_place(at))
        seat = seats.setdefault(name_key(name.text), len(seats) + 2)
        heads.setdefault(seat, name)
        _, line = lines.setdefault(name_key(round.text), (at, {1: round}))
        if seat in line:
            raise FileError(msg("{name} has a second score for this round.", name=name.text), score.place)
        if score.text:
            line[seat] = score
    return Grid({header: heads, **{at: dict(sorted(line.items())) for at, line in lines.values()}})
