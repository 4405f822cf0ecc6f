"""Makes a plan of a grid: from its shape first, and from its words where the shape says nothing."""

from ....words import msg
from ..errors import NoScoresError
from ..grid import Grid
from ..own import take_settings
from ..plan import Choices, Plan
from .cells import guess_dashes, guess_running
from .columns import guess_columns
from .label_columns import guess_label_columns
from .layout import guess_layout
from .lines import guess_lines


def guess(grid: Grid, choices: Choices) -> Plan:
    if not grid.lines:
        raise NoScoresError(msg("The file is empty."))
    grid, rules, is_ended_early = take_settings(grid)
    plan = guess_layout(grid, choices.get("layout", "columns" if rules else None), choices)
    plan.rules, plan.is_ended_early = rules, is_ended_early
    plan.follow(choices)
    guess_label_columns(plan)
    guess_columns(plan)
    guess_lines(plan)
    if not plan.is_ours and "dash" not in choices:
        guess_dashes(plan)
    if not plan.is_ours and "cells" not in choices:
        guess_running(plan)
    return plan
