"""`random`: any legal move."""

from random import Random

from ..rules import Move, View
from .bot import choices


class RandomBot:
    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> Move:
        return self._rng.choice(choices(view))
