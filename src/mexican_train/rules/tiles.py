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
    notation: str = field(init=False)  # As in "12-5". Every state of a table spells out a hundred tiles.

    def __post_init__(self) -> None:
        object.__setattr__(self, "notation", f"{self.near}-{self.far}")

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
    def high(self) -> int:
        return self.near if self.near > self.far else self.far

    @property
    def low(self) -> int:
        return min(self.near, self.far)

    @property
    def pips(self) -> int:
        return self.near + self.far

    @property
    def is_double(self) -> bool:
        return self.near == self.far

    def has(self, number: int) -> bool:
        return number == self.near or number == self.far

    def joining(self, number: int) -> Tile:
        """This tile, turned so that `number` is its near half."""
        return self if self.near == number else _TILES[self.far][self.near]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tile):
            return NotImplemented
        if self.near == other.near:
            return self.far == other.far
        return self.near == other.far and self.far == other.near

    def __hash__(self) -> int:
        return 1 << self.near | 1 << self.far

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"Tile({self.near}, {self.far})"


# Shared, so that thousands of tables do not each hold a set of their own.
_TILES = [[Tile(near, far) for far in range(LARGEST_SET + 1)] for near in range(LARGEST_SET + 1)]
_BY_NAME = {str(tile): tile for row in _TILES for tile in row}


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
