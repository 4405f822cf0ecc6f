"""Makes a plan of a grid: from its shape first, and from its words where the shape says nothing."""

from ..grid import Grid
from ..plan import Choices, Plan
from .cells import guess_dashes, guess_running
from .columns import guess_columns
from .label_columns import guess_label_columns
from .layout import guess_layout
from .lines import guess_lines


def guess(grid: Grid, choices: Choices, is_ours: bool) -> Plan:
    plan = guess_layout(grid, choices.get("layout", "columns" if is_ours else None), choices)
    plan.is_ours = is_ours
    plan.follow(choices)
    guess_label_columns(plan)
    guess_columns(plan)
    guess_lines(plan)
    if not is_ours and "dash" not in choices:
        guess_dashes(plan)
    if not is_ours and "cells" not in choices:
        guess_running(plan)
    return plan
