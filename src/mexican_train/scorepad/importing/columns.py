"""What each column is: a player's, the rounds' labels, or something beside the point."""

import re
from dataclasses import dataclass, field, replace

from ...rules.moves import MOST_PLAYERS
from ..errors import FileError, NoScoresError, SheetError
from ..names import checked_name, name_key
from .grid import Cell
from .guard import unguarded
from .heads import Column, headed_columns
from .label_columns import label_columns
from .layout import Layout
from .scores import is_dash, is_meant_as_score, number, shown
from .vocabulary import TOTALS, Heading, folded, heading, is_placeholder

_SCORE_SUFFIX = re.compile(r"(['’]s)?[ _-]+\(?(scores?|points|pts|pips)\)?$", re.IGNORECASE)


@dataclass
class Columns:
    body: list[int]
    labels: list[int]
    players: dict[int, str] = field(default_factory=dict)
    starter: int | None = None
    sums: list[Column] = field(default_factory=list)  # Headed as totals, or not headed and holding numbers.
    warnings: list[str] = field(default_factory=list)


def find_columns(layout: Layout, is_ours: bool) -> Columns:
    columns, body = headed_columns(layout)
    labels = label_columns(columns)
    found = Columns(body, [column.at for column in labels])
    others = [column for column in columns if column.at not in found.labels]
    if layout.grid.is_turned and labels:
        others = [column for column in others if not _is_title(column, labels[0])]
    # Totals and remarks say nothing of what a column is, so only the rounds are looked at.
    asides = {line for column in labels for line, cell in column.cells.items() if heading(cell.text)}
    others = [replace(c, cells={at: c.cells[at] for at in c.cells if at not in asides}) for c in others]
    scored = [column for column in others if column.score_count and column.head.text and not column.kind]
    played = max((column.score_count for column in scored), default=0)
    players: list[Column] = []
    for column in others:
        head = column.head
        is_among = bool(scored) and scored[0].at < column.at < scored[-1].at
        if column.kind is Heading.STARTER:
            found.starter = column.at
        elif column.kind in TOTALS or (not head.text and any(map(_is_number, column.cells.values()))):
            found.sums.append(column)
        elif column.kind or not head.text or (is_dash(head.text) and not is_ours):
            if (is_among or not layout.grid.is_turned) and _might_be_a_player(column, played):
                found.warnings.append(f"{head.place}: {shown(head.text)} was not read as a player.")
        elif column.score_count or (not column.cells and (is_ours or not played)):
            if is_ours or not _is_extreme(column, scored):
                players.append(column)
        elif is_placeholder(head.text) or (layout.grid.is_turned and _is_footnote(column, scored)):
            continue
        elif played == 1 or (column.cells and is_among):
            players.append(column)  # Whose blank or word will be pointed out.
        else:
            found.warnings.append(f"{head.place}: {shown(head.text)} has no scores, and was left out.")
    _check_players(players, found)
    _check_one_table(labels, players)
    _check_no_spill(others)
    found.players = _names(players, is_ours)
    return found


def _is_number(cell: Cell) -> bool:
    return number(cell.text) is not None


def _might_be_a_player(column: Column, played: int) -> bool:
    """One who is called Domino or Dealer."""
    varies = len({cell.text for cell in column.cells.values()}) > 1
    return column.head.text.isalpha() and column.score_count == played and varies


def _is_title(column: Column, labels: Column) -> bool:
    """With players as rows, so is whatever stands above the rounds' labels, unless it is full of scores."""
    return column.at < labels.at and column.score_count <= max(1, len(labels.cells) / 4)


def _is_footnote(column: Column, scored: list[Column]) -> bool:
    """With players as rows, titles and footnotes stand in line with their names."""
    is_beside = any(abs(column.at - other.at) == 1 for other in scored)
    return not is_beside or len(column.head.text.split()) > 2 or column.head.text.startswith(("#", "`"))


def _is_extreme(column: Column, scored: list[Column]) -> bool:
    """Max is a name, unless in every round he has just the same score as the highest of the others."""
    pick = {"min": min, "low": min, "max": max, "high": max}.get(folded(column.head.text))
    if pick is None or len(column.cells) < 3:
        return False
    for line, cell in column.cells.items():
        texts = [other.cells[line].text for other in scored if other.at != column.at and line in other.cells]
        if pick((n for text in texts if (n := number(text)) is not None), default="") != number(cell.text):
            return False
    return True


def _names(players: list[Column], is_ours: bool) -> dict[int, str]:
    has_suffixes = not is_ours and all(_SCORE_SUFFIX.search(column.head.text) for column in players)
    names: dict[int, str] = {}
    for column in players:
        text = _SCORE_SUFFIX.sub("", column.head.text) if has_suffixes else column.head.text
        try:
            name = checked_name(unguarded(text))
        except SheetError as error:
            raise FileError(str(error), column.head.place) from None
        if name_key(name) in map(name_key, names.values()):
            raise FileError(
                f"{name} is on the sheet twice. Add an initial to one of them.", column.head.place
            )
        names[column.at] = name
    return names


def _check_players(players: list[Column], found: Columns) -> None:
    if not players:
        raise NoScoresError("There are no players with scores for their rounds.")
    if len(players) > MOST_PLAYERS:
        raise FileError(f"A sheet is for at most {MOST_PLAYERS} players.", players[MOST_PLAYERS].head.place)
    if len(players) == 1:
        for column in found.sums:
            if not column.head.text:
                raise FileError("These scores have no name over them.", column.head.place)
        raise NoScoresError(
            "This is the only player with scores, and a game needs two.", players[0].head.place
        )


def _check_one_table(labels: list[Column], players: list[Column]) -> None:
    for column in labels[1:]:
        if column.kind and column.kind is labels[0].kind and players[0].at < column.at < players[-1].at:
            raise FileError("A second table begins here. Keep each game in its own file.", column.head.place)


def _check_no_spill(columns: list[Column]) -> None:
    """A score typed as 12,5 pushes the rest of its row along: a score into Winner, and the winner beyond."""
    if len(columns) < 2:
        return
    last, beyond = columns[-2:]
    if beyond.head.text or not last.kind or last.score_count == len(last.cells):
        return
    for line, cell in beyond.cells.items():
        if line in last.cells and is_meant_as_score(last.cells[line]):
            raise FileError(
                "This line has a cell more than the others. Is there a comma in a score?", cell.place
            )
