"""The sheet and the list of switches as plain text."""

from collections.abc import Iterator
from textwrap import fill

from ..rules.settings import Rules, SwitchValue
from ..rules.switches import RANGES
from ..words import ENGLISH, msg
from .sheet import differences, rule_sheet
from .switches import DESCRIBED

WIDTH = 78


def sheet_text(rules: Rules, language: str = ENGLISH) -> str:
    return "\n".join(_sheet_lines(rules, language))


def spelled(value: SwitchValue) -> str:
    """A value as `--rule` takes it."""
    return str(value).lower()


def values_taken(name: str) -> str:
    if name in RANGES:
        return f"{RANGES[name][0]} to {RANGES[name][-1]}"
    return ", ".join(map(spelled, DESCRIBED[name].offered))


def _sheet_lines(rules: Rules, language: str) -> Iterator[str]:
    yield msg("MEXICAN TRAIN FOR {players} PLAYERS", players=rules.players).text(language)
    note = msg("A * marks where this table differs from classic.")
    yield (note if differences(rules) else msg("The classic rules.")).text(language)
    for section in rule_sheet(rules):
        yield f"\n{section.title.text(language)}"
        for line in section.lines:
            text, bullet = line.text.text(language), "* " if line.is_house_rule else "- "
            yield fill(text, WIDTH, initial_indent=bullet, subsequent_indent="  ", break_on_hyphens=False)
