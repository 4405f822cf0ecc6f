"""Guesses what the players' cells mean: whether a dash is going out, and whether they are running totals."""

from itertools import pairwise

from ....words import msg
from ..checks import added, mostly_agree
from ..headings import folded
from ..plan import OPTIONS, Part, Plan
from ..scores import is_dash


def guess_dashes(plan: Plan) -> None:
    """Somebody goes out in nearly every round. If nobody ever has a zero, the dashes say who did."""
    played = [line for line in plan.lines_of(Part.ROUND) if any(plan.amounts_in(line))]
    dashes = [
        (line, cell) for line in played for cell in enumerate(plan.scores_in(line)) if is_dash(cell[1].text)
    ]
    lines, seats = {line for line, _ in dashes}, {seat for _, (seat, _) in dashes}
    zeros = {line for line in played if _has_zero(plan.amounts_in(line))}
    if not zeros and len(lines) == len(dashes) and len(seats) > 1:
        plan.dash = "out"
        plan.note(msg("A dash was read as going out, since no round has a zero."))
    elif lines and not lines & zeros and (len(lines) > 1 or not zeros):
        plan.ask(
            msg("A dash could mean that the player went out, or was absent."), None, "dash", *OPTIONS["dash"]
        )


def guess_running(plan: Plan) -> None:
    rounds = [row for line in plan.lines_of(Part.ROUND) if any(row := plan.amounts_in(line))]
    totals = [plan.amounts_in(line) for line in plan.lines_of(Part.TOTAL)]
    if len(rounds) < 2 or any(mostly_agree(total, added(rounds, len(total))) for total in totals):
        return
    columns = [[each for each in column if each is not None] or [0] for column in zip(*rounds, strict=True)]
    # Only a going-out bonus brings a total down, and it is the same each time.
    bonus = min(0, *(each or 0 for each in rounds[0]))
    steps = [after - before for column in columns for before, after in pairwise(column)]
    falls = sum(step < 0 and step != bonus for step in steps)
    title = {
        word for cell in next(iter(plan.grid.lines.values())).values() for word in folded(cell.text).split()
    }
    # In running totals, whoever goes out stands still. In plain scores they would have a zero.
    changes = [list(zip(*pair, strict=True)) for pair in pairwise(rounds) if pair[0] != pair[1]]
    standstills = sum(
        any(a is not None and b == a + bonus and (a or not falls) for a, b in change) for change in changes
    )
    has_zero = _has_zero(rounds[-1])
    is_rising = falls <= max(len(steps) // 10, len(steps) >= 4 and not has_zero)  # But for a slip.
    is_said = not falls and title & {"running", "cumulative"}
    if is_said or any(mostly_agree(total, [column[-1] for column in columns]) for total in totals):
        plan.cells = "running"
        plan.note(msg("The cells are running totals, so each round's score is the step from the last."))
    elif is_rising and 0 < len(changes) <= 2 * standstills and (len(rounds) >= 5 or not has_zero):
        plan.ask(
            msg("The scores hardly ever go down, as in running totals."), None, "cells", *OPTIONS["cells"]
        )
    elif is_rising and len(rounds) >= 4 and not has_zero:
        plan.note(msg("The scores hardly ever go down, as in running totals."))


def _has_zero(row: list[int | None]) -> bool:
    return any(each is not None and each <= 0 for each in row)
