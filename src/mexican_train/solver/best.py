"""`best_train`, and the train that it returns."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from ..rules.errors import RulesError, quoted
from ..rules.notebook import Pictured
from ..rules.scoring import tile_score
from ..rules.settings import Rules
from ..rules.tiles import LARGEST_SET, Tile
from ..words import msg
from .graph import Links, odd_numbers, reach, toggle, walk
from .parity import Puzzle
from .search import Search, first_numbers

Goal = Literal["pips", "tiles"]

# What half a tile is worth. One step of the goal outweighs all that a whole set has of the other.
_HALVES = {
    "pips": [number * 512 + 1 for number in range(LARGEST_SET + 1)],
    "tiles": [2048 + number for number in range(LARGEST_SET + 1)],
}


class BestTrain(tuple[Tile, ...], Pictured):
    """Tiles in the order of play, each with its joining number first."""

    __slots__ = ()

    @property
    def pips(self) -> int:
        return sum(tile.pips for tile in self)

    def __repr__(self) -> str:
        return f"<Train {' '.join(map(str, self)) or 'empty'}, {self.pips} pips>"


def best_train(
    hand: Iterable[Tile | str],
    start: int | None = None,
    goal: Goal = "pips",
    final_double: bool = True,
    *,
    rules: Rules | None = None,
) -> BestTrain:
    """The train from `start`, or from any number, with the most pips or the most tiles.

    The other goal breaks ties, and the order of the hand makes no difference. Without `final_double`,
    the train ends on a double only if it uses the whole hand. With `rules`, a tile's pips are what it
    would cost under them.
    """
    if goal not in ("pips", "tiles"):
        raise RulesError(f'The goal is "pips" or "tiles", not {quoted(goal)}.')
    if start is not None and start not in range(LARGEST_SET + 1):
        raise RulesError(f"A train starts from a number from 0 to {LARGEST_SET}, not {quoted(start)}.")
    start = None if start is None else int(start)
    numbers, links, doubles = _graph(hand)
    if not numbers or (start is not None and not numbers >> start & 1):
        return BestTrain()
    train = _going_out(numbers, links, doubles, start)
    if not train:
        puzzle = Puzzle(
            _HALVES[goal][: len(links)], _double_worths(goal, rules), doubles, start, final_double
        )
        train = Search(puzzle).run(numbers, links)
    return BestTrain([Tile(near, far) for near, far in pairwise(train)])


@lru_cache(maxsize=16)
def _double_worths(goal: Goal, rules: Rules | None) -> list[int]:
    half = _HALVES[goal]
    a_pip = half[1] - half[0]
    return [2 * half[0] + a_pip * cost([Tile(number, number)], rules) for number in range(len(half))]


def cost(tiles: Iterable[Tile], rules: Rules | None) -> int:
    return sum(tile_score(tile, rules) if rules else tile.pips for tile in tiles)


def _graph(hand: Iterable[Tile | str]) -> tuple[int, Links, int]:
    if isinstance(hand, str):
        raise RulesError('A hand is a list of tiles, as in ["12-5", "5-3"], not one string.')
    numbers, links, doubles = 0, [0] * (LARGEST_SET + 1), 0
    for tile in map(Tile.parse, hand):
        near, far = tile.near, tile.far
        if not (0 <= near <= LARGEST_SET and 0 <= far <= LARGEST_SET):
            reason = msg(
                "{tile} is in no set: numbers go from 0 to {highest}.", tile=str(tile), highest=LARGEST_SET
            )
            raise RulesError(reason)
        if (doubles if near == far else links[near]) >> far & 1:
            raise RulesError(msg("{tile} is there twice.", tile=str(Tile(tile.high, tile.low))))
        numbers |= 1 << near | 1 << far
        if near == far:
            doubles |= 1 << near
        else:
            toggle(links, near, far)
    return numbers, links[: numbers.bit_length()], doubles


def _going_out(numbers: int, links: Links, doubles: int, start: int | None) -> list[int] | None:
    """The train of the whole hand, if there is one. It ends on a double only if it must."""
    odd = odd_numbers(links, numbers)
    if len(odd) > 2 or (odd and start not in (None, *odd)):
        return None
    if reach(links, numbers.bit_length() - 1) != numbers:
        return None
    trains = [walk(links, doubles, first) for first in first_numbers(links, numbers, start)]
    return min(trains, key=lambda train: train[-1] == train[-2])
