"""Moves and their notation: `draw`, `pass`, `12-5@0`, `12-5@M`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from ..words import msg
from .errors import IllegalMoveError, RulesError, quoted
from .tiles import Tile

MOST_PLAYERS = 14
MEXICAN = -1  # The Mexican train comes last, so `trains[MEXICAN]` finds it.


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Move:
    """A play of `tile` on `train` (a seat, or -1 for the Mexican train), or a draw or a pass."""

    notation: str
    tile: Tile | None = None
    train: int | None = None

    @staticmethod
    def play(tile: Tile, train: int) -> Move:
        """The play that joins the tile's near half to a train."""
        return play_of(tile.near, tile.far, train)

    @staticmethod
    def parse(move: Move | str) -> Move:
        if isinstance(move, Move):
            return move
        text = move.strip().lower() if isinstance(move, str) else ""
        if text in _WORDS:
            return _WORDS[text]
        tile, _, train = text.partition("@")
        try:
            return Move.play(Tile.parse(tile), parse_train(train))
        except RulesError:
            raise IllegalMoveError(
                msg(
                    "{text} is not a move: write draw, pass, or a play such as 12-5@0 or 12-5@M.",
                    text=quoted(move),
                )
            ) from None

    def __eq__(self, other: object) -> bool:
        return self.notation == other.notation if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.notation)

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"<Move {self.notation}>"


DRAW = Move("draw")
PASS = Move("pass")
_WORDS = {"draw": DRAW, "pass": PASS}
_TRAINS = {"M": MEXICAN} | {str(seat): seat for seat in range(MOST_PLAYERS)}


def train_label(train: int) -> str:
    return "M" if train == MEXICAN else str(train)


def parse_train(label: str) -> int:
    try:
        return _TRAINS[label.strip().upper()]
    except KeyError:
        raise RulesError(
            msg("{text} is not a train: write a seat's number, or M.", text=quoted(label))
        ) from None


@cache
def play_of(near: int, far: int, train: int) -> Move:
    return Move(f"{near}-{far}@{train_label(train)}", Tile(near, far), train)
