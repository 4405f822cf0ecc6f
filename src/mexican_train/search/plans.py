"""The most-pips train from a seat's own end, by depth-first search."""

from ..kernel.bits import count, highest
from ..kernel.codes import LONGEST_PLAN, NONE
from ..kernel.compiling import jitted
from ..kernel.state import State

# Tiles tried before the search settles for the best so far.
THOROUGH, CAREFUL, HASTY = 200_000, 5_000, 400

_PIP = 256  # Pips come first, and tiles break ties.


@jitted
def next_planned_play(s: State, seat: int) -> int:
    """Brings the seat's plan up to date, and gives its first play, or NONE."""
    if s.plan_ends[seat] != s.ends[seat]:
        _make_plan(s, seat)
    size = s.plan_sizes[seat]
    return int(seat << 10 | s.plans[seat, size] << 5 | s.plans[seat, size - 1]) if size else NONE


@jitted
def _make_plan(s: State, seat: int) -> None:
    s.plan_ends[seat], s.plan_sizes[seat] = s.ends[seat], 0
    best, starts = 0, s.ends[seat] & s.held[seat]
    effort = s.plan_effort // max(count(starts), 1)
    while starts:
        start = highest(starts)
        starts ^= 1 << start
        best = _search(s, seat, start, best, effort)
    for number in range(s.highest + 1):
        s.planned[seat, number] = 0
    for step in range(s.plan_sizes[seat]):
        one, other = s.plans[seat, step] & 31, s.plans[seat, step + 1] & 31
        s.planned[seat, one] |= 1 << other
        s.planned[seat, other] |= 1 << one


@jitted
def _search(s: State, seat: int, start: int, best: int, effort: int) -> int:
    """Keeps any train worth more than `best` as the plan: of equals, the one that goes higher first."""
    unused, path, untried = s.unused, s.path, s.untried
    for number in range(s.highest + 1):
        unused[number] = s.hands[seat, number]
    size = worth = 0
    path[0] = end = start
    choices = _worth_trying(unused[end], end)
    s.work += effort
    while True:
        if choices and size < LONGEST_PLAN and effort > 0:
            far = highest(choices)
            untried[size & 63] = choices ^ 1 << far
            unused[end] &= ~(1 << far)
            unused[far] &= ~(1 << end)
            worth += (end + far) * _PIP + 1
            size += 1
            effort -= 1
            path[size & 63] = end = far
            choices = _worth_trying(unused[end], end)
            continue
        if worth > best:
            best, s.plan_sizes[seat] = worth, size
            for step in range(size + 1):
                s.plans[seat, step] = path[size - step]
        if not size:
            s.work -= effort
            return best
        size -= 1
        far, end = end, path[size & 63] & 31
        unused[end] |= 1 << far
        unused[far] |= 1 << end
        worth -= (end + far) * _PIP + 1
        choices = untried[size & 63]


@jitted
def _worth_trying(partners: int, end: int) -> int:
    # A double leads back to the same end, so it is never worth passing by.
    return partners & 1 << end or partners
