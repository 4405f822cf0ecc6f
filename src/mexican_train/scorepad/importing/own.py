"""What only our own exports hold: the rules under the table, and the apostrophes that guard names."""

import re

from ..errors import SheetError
from ..settings import SWITCHES, SheetRules
from .errors import FileError
from .grid import Cell, Grid
from .headings import Heading, folded, heading, is_placeholder, mark
from .labels import is_label
from .scores import is_score, whole_number

ENDED_EARLY = "ended_early"
# Settings that are known without a mark.
_SETTINGS = {
    "rule highest double": "highest",
    "rule double blank counts": "double_blank",
    "rule going out bonus": "going_out_bonus",
    "rule tie break": "tie_break",
    "rule starter": "starter",
    "game ended early": ENDED_EARLY,
}
# Where a spreadsheet that splits the line at another separator would find a formula.
_INNER_FORMULA = r"([;,|][ \"]*){}(?='*[=+@-])"


def setting(text: str) -> str | None:
    name = None if text.startswith("'") else mark(text) or _SETTINGS.get(folded(text))
    return name if name in (*SWITCHES, ENDED_EARLY) else None


def is_untitled(text: str) -> bool:
    return text == "Mexican Train score sheet" or mark(text) == Heading.ASIDE.value


def take_settings(grid: Grid) -> tuple[Grid, SheetRules | None, bool]:
    """The grid without the settings; the rules, if it has any; and whether the game was ended early."""
    rules, is_ended_early, rest = None, False, {}
    for at, line in grid.lines.items():
        cells = list(line.values())
        key = next((index for index, cell in enumerate(cells) if setting(cell.text)), 0)
        # Columns may have been added or moved since, so the value is the first cell that will do.
        name, values = setting(cells[key].text), cells[key + 1 :] + cells[:key]
        # A player may be called Rule: starter, but the table's lines begin with a heading or a label.
        is_table = any(
            heading(cell.text) is Heading.ROUND or (is_label(cell.text) and not is_score(cell.text))
            for cell in cells[:key]
        )
        if not name or not values or is_table:
            rest[at] = line
        elif name == ENDED_EARLY:
            is_ended_early = any(map(is_ticked, values))
        else:
            rules = _with_rule(rules or SheetRules(), name, values)
    return Grid(rest), rules, is_ended_early


def is_ticked(cell: Cell) -> bool:
    return folded(cell.text) not in ("", "no", "-")


def _with_rule(rules: SheetRules, name: str, cells: list[Cell]) -> SheetRules:
    refusals = []
    for cell in cells:
        number = whole_number(cell.text)
        try:
            return rules.changed({name: folded(cell.text).replace(" ", "_") if number is None else number})
        except SheetError as error:
            refusals.append(FileError(error.message, cell.place))
    raise refusals[0]


def guarded(text: str) -> str:
    """A name or title that will not be taken for a formula, a number, a date or a heading."""
    return "'" * _needs_guard(text) + re.sub(_INNER_FORMULA.format(""), r"\1'", text)


def unguarded(text: str) -> str:
    text = re.sub(_INNER_FORMULA.format("'"), r"\1", text)
    return text[1:] if text.startswith("'") and _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    text = text.lstrip("'")
    if not text or is_placeholder(text):
        return False
    if text.endswith("-won"):
        return True  # As earlier exports have it.
    is_plain = text[0].isalpha() and not any(letter.isdigit() or letter == "=" for letter in text)
    is_mistakable = is_score(text) or heading(text) or mark(text) or text.lower() in ("true", "false")
    return bool(is_mistakable or not is_plain)
