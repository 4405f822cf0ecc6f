"""A hint: the expert's choice, and why."""

from typing import NamedTuple

from ..bots.bot import choices
from ..bots.expert import DEFAULT_ROLLOUTS, Expert
from ..rules import Move, View
from ..words import Message
from .reasons import reason
from .steps import is_chaining

_FEWEST_ROLLOUTS = 100
_SEED = 0  # Asking twice gives the same hint.


class Hint(NamedTuple):
    moves: tuple[Move, ...]  # One move, or an opening chain.
    message: Message  # Why. It speaks of these moves alone, and not of any that were lined up before.

    @property
    def reason(self) -> str:
        return str(self.message)


def hint(view: View, effort: float = 1.0) -> Hint:
    """For the seat on turn. `effort` is a share of the expert's usual thinking."""
    legal = choices(view)
    if len(legal) == 1 and not (legal[0].tile and is_chaining(view.board)):
        return Hint((legal[0],), reason(view, legal, others=()))
    expert = Expert(_SEED, max(_FEWEST_ROLLOUTS, round(DEFAULT_ROLLOUTS * effort)))
    best, *others = (option.moves for option in expert.weigh(view))
    return Hint(best, reason(view, best, others))
