"""`random`, `greedy` and `planner`, as in `bots/`."""

from ..kernel.chance import below
from ..kernel.codes import MEXICAN, NONE
from ..kernel.compiling import jitted
from ..kernel.legal import list_plays, move_without_a_tile
from ..kernel.state import State, parts
from .plans import next_planned_play

NAMES = ("random", "greedy", "planner")
RANDOM, GREEDY, PLANNER = range(len(NAMES))


@jitted
def yardstick_move(s: State, bot: int) -> int:
    plays = list_plays(s)
    if not plays:
        return move_without_a_tile(s, plays)
    if bot == RANDOM:
        other = s.moves[plays] = move_without_a_tile(s, plays)
        return int(s.moves[below(s, plays + (other != NONE))])
    if plays == 1:
        return int(s.moves[0])
    return _heaviest(s, plays, False) if bot == GREEDY else planners_play(s, plays)


@jitted
def planners_play(s: State, plays: int) -> int:
    """Of the plays that are listed."""
    next_play, by_plan = next_planned_play(s, s.seat), NONE
    for index in range(plays):
        if s.moves[index] == next_play:
            by_plan = next_play
    if by_plan != NONE and s.marked >> s.seat & 1:
        return by_plan
    spare = _heaviest(s, plays, True)
    if spare != NONE:
        return spare
    return by_plan if by_plan != NONE else _heaviest(s, plays, False)


@jitted
def _heaviest(s: State, plays: int, spare_only: bool) -> int:
    """Most pips, then the higher number; on its own train, then the Mexican, then the lowest seat's."""
    best = NONE
    for index in range(plays):
        play = s.moves[index]
        train, near, far = parts(play)
        if spare_only and (train == s.seat or s.planned[s.seat, near] >> far & 1):
            continue
        liking = (train == s.seat) << 5 | (train == MEXICAN) << 4 | MEXICAN - train
        best = max(best, (near + far) << 26 | max(near, far) << 20 | liking << 14 | play)
    return best if best == NONE else best & (1 << 14) - 1
