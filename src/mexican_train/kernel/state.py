"""A round as one flat record. Tiles and moves are small numbers, and sets are bit masks.

Two habits in the kernel are for the compiler. `+ 0` widens a narrow field, so that the function it is passed
to is compiled only once, and a needless `& 31` proves that an index is not negative.
"""

from typing import Any

import numpy as np

from ..rules import Rules
from ..rules.switches import RANGES
from .bits import copy_bytes
from .codes import LONGEST_PLAN, NUMBERS, SEATS, TILES, TRAINS, flags
from .compiling import jitted
from .layout import Array, array, layout, nested

_FLAGS = {name: type(value) for name, value in flags(Rules.classic()).items()}


class Board:
    """All that everyone at the table can see."""

    rules: Any = nested(type("Flags", (), {"__annotations__": _FLAGS}))
    players: int
    highest: int
    engine: int
    boneyard_size: int
    hand_sizes: Array = array("i8", SEATS)
    unplayed: Array = array("i1", NUMBERS)
    is_over: bool
    someone_is_out: bool

    seat: int
    turn_number: int
    is_opening: bool
    is_owed: bool
    has_drawn: bool
    bound_to: int
    just_played: int

    started: int  # Trains.
    marked: int  # Trains.
    ends: Array = array("i8", TRAINS)  # Numbers.
    tips: Array = array("i1", TRAINS, NUMBERS)  # How often a train shows a number. Kept only with feet.

    # An open double goes by its number.
    double_count: int
    doubles: Array = array("i8", NUMBERS)  # Oldest first.
    doubles_on: Array = array("i4", TRAINS)
    double_train: Array = array("i8", NUMBERS)
    needs: Array = array("i1", NUMBERS)  # 0 unless it is open.
    toes: Array = array("i4", NUMBERS)  # The far numbers of its answers so far.


class Position(Board):
    """With the hidden tiles, and what each seat means to do with its own."""

    hands: Array = array("i4", SEATS, NUMBERS)  # For each number, the numbers that it shares a tile with.
    held: Array = array("i8", SEATS)  # The numbers in each hand.
    boneyard: Array = array("i2", TILES)  # Drawn from its back.
    drawn: int

    plan_ends: Array = array("i8", SEATS)  # The ends that a plan was made for; none if it is out of date.
    plan_sizes: Array = array("i8", SEATS)
    plans: Array = array("i1", SEATS, LONGEST_PLAN + 1)  # The numbers along it, last first.
    planned: Array = array("i4", SEATS, NUMBERS)  # Its tiles, as a hand.
    plan_effort: int

    lacks: Array = array("i8", SEATS)  # The numbers that a seat could not play on at its last two draws,
    last_lacked: Array = array("i8", SEATS)  # and at its last. Only the expert keeps these.


class State(Position):
    """With room to work in, which a copy leaves out."""

    chance: np.uint64
    starter: int
    engine_count: int
    engines: Array = array("i1", len(RANGES["rounds"]))  # Of a full game, in order.
    used_engines: int  # Numbers.
    work: int  # In steps of a plan's search. Unlike a clock, it repeats.
    moves: Array = array("i8", TRAINS * 2 * TILES)
    path: Array = array("i8", LONGEST_PLAN + 2)
    untried: Array = array("i8", LONGEST_PLAN + 2)
    unused: Array = array("i8", NUMBERS)
    next_draw: Array = array("i8", SEATS)
    stock: Array = array("i2", TILES)


_POSITION_BYTES = layout(Position).itemsize


@jitted
def copy_position(target: Position, source: Position) -> None:
    copy_bytes(target, source, _POSITION_BYTES)


@jitted
def parts(play: int) -> tuple[int, int, int]:
    """Its train, its joining number and its other number."""
    return play >> 10 & 15, play >> 5 & 31, play & 31
