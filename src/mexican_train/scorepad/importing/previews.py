"""How a file would be read, as plain data, for a person to look over before it becomes a sheet."""

from typing import Any

from .errors import FileError
from .files import attempt
from .plan import Choices, Part, Plan
from .scores import is_dash


def preview(data: bytes, choices: Choices) -> dict[str, Any]:
    """web/js/score/importing/shapes.js describes it."""
    found = attempt(data, choices)
    outcome = found.outcome
    shown: dict[str, Any] = {"code_page": found.code_page, "plan": found.plan and _plan_data(found.plan)}
    if isinstance(outcome, FileError):
        return {**shown, "problem": outcome.message, "question": outcome.question, "answers": outcome.answers}
    sheet = outcome.sheet
    players = zip(sheet.names, sheet.totals(), sheet.places(), strict=True)
    return {
        **shown,
        "players": [{"name": name, "total": total, "place": place} for name, total, place in players],
        "rounds": len(sheet.played),
        "warnings": list(outcome.warnings),
    }


def _plan_data(plan: Plan) -> dict[str, Any]:
    grid = plan.grid
    columns = plan.heads
    rounds = [[is_dash(cell.text) for cell in plan.scores_in(line)] for line in plan.lines_of(Part.ROUND)]
    return {
        "layout": plan.layout,
        "cells": plan.cells,
        "dash": plan.dash if any(len(set(row)) > 1 for row in rounds) else None,
        "columns": [
            {"address": grid.column_address(at), "head": plan.heads[at].text, "part": plan.columns[at].value}
            for at in columns
        ],
        "lines": [
            {
                "address": grid.line_address(line),
                "part": part.value,
                "cells": [grid.cell(line, at).text for at in columns],
            }
            for line, part in plan.lines.items()
        ],
    }
