"""Tiles, and the sets that they come in."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache

from ..words import Message, msg
from .errors import RulesError, quoted

SMALLEST_SET = 6
LARGEST_SET = 18


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Tile:
    """A domino. It remembers which way round it lies, but 12-5 and 5-12 are the same tile."""

    near: int
    far: int
    # These are asked for many times in every move.
    notation: str = field(init=False)  # As in "12-5".
    numbers: frozenset[int] = field(init=False)
    high: int = field(init=False)
    pips: int = field(init=False)
    is_double: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "notation", f"{self.near}-{self.far}")
        object.__setattr__(self, "numbers", frozenset((self.near, self.far)))
        object.__setattr__(self, "high", max(self.near, self.far))
        object.__setattr__(self, "pips", self.near + self.far)
        object.__setattr__(self, "is_double", self.near == self.far)

    @staticmethod
    def parse(tile: Tile | str) -> Tile:
        """The tile written as "12-5"."""
        if isinstance(tile, Tile):
            return tile
        if isinstance(tile, str) and (found := _BY_NAME.get(tile.strip())):
            return found
        raise RulesError(
            msg(
                "{text} is not a tile: write two numbers up to {most}, as in 12-5.",
                text=quoted(tile),
                most=LARGEST_SET,
            )
        )

    @property
    def low(self) -> int:
        return min(self.near, self.far)

    def has(self, number: int) -> bool:
        return number in self.numbers

    def joining(self, number: int) -> Tile:
        """This tile, turned so that `number` is its near half."""
        return self if self.near == number else _TILES[self.far][self.near]

    def __eq__(self, other: object) -> bool:
        return self.numbers == other.numbers if isinstance(other, Tile) else NotImplemented

    def __hash__(self) -> int:
        return 1 << self.near | 1 << self.far

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"Tile({self.near}, {self.far})"


# Shared, so that thousands of tables do not each hold a set of their own.
_TILES = [[Tile(near, far) for far in range(LARGEST_SET + 1)] for near in range(LARGEST_SET + 1)]
_BY_NAME = {str(tile): tile for row in _TILES for tile in row}


def tile_of(near: int, far: int) -> Tile:
    return _TILES[near][far]


@cache
def tile_set(highest: int) -> tuple[Tile, ...]:
    """Every tile of a set, higher number first: 0-0, 1-0, 1-1, 2-0..."""
    return tuple(_TILES[high][low] for high in range(highest + 1) for low in range(high + 1))


def set_size(highest: int) -> int:
    return (highest + 1) * (highest + 2) // 2


def a_number(number: int) -> Message:
    """Half of a tile, as players say it."""
    if number == 0:
        # Translators: half of a tile with no pips, as in "Your train needs a blank."
        return msg("a blank")
    # Translators: half of a tile, as in "Your train needs a 5." English writes "an" before 8, 11 and 18.
    return msg("an {number}", number=number) if number in (8, 11, 18) else msg("a {number}", number=number)
