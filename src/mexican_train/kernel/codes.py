"""The kernel's limits, and its numbers for moves and rules. This and `translation` load without Numba."""

from enum import StrEnum

from ..rules import Rules
from ..rules.switches import SWITCHES

SEATS = 14
MEXICAN = SEATS
TRAINS = SEATS + 1
NUMBERS = 19
TILES = NUMBERS * (NUMBERS + 1) // 2
LONGEST_PLAN = 63

# A tile is `near << 5 | far`, and its play is `train << 10 | tile`.
NONE, DRAW, PASS = -1, -2, -3


def flags(rules: Rules) -> dict[str, int]:
    """Each number and yes-or-no switch, and a flag for each value of the others, such as `opening_chain`."""
    found: dict[str, int] = {}
    for name in SWITCHES:
        value = getattr(rules, name)
        if isinstance(value, StrEnum):
            found |= {f"{name}_{each}": each is value for each in type(value)}
        else:
            found[name] = 0 if value is None else value
    return found
