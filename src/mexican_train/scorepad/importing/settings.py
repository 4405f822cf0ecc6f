"""The lines under our own exports, which carry what the scores alone do not."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ...rules.switches import RANGES
from ..errors import FileError, SheetError
from ..settings import SheetRules
from ..sheet import Sheet
from .grid import Cell, Grid
from .scores import shown, whole_number
from .vocabulary import folded

UNTITLED = "Mexican Train score sheet"
_ENDED_EARLY = "Game ended early"
_RULES = {
    "Rule: highest double": "highest",
    "Rule: double blank counts": "double_blank",
    "Rule: going-out bonus": "going_out_bonus",
    "Rule: tie-break": "tie_break",
    "Rule: starter": "starter",
}
_KEYS = {folded(key): key for key in (*_RULES, _ENDED_EARLY)}


@dataclass(frozen=True)
class Settings:
    rules: SheetRules | None = None  # None in a sheet that is not ours.
    is_ended_early: bool = False


def setting_lines(sheet: Sheet) -> list[tuple[str, str | int]]:
    values = [(key, getattr(sheet.rules, name)) for key, name in _RULES.items()]
    lines = [(key, value if isinstance(value, int) else value.replace("_", " ")) for key, value in values]
    return [*lines, (_ENDED_EARLY, "yes")] if sheet.is_ended_early else lines


def take_settings(grid: Grid) -> tuple[Settings, Grid]:
    """The settings, and the grid without them."""
    settings, rest = Settings(), []
    for line in grid.lines.values():
        cells = list(line.values())
        at = next((at for at, cell in enumerate(cells) if folded(cell.text) in _KEYS), None)
        if at is None or len(cells) == 1 or any(folded(cell.text) == "round" for cell in cells):
            rest += cells
        else:
            settings = _with_any(settings, _KEYS[folded(cells[at].text)], cells[at + 1 :] + cells[:at])
    return settings, Grid.of(rest)


def _with_any(settings: Settings, key: str, cells: list[Cell]) -> Settings:
    """Columns may have been added or moved since, so the value is the first cell that will do."""
    for cell in cells:
        with suppress(FileError):
            return _with(settings, key, cell)
    return _with(settings, key, cells[0])


def _with(settings: Settings, key: str, cell: Cell) -> Settings:
    if key == _ENDED_EARLY:
        return replace(settings, is_ended_early=folded(cell.text) == "yes")
    name = _RULES[key]
    value = whole_number(cell.text) if name in RANGES else folded(cell.text).replace(" ", "_")
    change: dict[str, Any] = {name: value}
    try:
        return replace(settings, rules=replace(settings.rules or SheetRules(), **change))
    except SheetError:
        raise FileError(f"{shown(cell.text)} is not a value for {shown(key)}.", cell.place) from None
