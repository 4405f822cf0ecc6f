"""`greedy`: the heaviest tile. A yardstick, so its strategy never changes."""

from collections.abc import Iterable

from ..rules import MEXICAN, Move, View
from .bot import choices


class Greedy:
    def __init__(self, seed: int | None = None) -> None:
        """It takes a seed as every bot does, and leaves nothing to chance."""

    def choose(self, view: View) -> Move:
        moves = choices(view)
        return moves[0] if len(moves) == 1 else heaviest(moves, view.turn) or moves[0]


def heaviest(moves: Iterable[Move], seat: int) -> Move | None:
    """Most pips, then the higher number; on its own train, then the Mexican, then the lowest seat's."""

    def weight(play: Move) -> tuple[int, ...]:
        tile, train = play.tile, play.train
        assert tile is not None and train is not None
        # The last settles a tile that fits a branched train both ways round.
        return tile.pips, tile.high, train == seat, train == MEXICAN, -train, tile.near

    return max([move for move in moves if move.tile is not None], key=weight, default=None)
