"""What each column is: a player's, the rounds' labels, or something beside the point."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ...rules.moves import MOST_PLAYERS
from ..errors import FileError, NoScoresError, SheetError
from ..names import checked_name, name_key
from .grid import Cell
from .guard import unguarded
from .labels import is_run, is_there_and_back, label, shared_stem
from .layout import Layout, is_name
from .scores import is_dash, is_meant_as_score, is_score, number, shown, whole_number
from .vocabulary import Heading, folded, heading, is_placeholder

_LABELS = (Heading.ROUND, Heading.ENGINE, Heading.PLAYER)
_TOTALS = (Heading.TOTAL, Heading.SUBTOTAL)


@dataclass
class Columns:
    body: list[int]
    players: dict[int, str] = field(default_factory=dict)
    labels: list[int] = field(default_factory=list)
    starter: int | None = None
    sums: list[int] = field(default_factory=list)  # Headed as totals, or not headed and holding numbers.
    warnings: list[str] = field(default_factory=list)


def find_columns(layout: Layout, is_ours: bool) -> Columns:
    grid = layout.grid
    heads, body = _heads(layout)
    below = {
        column: [grid.lines[line][column] for line in body if column in grid.lines[line]] for column in heads
    }
    found = Columns(body, labels=_label_columns(heads, below))
    if grid.is_turned and found.labels:
        heads = _without_titles(heads, below, found.labels[0])
    # Totals and remarks say nothing of what a column is, so only the rounds are looked at.
    rounds = [line for line in body if not any(heading(grid.cell(line, at).text) for at in found.labels)]
    cells = {
        column: [grid.lines[line][column] for line in rounds if column in grid.lines[line]]
        for column in heads
    }
    played = max((sum(map(is_meant_as_score, cells[c])) for c in heads if c not in found.labels), default=0)
    for column, head in heads.items():
        kind, scores = heading(head.text), sum(map(is_meant_as_score, cells[column]))
        if column in found.labels:
            if (
                is_name(head)
                and len(cells[column]) < 5
                and all(is_score(cell.text) for cell in cells[column])
            ):
                found.warnings.append(
                    f"{head.place}: {shown(head.text)} was read as the rounds, not a player."
                )
        elif kind is Heading.STARTER:
            found.starter = column
        elif kind in _TOTALS or (
            not head.text and any(number(cell.text) is not None for cell in cells[column])
        ):
            found.sums.append(column)
        elif kind or not head.text or (is_dash(head.text) and not is_ours):
            if kind and not grid.is_turned and scores == played > 0 and kind is not Heading.ASIDE:
                found.warnings.append(f"{head.place}: {shown(head.text)} was not read as a player.")
        elif scores or (not cells[column] and (is_ours or not played)):
            found.players[column] = _name(head, found.players)
        elif (
            played == 1 and not is_placeholder(head.text) and _is_among_players(column, found, grid.is_turned)
        ):
            found.players[column] = _name(head, found.players)  # One blank is a blank, not an absence.
        elif not is_placeholder(head.text) and _is_among_players(column, found, grid.is_turned):
            found.warnings.append(f"{head.place}: {shown(head.text)} has no scores, and was left out.")
    _check_count(found, heads)
    return found


def _heads(layout: Layout) -> tuple[dict[int, Cell], list[int]]:
    """A head for every column, and the lines under them. A second line may split a name: Score, Total."""
    grid, body = layout.grid, layout.body
    columns = sorted({column for line in (layout.header, *body) for column in grid.lines[line]})
    heads = {column: grid.cell(layout.header, column) for column in columns}
    second = next((line for line in body if line > layout.header), None)
    parts = {} if second is None else {at: heading(cell.text) for at, cell in grid.lines[second].items()}
    if second is None or sum(kind in (Heading.SCORE, *_TOTALS) for kind in parts.values()) < 2:
        return heads, body
    for column, head in heads.items():
        # A name that is merged over two columns is in the first.
        name = head if head.text else grid.cell(layout.header, column - 1)
        is_score_part = parts.get(column) is Heading.SCORE or (
            parts.get(column) is Heading.ROUND and head.text
        )
        if not is_score_part or not is_name(name):
            heads[column] = grid.cell(second, column) if parts.get(column) else head
        else:
            heads[column] = replace(head, text=name.text)
    if not any(map(is_name, heads.values())):  # Every name has Total under it, and nothing else.
        return {column: grid.cell(layout.header, column) for column in columns}, body
    return heads, [line for line in body if line != second]


def _label_columns(heads: Mapping[int, Cell], below: Mapping[int, list[Cell]]) -> list[int]:
    headed = [column for column, head in heads.items() if heading(head.text) in _LABELS]
    unheaded = [c for c, head in heads.items() if not head.text and _holds_labels(below[c], least=1)]
    if any(label(cell.text) for column in headed for cell in below[column]):
        # Beside real labels, a short run of numbers with no head is more likely a player with no name.
        return headed + [column for column in unheaded if _holds_labels(below[column], least=3)]
    if unheaded:
        return headed + unheaded[:1]
    ends = [*list(heads)[:2], *list(heads)[-1:]]
    first = [c for c in ends if _holds_labels(below[c], least=3 if c == ends[0] else 7) and c not in headed]
    return headed + first[:1]


def _holds_labels(cells: list[Cell], least: int) -> bool:
    texts = [cell.text for cell in cells if not heading(cell.text) and not is_dash(cell.text)]
    labels = [found for text in texts if (found := label(text))]
    if not texts:
        return least == 1 and any(heading(cell.text) in _TOTALS for cell in cells)
    worded = [text for text in texts if label(text) and number(text) is None]
    sure = [text for text in worded if (found := label(text)) and found.is_sure]
    if len(sure) > len(texts) / 2 or (len(worded) > len(texts) / 2 and shared_stem(worded)):
        return True
    if len(labels) < max(least, len(texts) / 2) or any(whole_number(t) and not label(t) for t in texts):
        return False
    numbers = [found.number for found in labels]
    if least > 1 and len(numbers) < 5:
        return is_run(numbers) and numbers[0] in (0, 1, 6, 9, 12, 15, 18)
    # In any order, or with a slip in them, labels are still small and nearly all different.
    is_spread = len(set(numbers)) >= max(len(numbers) - 1, 7 if least > 1 else 2) and max(numbers) <= 19
    is_full = least == 1 or max(numbers) <= len(numbers) + 1
    return (is_run(numbers) and min(numbers) <= 18) or is_there_and_back(numbers) or (is_spread and is_full)


def _without_titles(
    heads: Mapping[int, Cell], below: Mapping[int, list[Cell]], labels: int
) -> dict[int, Cell]:
    """With players as rows, what stands above the rounds' labels is a title, unless it is full of scores."""
    return {
        column: head
        for column, head in heads.items()
        if column >= labels or sum(map(is_meant_as_score, below[column])) > max(1, len(below[labels]) / 4)
    }


def _is_among_players(column: int, found: Columns, is_turned: bool) -> bool:
    """With players as rows, a title or a footnote stands in line with their names."""
    if not is_turned:
        return True
    return column - 1 in found.players or column - 1 in found.labels


def _name(head: Cell, earlier: Mapping[int, str]) -> str:
    try:
        name = checked_name(unguarded(head.text))
    except SheetError as error:
        raise FileError(str(error), head.place) from None
    if name_key(name) in map(name_key, earlier.values()):
        raise FileError(f"{name} is on the sheet twice. Add an initial to one of them.", head.place)
    return name


def _check_count(found: Columns, heads: Mapping[int, Cell]) -> None:
    places = [heads[column].place for column in found.players]
    if not places:
        raise NoScoresError("There are no players with scores for their rounds.")
    if len(places) > MOST_PLAYERS:
        raise FileError(f"A sheet is for at most {MOST_PLAYERS} players.", places[MOST_PLAYERS])
    if len(places) == 1:
        nameless = [heads[column].place for column in found.sums if not folded(heads[column].text)]
        if nameless:
            raise FileError("These scores have no name over them.", nameless[0])
        raise NoScoresError("This is the only player with scores, and a game needs two.", places[0])
