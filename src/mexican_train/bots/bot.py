"""What every bot is, and what it may choose from."""

from typing import Protocol

from ..rules import IllegalMoveError, Move, View


class Bot(Protocol):
    """A class built as `Class(seed=n)`."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""
        ...


def choices(view: View) -> list[Move]:
    """The legal moves, of which there is at least one."""
    if moves := view.legal_moves():
        return moves
    raise IllegalMoveError(view.refusal())
