"""The sheet and the list of switches as plain text."""

from collections.abc import Iterator
from textwrap import fill

from ..rules.settings import Rules, SwitchValue
from ..rules.switches import RANGES
from .sheet import differences, rule_sheet
from .switches import DESCRIBED

WIDTH = 78


def sheet_text(rules: Rules) -> str:
    return "\n".join(_sheet_lines(rules))


def spelled(value: SwitchValue) -> str:
    """A value as `--rule` takes it."""
    return str(value).lower()


def values_taken(name: str) -> str:
    if name in RANGES:
        return f"{RANGES[name][0]} to {RANGES[name][-1]}"
    return ", ".join(map(spelled, DESCRIBED[name].offered))


def _sheet_lines(rules: Rules) -> Iterator[str]:
    yield f"MEXICAN TRAIN FOR {rules.players} PLAYERS"
    yield "A * marks where this table differs from classic." if differences(rules) else "The classic rules."
    for section in rule_sheet(rules):
        yield f"\n{section.title}"
        for line in section.lines:
            bullet = "* " if line.is_house_rule else "- "
            yield fill(
                line.text, WIDTH, initial_indent=bullet, subsequent_indent="  ", break_on_hyphens=False
            )
