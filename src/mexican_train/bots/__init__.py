"""The bots. Each is handed a `View`, and nothing else."""

from collections.abc import Callable

from ..rules.errors import quoted
from ..words import any_of
from .bot import Bot
from .expert import Expert
from .greedy import Greedy
from .planner import Planner
from .random import RandomBot

__all__ = ["NAMES", "Bot", "make"]

_BOTS: dict[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "greedy": Greedy,
    "planner": Planner,
    "expert": Expert,
}
NAMES = tuple(_BOTS)  # Weakest first.


def make(name: str, seed: int | None = None) -> Bot:
    """The bot of that name. With a seed, it makes the same choices every time."""
    if name not in NAMES:
        raise ValueError(f"There is no bot {quoted(name)}: choose {any_of(NAMES)}.")
    return _BOTS[name](seed)
