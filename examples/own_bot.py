"""A bot of your own: a class built as `Class(seed=n)`, with `choose(view)`.

Enter it in the arena as module:Class, from the folder that holds this file:

    mexican-train simulate --bots own_bot:Shedder,planner,planner,planner --games 200
"""

from random import Random

from mexican_train import Move, View, best_train


class Shedder:
    """Keeps a run for its own train, sheds the rest elsewhere, and dumps weight late in a round."""

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(seed)

    def choose(self, view: View) -> Move:
        own = view.trains[view.turn]
        run = max((best_train(view.hand, start=end) for end in own.ends), key=lambda train: train.pips)
        is_late = any(size <= 1 for seat, size in enumerate(view.hand_sizes) if seat != view.turn)

        def merit(move: Move) -> float:
            if move.tile is None:
                return -1  # A pass, which is the last resort.
            if is_late:
                return move.tile.pips
            if move.train == view.turn and run and move.tile == run[0]:
                return 300 if own.has_marker else 100
            if move.train != view.turn and move.tile not in run:
                return 200 + move.tile.pips
            return move.tile.pips

        return max(view.legal_moves(), key=lambda move: merit(move) + self.random.random())
