"""A position with every hand open, played out on many shuffles of the boneyard.

This looks back on a round that is over. No bot uses it.
"""

from ..kernel.chance import below, reseed, shuffle
from ..kernel.codes import DRAW, SEATS, TILES
from ..kernel.compiling import entry, jitted
from ..kernel.effects import clear_board
from ..kernel.layout import Array, array, blank, nested
from ..kernel.legal import list_plays, move_without_a_tile
from ..kernel.round import final_score, give, make_move
from ..kernel.state import State, copy_position
from .plans import CAREFUL, HASTY, next_planned_play
from .yardsticks import planners_play

# Choices in a hundred that are made at random. Without them, a hand is credited with the one exact line that
# `planner` would find, and luck comes out far too large.
_WHIMS = 35
_LONGEST_ROUND = 2 * TILES * (2 * SEATS + 1)
_WORK_OF_A_ROLLOUT = 3500  # One with outsize hands counts as several.
_WORK_OF_A_MOVE = 6


class OpenHands:
    root: State = nested(State)  # Given as the round began, but for the tiles in the hands.
    scratch: State = nested(State)
    dealt: Array = array("i8", TILES)  # Each seat's in turn.
    history_size: int
    history: Array = array("i8", _LONGEST_ROUND)
    draws_first: bool
    seed: int
    rollouts: int

    played_out: int
    points: Array = array("i8", SEATS)  # Summed over the rollouts.


def new_open_hands() -> OpenHands:
    return blank(OpenHands)


@entry
def run_open_hands(o: OpenHands) -> None:
    root, s, given = o.root, o.scratch, 0
    clear_board(root, root.engine, root.starter)
    for seat in range(root.players):
        for _ in range(root.hand_sizes[seat]):
            give(root, seat, o.dealt[given])
            given += 1
    for index in range(o.history_size):
        make_move(root, o.history[index])
    root.plan_effort = CAREFUL
    for seat in range(root.players):
        next_planned_play(root, seat)  # Once for all the shuffles.
    root.plan_effort = HASTY

    reseed(root, o.seed, 0)
    reseed(s, o.seed, 1)
    spent = 0
    while spent < o.rollouts:
        shuffle(root, root.boneyard, root.boneyard_size)
        copy_position(s, root)
        s.work, must_draw = 0, o.draws_first
        while not s.is_over:
            make_move(s, DRAW if must_draw else _likely_move(s))
            s.work += _WORK_OF_A_MOVE
            must_draw = False
        for seat in range(s.players):
            o.points[seat] += final_score(s, seat)
        o.played_out += 1
        spent += max(1, s.work // _WORK_OF_A_ROLLOUT)


@jitted
def _likely_move(s: State) -> int:
    plays = list_plays(s)
    if plays < 2:
        return int(s.moves[0]) if plays else move_without_a_tile(s, plays)
    return int(s.moves[below(s, plays)]) if below(s, 100) < _WHIMS else planners_play(s, plays)
