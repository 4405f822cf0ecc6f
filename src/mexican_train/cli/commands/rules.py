from typing import Annotated

import typer

from ...manual.presets import PRESET_TEXTS
from ...manual.switches import DESCRIBED
from ...manual.text import sheet_text, values_taken
from ..rule_options import PresetOption, RuleOption, chosen_rules


def rules(
    preset: PresetOption = "classic",
    rule: RuleOption = None,
    players: Annotated[int, typer.Option(metavar="N", help="How many play, from 2 to 14.")] = 4,
) -> None:
    print(sheet_text(chosen_rules(preset, rule, players)))


_PRESETS = "\n".join(f"  {name}\n    {text.blurb}" for name, text in PRESET_TEXTS.items())
_FIELDS = "\n".join(
    f"  {name} = {values_taken(name)}\n    {switch.question}" for name, switch in DESCRIBED.items()
)

# Not a docstring, since it is made from the descriptions. A paragraph that begins with \b keeps its lines.
rules.__doc__ = f"""Print a table's rule sheet, in plain words.

Example: mexican-train rules --preset club --rule double_blank=50 --players 6

\b
Presets:
{_PRESETS}

\b
Fields for --rule. Where words are listed, the first is classic:
{_FIELDS}
"""
