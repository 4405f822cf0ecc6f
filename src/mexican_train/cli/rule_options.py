"""`--preset` and `--rule`, for every command that takes rules."""

from collections.abc import Sequence
from typing import Annotated

import typer

from ..rules import Rules, RulesError
from ..rules.errors import quoted
from ..rules.presets import PRESETS
from ..rules.settings import SwitchValue
from ..rules.switches import DEFAULTS, RANGES
from .failing import fail, failing_on

PresetOption = Annotated[str, typer.Option("--preset", metavar="P", help=f"One of {', '.join(PRESETS)}.")]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="FIELD=VALUE",
        help="Change one rule; may be repeated. `mexican-train rules --help` lists them.",
    ),
]

_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def chosen_rules(preset: str, changes: Sequence[str] | None, players: int) -> Rules:
    with failing_on(RulesError):
        return Rules.from_switches(preset, players, chosen_switches(changes))


def chosen_switches(changes: Sequence[str] | None) -> dict[str, SwitchValue]:
    switches: dict[str, SwitchValue] = {}
    for change in changes or ():
        name, equals, text = (part.strip().lower() for part in change.partition("="))
        if not equals:
            fail(f"--rule takes FIELD=VALUE, as in opening=single, not {quoted(change)}.")
        name = name.replace("-", "_")
        value = _typed(name, text)
        if switches.setdefault(name, value) != value:
            fail(f"--rule gives {name} two different values.")
    return switches


def _typed(name: str, text: str) -> SwitchValue:
    """Text that is not of the field's type is left as it is, for `Rules` to refuse."""
    if name in RANGES:
        if text in ("none", "null") and DEFAULTS[name] is None:
            return None
        return int(text) if text.removeprefix("-").isdecimal() and len(text) < 10 else text
    if isinstance(DEFAULTS.get(name), bool):
        return _YES_OR_NO.get(text, text)
    return text.replace("-", "_")
