"""Keeping a round aside while others are played. Only the cache lines that its rules use are copied.

A `State` has room for 14 seats and the largest set. Copying all of it took a third of each step.
"""

from typing import Any

import numpy as np

from ..kernel.bits import copy_bytes
from ..kernel.codes import SEATS, TRAINS
from ..kernel.compiling import jitted
from ..kernel.layout import Array, array, layout
from ..kernel.state import Position, State
from ..rules import Rules
from ..rules.switches import ChickenFoot
from ..rules.tiles import set_size

_LINE_BYTES = 64
_LINES = layout(State).itemsize // _LINE_BYTES + 1
_KEPT = (*(layout(Position).names or ()), "chance", "starter", "used_engines")


class Line:
    content: Array = array("u1", _LINE_BYTES)


def blank_lines() -> Array:
    """Enough for a state."""
    return np.zeros(_LINES, layout(Line))


def state_in(lines: Array) -> State:
    """The same memory, as a state."""
    s: State = np.ndarray(1, layout(State), lines)[0]
    return s


def lines_in_use(rules: Rules) -> Array:
    """The places of those lines that may differ between two rounds under these rules."""
    fields: Any = layout(State).fields
    has_feet = rules.chicken_foot is not ChickenFoot.OFF
    rows = {"boneyard": set_size(rules.highest), "tips": TRAINS if has_feet else 0}
    is_used = np.zeros(_LINES * _LINE_BYTES, bool)
    for name in _KEPT:
        kind, start, *_ = fields[name]
        room = kind.shape[0] if kind.shape else 1
        used = rules.players if room == SEATS else rows.get(name, room)
        is_used[start : start + kind.itemsize // room * used] = True
    return np.flatnonzero(is_used.reshape(-1, _LINE_BYTES).any(axis=1))


@jitted
def park(lines: Array, in_use: Array, parked: Array) -> None:
    for at in range(len(in_use)):
        copy_bytes(parked[at], lines[in_use[at]], _LINE_BYTES)


@jitted
def take_up(lines: Array, in_use: Array, parked: Array) -> None:
    for at in range(len(in_use)):
        copy_bytes(lines[in_use[at]], parked[at], _LINE_BYTES)
