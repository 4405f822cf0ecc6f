"""A bot that searches: it plays each of its choices out on the same imagined deals, and takes the best.

Compare it with `planner`, from the folder that holds this file:

    mexican-train compare searching_bot:Searcher planner
"""

from random import Random

from mexican_train import Move, View, play_out

DEALS = 300


class Searcher:
    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(seed)

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        seed = self.random.getrandbits(32)  # One seed for every move, so that luck does not choose.

        def lead(move: Move) -> float:
            """The points by which this seat can expect to beat its rivals' average."""
            scores = play_out(view, [move], deals=DEALS, seed=seed).mean(axis=0)
            own = scores[view.turn]
            return float((scores.sum() - own) / (len(scores) - 1) - own)

        return max(moves, key=lead)
