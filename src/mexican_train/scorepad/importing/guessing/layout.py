"""Finds the line of names, and with it whether the rounds run down the file or across it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ....words import msg
from ..errors import NoScoresError
from ..grid import MOST_COLUMNS, MOST_LINES, Grid, too_many_cells
from ..headings import CORNERS, Heading, heading, is_placeholder
from ..labels import is_label, label
from ..plan import Choices, Part, Plan
from ..scores import is_meant_as_score, is_score
from .listed import tabled


def guess_layout(grid: Grid, wanted: str | None, choices: Choices) -> Plan:
    """A plan with its heads and its line of names. Lines that may hold scores are rounds so far."""
    if wanted in (None, "list") and (table := tabled(grid)):
        return _plan(table, "list", next(iter(table.lines)))
    grids = {"columns": grid, "rows": grid.turned()}
    merit, layout, names = max(
        (
            (merit + 1e6 * (choices.get(each.line_address(line)) == Part.NAMES), layout, line)
            for layout, each in grids.items()
            if wanted in (None, layout)
            for line, merit in _merits(each)
        ),
        key=lambda found: (found[0], found[1] == "columns", found[2]),
        default=(0, "", 0),
    )
    if merit <= 0:
        raise NoScoresError(msg("There is no line of players' names with scores under or beside it."))
    return _plan(grids[layout], layout, names)


def likeness(text: str) -> float:
    """How much a cell looks like a name, from 0 to 1."""
    if heading(text) or is_score(text) or text.startswith("="):
        return 0
    if text.startswith("'") or is_placeholder(text):
        return 0.9
    if found := label(text):
        return 0.4 if found.word else 0
    return any(not letter.isdigit() and letter not in "-/.,: " for letter in text)


def _merits(grid: Grid) -> Iterator[tuple[int, float]]:
    """A line's merit is how many scores there are to its names."""
    after = Counter(at for line in grid.lines.values() for at, cell in line.items() if is_score(cell.text))
    labels = Counter(at for line in grid.lines.values() for at, cell in line.items() if is_label(cell.text))
    everywhere = after.copy()
    for at, line in grid.lines.items():
        after.subtract(column for column, cell in line.items() if is_score(cell.text))
        labels.subtract(column for column, cell in line.items() if is_label(cell.text))
        words = {column: heading(cell.text) for column, cell in line.items()}
        # A corner that says which way the rounds run makes names even of numbers.
        has_corner = (Heading.PLAYER if grid.is_turned else Heading.ROUND) in words.values()
        weights = {c: max(0.2 * has_corner, likeness(cell.text)) for c, cell in line.items() if not words[c]}
        # Names come before their scores, or failing that after them. On a blank sheet there are only labels.
        merit = sum(weight * max(after[c], everywhere[c] / 4) for c, weight in weights.items())
        if len(weights) > 1:
            rounds = max((count for c, count in labels.most_common(3) if not weights.get(c)), default=0)
            merit += sum(weights.values()) * min(rounds, 20) / 50
        # The names under Winner or Surname have as many scores beside them as the players' own.
        lists_others = any(
            word in (Heading.WINNER, Heading.STARTER, Heading.ASIDE) for word in words.values()
        )
        if lists_others and not any(word in CORNERS for word in words.values()):
            first = next((c for c in weights if weights[c]), 0)
            merit /= (
                5
                if (words.get(first - 1) and everywhere[first])
                or len({line[c].text for c in weights}) < len(weights)
                else 1
            )
        yield at, merit * (1.1 if has_corner else 1) * (len(line) > 1)


def _plan(grid: Grid, layout: str, names: int) -> Plan:
    named = [column for column, cell in grid.lines[names].items() if likeness(cell.text)]
    lines = {
        line: Part.ROUND if line > names or _has_scores(grid, line, named) else Part.IGNORED
        for line in grid.lines
    } | {names: Part.NAMES}
    heads = {at: grid.cell(names, at) for at in sorted({at for line in grid.lines.values() for at in line})}
    if len(heads) > MOST_COLUMNS or len(lines) > MOST_LINES:
        raise too_many_cells()
    second = next((line for line in grid.lines if line > names), 0)
    words = {at: heading(grid.cell(second, at).text) for at in heads}
    if sum(word in (Heading.SCORE, Heading.TOTAL) for word in words.values()) >= 2:
        # Each name stands over Score and Total. One that is merged over two columns is in the first.
        joined = {at: grid.cell(second, at) if words[at] else head for at, head in heads.items()}
        for at, head in heads.items():
            name = head if head.text else grid.cell(names, at - 1)
            if likeness(name.text) and (
                words[at] is Heading.SCORE or (words[at] is Heading.ROUND and head.text)
            ):
                joined[at] = replace(head, text=name.text)
        if any(likeness(cell.text) for cell in joined.values()):
            heads, lines[second] = joined, Part.NAMES
    return Plan(grid, layout, heads, lines)


def _has_scores(grid: Grid, line: int, named: list[int]) -> bool:
    """Of a line before the names, which may instead be a title or the seats' numbers."""
    cells = grid.lines[line]
    texts = [cell.text for at, cell in cells.items() if at in named and is_meant_as_score(cell.text)]
    if any(is_label(cell.text) for at, cell in cells.items() if at not in named):
        return grid.is_turned or len(texts) > max(1, len(named) / 2)
    return len(texts) > max(1, len(named) / 2) and texts != [str(seat + 1) for seat in range(len(texts))]
