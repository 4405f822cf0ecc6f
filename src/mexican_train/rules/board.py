"""The board: all that everyone at the table can see, and nothing else."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from .moves import MEXICAN
from .settings import Rules
from .switches import ChickenFoot, Opening
from .trains import Train

TOES = 3


class OpenDouble(NamedTuple):
    train: int
    number: int
    at: int  # Its position in the train.
    needs: int  # Tiles still to be played on it.


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    number: int = 0  # Turns before it in this round.
    is_opening: bool = False
    is_owed: bool = True
    has_drawn: bool = False  # For the play now owed. The drawn tile is the last in the hand.
    bound_to: int | None = None  # The number of the double that binds the turn, or whose foot it has begun.
    just_played: int | None = None  # The number of the last tile played, if that was a double.


@dataclass(frozen=True, slots=True)
class Board:
    rules: Rules
    engine: int
    trains: tuple[Train, ...]  # One a seat, then the Mexican train.
    open_doubles: tuple[OpenDouble, ...]  # Oldest first.
    unplayed: tuple[int, ...]  # For each number, how many tiles with it are not on the table.
    hand_sizes: tuple[int, ...]
    boneyard_size: int
    turn: Turn
    is_over: bool = False

    @staticmethod
    def opening(
        rules: Rules, engine: int, starter: int, hand_sizes: tuple[int, ...], boneyard_size: int
    ) -> Board:
        return Board(
            rules,
            engine,
            trains=(Train.empty(engine),) * (rules.players + 1),
            open_doubles=(),
            unplayed=tuple(rules.highest + (number != engine) for number in range(rules.highest + 1)),
            hand_sizes=hand_sizes,
            boneyard_size=boneyard_size,
            turn=Turn(starter, is_opening=rules.opening is not Opening.FREE),
        )

    @property
    def own_train(self) -> Train:
        return self.trains[self.turn.seat]

    @property
    def mexican(self) -> Train:
        return self.trains[MEXICAN]

    @property
    def feet_are_laid_together(self) -> bool:
        # With nothing left to draw, a foot that no one hand holds could never be answered.
        return self.rules.chicken_foot is ChickenFoot.TOGETHER and self.boneyard_size > 0

    def open_double(self, number: int | None) -> OpenDouble | None:
        for double in self.open_doubles:
            if double.number == number:
                return double
        return None

    def open_double_on(self, train: int, number: int) -> OpenDouble | None:
        double = self.open_double(number)
        return double if double and double.train == train else None
