"""How the expert chooses at a glance: its own plays in a rollout, and the chains that are worth weighing."""

from typing import Any

from ..kernel.compiling import jitted
from ..kernel.layout import nested
from ..kernel.legal import list_plays, move_without_a_tile
from ..kernel.state import State
from .network import Network, judge
from .traits import TRAITS, describe_chain, describe_play
from .yardsticks import planners_play

_WORK_OF_A_GLANCE = 12


class Instinct:
    for_plays: Network = nested(Network)
    for_chains: Network = nested(Network)
    traits: Any = TRAITS  # Of the choice last looked at.


@jitted
def instinctive_move(s: State, instinct: Instinct) -> int:
    plays = list_plays(s)
    if plays < 2:
        return int(s.moves[0]) if plays else move_without_a_tile(s, plays)
    if s.is_opening and s.rules.opening_chain:
        return planners_play(s, plays)
    s.work += plays * (_WORK_OF_A_GLANCE + s.players)
    best, best_worth = 0, -1e9
    for index in range(plays):
        worth = worth_of_play(s, instinct, s.moves[index])
        if worth > best_worth:
            best, best_worth = s.moves[index], worth
    return best


@jitted
def worth_of_play(s: State, instinct: Instinct, play: int) -> float:
    """In points. It means something only beside the worth of another play in the same position."""
    describe_play(s, instinct.traits, play)
    return judge(instinct.for_plays, instinct.traits)


@jitted
def worth_of_chain(s: State, instinct: Instinct, seat: int) -> float:
    """The same for the chain that the seat has just laid."""
    describe_chain(s, instinct.traits, seat)
    return judge(instinct.for_chains, instinct.traits)
