"""The kernel's speed, for bots that others write: `weigh` and `play_out`."""

from collections.abc import Iterable
from operator import index
from random import SystemRandom
from typing import Any

from ..rules import IllegalMoveError, Move, View
from ..rules.errors import quoted
from .bot import choices, refusal_of
from .expert import DEFAULT_ROLLOUTS, Expert, Option

MOST_DEALS = 10**7  # Their scores take 80 MB for each seat.


def weigh(view: View, rollouts: int = DEFAULT_ROLLOUTS, seed: int | None = None) -> list[Option]:
    """The seat's options as the expert sees them, best first."""
    _check(view)
    return Expert(seed, rollouts).weigh(view)


def play_out(view: View, moves: Iterable[Move | str], deals: int = 1000, seed: int | None = None) -> Any:
    """The round's scores if the seat makes those moves, and `planner` then plays every seat.

    It is a numpy array, with a row for each imagined deal and a column for each seat. The same view and seed
    give the same deals whatever the moves, so that choices compare.
    """
    _check(view)
    if not 0 < index(deals) <= MOST_DEALS:
        raise ValueError(f"deals must be a whole number from 1 to {MOST_DEALS}, not {quoted(deals)}.")
    parsed = [Move.parse(moves)] if isinstance(moves, Move | str) else list(map(Move.parse, moves))
    if parsed and (reason := refusal_of(view, parsed)):
        raise IllegalMoveError(reason)

    from ..search.trials import scores_after

    return scores_after(view, parsed, deals, SystemRandom().getrandbits(64) if seed is None else seed)


def _check(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError(f"Give a View, such as round.view(round.turn), and not a {type(view).__name__}.")
    choices(view)
