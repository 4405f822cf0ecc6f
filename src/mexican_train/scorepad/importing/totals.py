"""Holds the totals that are written against those that we add up."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from ..errors import FileError
from ..rows import Cell as Score
from .columns import Columns
from .layout import Layout
from .lines import Lines, RoundLine
from .scores import is_dash, shown, written_total


def disagreements(layout: Layout, columns: Columns, lines: Lines) -> Iterator[str]:
    """A warning for each written total that is not the sum of its player's scores."""
    since = 0
    for total in lines.totals:
        # One above the rounds is for them all. A subtotal counts from the one before, or from the top.
        until = total.rounds_before or None
        is_final = total is lines.totals[-1] and not total.is_subtotal
        readings = [lines.sums(0, until), *([] if is_final else [lines.sums(since, until)])]
        written = [written_total(cell.text) for cell in total.cells]
        sums = max(readings, key=lambda sums: sum(a == b for a, b in zip(sums, written, strict=True)))
        is_ahead_of_play = until and not any(round.is_played for round in lines.rounds[since:until])
        for cell, name, right, read in zip(total.cells, columns.players.values(), sums, written, strict=True):
            is_empty = not cell.text or is_dash(cell.text) or cell.is_unworked or cell.text.startswith("=")
            if read != right and not is_empty and not (is_ahead_of_play and read == 0):
                said = shown(cell.text) if read is None else read
                yield _disagreement(layout.grid.score_place(cell, name), said, right)
        since = total.rounds_before


def column_disagreements(layout: Layout, columns: Columns, lines: Lines) -> Iterator[str]:
    """A column beside the players' is a round's sum, or the running total of the player next to it."""
    played = [round for round in lines.rounds if round.is_played]
    for column in columns.sums:
        cells = [layout.grid.cell(round.line, column.at) for round in played]
        written = {at: n for at, cell in enumerate(cells) if (n := written_total(cell.text)) is not None}
        readings = [[sum(round.points) for round in played]]
        for seat, start in enumerate(lines.starts):
            readings.append(list(accumulate((round.points[seat] for round in played), initial=start))[1:])
        sums = max(readings, key=lambda sums: sum(sums[at] == n for at, n in written.items()))
        wrong = [at for at, n in written.items() if sums[at] != n]
        if not wrong:
            continue
        agreeing = len(written) - len(wrong)
        if not column.head.text and agreeing < 2 + len(played) // 8:
            raise FileError("These scores have no name over them.", cells[min(written)].place)
        if not agreeing:
            yield f"{column.head.place}: {shown(column.head.text)} was not read as a player."
            continue
        at = wrong[0]
        yield _disagreement(cells[at].place, written[at], sums[at])


def undo_running_totals(lines: Lines, is_said: bool) -> None:
    """Turns a sheet of running totals into scores where that is sure, and refuses where it is likely."""
    played = [round for round in lines.rounds if round.is_played]
    if len(played) < 2:
        return
    steps = _steps(played)
    last = [next((s for s in reversed(column) if isinstance(s, int)), 0) for column in _columns(played)]
    written = [[written_total(cell.text) for cell in total.cells] for total in lines.totals]
    if any(sum(a == b != 0 for a, b in zip(w, lines.sums(), strict=True)) > len(w) / 2 for w in written):
        return
    # Only a going-out bonus brings a total down, and it is the same each time.
    falls = {step for row in steps[1:] for step in row if isinstance(step, int) and step < 0}
    is_rising = not falls or falls == {min(played[0].points)}
    if (last in written and last != lines.sums()) or (is_said and is_rising):
        by_line = {
            round.line: replace(round, scores=tuple(row)) for round, row in zip(played, steps, strict=True)
        }
        lines.rounds = [by_line.get(round.line, round) for round in lines.rounds]
        lines.warnings.append(
            "The cells are running totals, so each round's score is the step from the last."
        )
    elif is_rising:
        _doubt(played, steps, lines)


def _disagreement(place: str, written: object, right: int) -> str:
    return f"{place}: The total is written as {written}, but the scores add up to {right}."


def _doubt(played: list[RoundLine], steps: list[list[Score]], lines: Lines) -> None:
    rises = [[step for step in row if isinstance(step, int)] for row in steps[1:]]
    if not all(row and max(row) > 0 for row in rises):
        return
    # In running totals, whoever goes out stands still. In plain scores they would have a zero.
    standstills = sum(min(row) <= 0 for row in rises)
    has_zero = min(played[-1].points) <= 0
    problem = "No score is ever lower than the one before, as in running totals."
    if standstills >= len(rises) / 2 and (len(played) >= 5 or not has_zero) and min(played[0].points) <= 0:
        advice = "Add a Total line, which will show whether they are to be added up."
        raise FileError(f"{problem} {advice}", played[-1].place)
    if len(played) >= 4:
        lines.warnings.append(f"{problem} They were added up as each round's own.")


def _columns(played: list[RoundLine]) -> Iterator[tuple[Score, ...]]:
    return zip(*(round.scores for round in played), strict=True)


def _steps(played: list[RoundLine]) -> list[list[Score]]:
    columns = []
    for column in _columns(played):
        steps = (b - a for a, b in pairwise([0, *(score for score in column if isinstance(score, int))]))
        columns.append([next(steps) if isinstance(score, int) else score for score in column])
    return [list(row) for row in zip(*columns, strict=True)]
