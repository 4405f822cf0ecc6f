"""Guesses what the players' cells mean: whether a dash is going out, and whether they are running totals."""

from itertools import pairwise

from ....words import msg
from ..checks import added, mostly_agree
from ..headings import folded
from ..plan import OPTIONS, Part, Plan
from ..scores import is_dash


def guess_dashes(plan: Plan) -> None:
    """Somebody goes out in nearly every round. If nobody ever has a zero, the dashes say who did."""
    played = [line for line in plan.lines_of(Part.ROUND) if any(line.amounts)]
    dashes = [(line, seat) for line in played for seat, cell in enumerate(line.scores) if is_dash(cell.text)]
    lines, seats = {line for line, _ in dashes}, {seat for _, seat in dashes}
    zeros = {line for line in played if _has_zero(line.amounts)}
    if not zeros and len(lines) == len(dashes) and len(seats) > 1:
        plan.dash = "out"
        plan.note(msg("A dash was read as going out, since no round has a zero."))
    elif lines and not lines & zeros and (len(lines) > 1 or not zeros):
        problem = msg("A dash could mean that the player went out, or was absent.")
        plan.ask(problem, None, "dash", *OPTIONS["dash"])


def guess_running(plan: Plan) -> None:
    rounds = [line.amounts for line in plan.lines_of(Part.ROUND) if any(line.amounts)]
    totals = [line.amounts for line in plan.lines_of(Part.TOTAL)]
    if len(rounds) < 2 or any(mostly_agree(total, added(rounds, len(total))) for total in totals):
        return
    columns = [[each for each in column if each is not None] or [0] for column in zip(*rounds, strict=True)]
    # Only a going-out bonus brings a total down, and it is the same each time.
    bonus = min(0, *(each or 0 for each in rounds[0]))
    steps = [after - before for column in columns for before, after in pairwise(column)]
    falls = sum(step < 0 and step != bonus for step in steps)
    title = {word for column in plan.columns for word in folded(plan.lines[0][column].text).split()}
    is_said = not falls and title & {"running", "cumulative"}
    if is_said or any(mostly_agree(total, [column[-1] for column in columns]) for total in totals):
        plan.cells = "running"
        plan.note(msg("The cells are running totals, so each round's score is the step from the last."))
        return
    has_zero = _has_zero(rounds[-1])
    if falls > max(len(steps) // 10, len(steps) >= 4 and not has_zero):  # More than slips would explain.
        return
    # In running totals, whoever goes out stands still. In plain scores they would have a zero.
    changes = [list(zip(*pair, strict=True)) for pair in pairwise(rounds) if pair[0] != pair[1]]
    standstills = sum(
        any(a is not None and b == a + bonus and (a or not falls) for a, b in change) for change in changes
    )
    doubt = msg("The scores hardly ever go down, as in running totals.")
    if 0 < len(changes) <= 2 * standstills and (len(rounds) >= 5 or not has_zero):
        plan.ask(doubt, None, "cells", *OPTIONS["cells"])
    elif len(rounds) >= 4 and not has_zero:
        plan.note(doubt)


def _has_zero(row: list[int | None]) -> bool:
    return any(each is not None and each <= 0 for each in row)
