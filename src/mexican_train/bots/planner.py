"""`planner`: keeps its best train for itself. A yardstick, so its strategy never changes."""

from collections.abc import Sequence

from ..rules import Move, Tile, View
from ..solver import best_train
from .bot import choices
from .greedy import heaviest


class Planner:
    def __init__(self, seed: int | None = None) -> None:
        """It takes a seed as every bot does, and leaves nothing to chance."""

    def choose(self, view: View) -> Move:
        moves = choices(view)
        plays = [move for move in moves if move.tile is not None]
        if len(plays) < 2:
            return (plays or moves)[0]
        return play_by_plan(view, plays, planned_train(view))


def planned_train(view: View) -> Sequence[Tile]:
    """The most-pips train from its own end, or from the best of them."""
    trains = (best_train(view.hand, start=end) for end in sorted(view.trains[view.turn].ends, reverse=True))
    return max(trains, key=lambda train: (sum(tile.pips for tile in train), len(train)))


def play_by_plan(view: View, plays: Sequence[Move], plan: Sequence[Tile]) -> Move:
    seat = view.turn
    next_tile = Move.play(plan[0], seat) if plan else None
    by_plan = next_tile if next_tile in plays else None
    if by_plan and view.trains[seat].has_marker:
        return by_plan
    spare = heaviest((play for play in plays if play.train != seat and play.tile not in plan), seat)
    return spare or by_plan or heaviest(plays, seat) or plays[0]
