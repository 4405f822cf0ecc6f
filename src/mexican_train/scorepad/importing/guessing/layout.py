"""Finds the line of names, and with it whether the rounds run down the file or across it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ....words import msg
from ..errors import NoScoresError
from ..grid import MOST_COLUMNS, MOST_LINES, Cell, Grid, too_many_cells
from ..headings import CORNERS, Heading, heading, is_placeholder
from ..labels import is_label, is_run, label
from ..plan import Choices, Column, Line, Part, Plan
from ..scores import amount, is_meant_as_score, is_score
from .listed import tabled

_MOST_LOOKED_AT = 30  # Lines, in judging which way the rounds run.


def guess_layout(grid: Grid, wanted: str | None, choices: Choices) -> Plan:
    """A plan with its heads and its line of names. Lines that may hold scores are rounds so far."""
    if wanted in (None, "list") and (table := tabled(grid)):
        return _plan(table, "list", next(iter(table.lines)))
    grids = {"columns": grid, "rows": Grid.of(grid, is_turned=True)}
    candidates = [
        (choices.get(each.line_address(line)) == Part.NAMES, merit, layout == "columns", -line, layout)
        for layout, each in grids.items()
        if wanted in (None, layout)
        for line, merit in _merits(each)
    ]
    is_chosen, merit, _, names, layout = max(candidates, default=(False, 0, False, 0, ""))
    if not is_chosen and merit <= 0:
        raise NoScoresError(msg("There is no line of players' names with scores under or beside it."))
    plan = _plan(grids[layout], layout, -names)
    _, close, _, line, other = max((each for each in candidates if each[-1] != layout), default=(0,) * 5)
    if close > 0.9 * merit and not is_chosen:
        # Who went out is a line of names too, and crosses the same zeros.
        theirs = {cell.text for cell in grids[str(other)].lines[-line].values() if likeness(cell.text)}
        if len(theirs.intersection(column.name for column in plan.columns)) > 1:
            problem = msg("The same names are along the top and down the side. Which are the players?")
            plan.ask(problem, None, "layout", "columns", "rows")
    return plan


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
    first_lines = islice(grid.lines.values(), _MOST_LOOKED_AT)
    amounts = [
        {at: n for at, cell in line.items() if (n := amount(cell.text)) is not None} for line in first_lines
    ]
    numbers = {at: [line[at] for line in amounts if at in line] for at in everywhere}
    counting = {at for at, each in numbers.items() if len(each) > 2 and is_run(each[:4])}
    scored = [line for line in grid.lines.values() if any(is_score(cell.text) for cell in line.values())]
    times = Counter((at, cell.text) for line in grid.lines.values() for at, cell in line.items())
    for at, line in grid.lines.items():
        after.subtract(column for column, cell in line.items() if is_score(cell.text))
        labels.subtract(column for column, cell in line.items() if is_label(cell.text))
        words = {column: heading(cell.text) for column, cell in line.items()}
        # A corner that says which way the rounds run makes names even of numbers.
        once = (word for c, word in words.items() if times[c, line[c].text] == 1)  # Not the no of yes and no.
        has_corner = (Heading.PLAYER if grid.is_turned else Heading.ROUND) in once
        weights = {c: max(0.2 * has_corner, likeness(cell.text)) for c, cell in line.items() if not words[c]}
        if has_corner and [*weights.values()].count(1) > len(weights) / 2:  # Among names, Ann 2 is one too.
            weights = {c: max(weight, likeness(line[c].text) > 0) for c, weight in weights.items()}
        # Names come before their scores, or failing that after them. On a blank sheet there are only labels.
        # A name counts once, since a column of ticks or of who went out has the same ones again and again.
        counts = {c: weight * max(after[c], everywhere[c] / 4) for c, weight in weights.items()}
        counts = {c: count for c, count in counts.items() if count and c not in counting}
        merit = sum({line[c].text: counts[c] for c in sorted(counts, key=counts.__getitem__)}.values())
        merit *= 1 + _share_of_rounds(amounts, {*counts})
        if len(weights) > 1:
            rounds = max((count for c, count in labels.most_common(3) if not weights.get(c)), default=0)
            merit += sum(weights.values()) * min(rounds, 20) / 50
        # The names under Winner or Surname have as many scores beside them as the players' own.
        kinds = set(words.values())
        if kinds & {Heading.WINNER, Heading.STARTER, Heading.ASIDE} and kinds.isdisjoint(CORNERS):
            first = next((c for c in weights if weights[c]), 0)
            beside = {each[first - 1].text for each in scored if first - 1 in each and each is not line}
            others = beside - {cell.text for cell in line.values()}
            # Whoever won or dealt is one of the names beside it. A day of the week is not.
            is_a_margin = any(heading(t) in CORNERS or (likeness(t) == 1 and others < beside) for t in others)
            if words.get(first - 1) and everywhere[first] and is_a_margin:
                merit /= 5
        yield at, merit * (1.1 if has_corner else 1) * (len(line) > 1) / (1 if len(weights) > 1 else 1000)


def _share_of_rounds(amounts: list[dict[int, int]], named: set[int]) -> float:
    """Of the lines with numbers under those names, how many have the one zero that a round has."""
    lines = [[n <= 0 for at, n in line.items() if at in named] for line in amounts]
    zeros = [sum(line) for line in lines if len(line) > 1]
    return zeros.count(1) / max(1, len(zeros))


def _plan(grid: Grid, layout: str, names: int) -> Plan:
    heads = {at: grid.cell(names, at) for at in sorted({at for line in grid.lines.values() for at in line})}
    if len(heads) > MOST_COLUMNS or len(grid.lines) > MOST_LINES:
        raise too_many_cells()
    named = [at for at, head in heads.items() if likeness(head.text)]
    second = next((line for line in grid.lines if line > names), 0)
    joined = _joined(heads, {at: grid.cell(second, at) for at in heads})
    columns = [Column(at, grid.column_address(at), head.text, head) for at, head in (joined or heads).items()]
    lines = []
    for at, cells in grid.lines.items():
        if at == names or (joined and at == second):
            part = Part.NAMES
        else:
            part = Part.ROUND if at > names or _has_scores(grid, at, named) else Part.IGNORED
        lines.append(Line(at, grid.line_address(at), cells[min(cells)].text, grid, columns, part))
    return Plan(grid, layout, columns, lines)


def _joined(heads: dict[int, Cell], under: dict[int, Cell]) -> dict[int, Cell] | None:
    """The heads, if each name stands over Score and Total. One merged over two columns is in the first."""
    words = {at: heading(cell.text) for at, cell in under.items()}
    if sum(word in (Heading.SCORE, Heading.TOTAL) for word in words.values()) < 2:
        return None
    joined = {at: under[at] if words[at] else head for at, head in heads.items()}
    for at, head in heads.items():
        name = head.text or heads.get(at - 1, head).text
        if likeness(name) and (words[at] is Heading.SCORE or (words[at] is Heading.ROUND and head.text)):
            joined[at] = replace(head, text=name)
    return joined if any(likeness(cell.text) for cell in joined.values()) else None


def _has_scores(grid: Grid, line: int, named: list[int]) -> bool:
    """Of a line before the names, which may instead be a title or the seats' numbers."""
    cells = grid.lines[line]
    texts = [cell.text for at, cell in cells.items() if at in named and is_meant_as_score(cell.text)]
    if any(is_label(cell.text) for at, cell in cells.items() if at not in named):
        return grid.is_turned or len(texts) > max(1, len(named) / 2)
    return len(texts) > max(1, len(named) / 2) and texts != [str(seat + 1) for seat in range(len(texts))]
