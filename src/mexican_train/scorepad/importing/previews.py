"""How a file would be read, as plain data, for a person to look over before it becomes a sheet."""

from typing import Any

from .errors import FileError
from .files import Importer
from .plan import Choices, Part, Plan
from .scores import is_dash


def preview(data: bytes, choices: Choices) -> dict[str, Any]:
    """web/js/score/importing/shapes.js describes it."""
    importer = Importer(choices)
    outcome: dict[str, Any]
    try:
        imported = importer.read(data)
    except FileError as error:
        outcome = {"problem": error.message, "question": error.question, "answers": error.answers}
    else:
        sheet = imported.sheet
        players = zip(sheet.names, sheet.totals(), sheet.places(), strict=True)
        outcome = {
            "players": [{"name": name, "total": total, "place": place} for name, total, place in players],
            "rounds": len(sheet.played),
            "warnings": list(imported.warnings),
        }
    return {"code_page": importer.code_page, "plan": importer.plan and _plan_data(importer.plan), **outcome}


def _plan_data(plan: Plan) -> dict[str, Any]:
    dashes = [{is_dash(cell.text) for cell in line.scores} for line in plan.lines_of(Part.ROUND)]
    return {
        "layout": plan.layout,
        "cells": plan.cells,
        "dash": plan.dash if {True, False} in dashes else None,
        "columns": [{"address": c.address, "head": c.name, "part": str(c.part)} for c in plan.columns],
        "lines": [
            {"address": line.address, "part": str(line.part), "cells": [line[c].text for c in plan.columns]}
            for line in plan.lines
        ],
    }
