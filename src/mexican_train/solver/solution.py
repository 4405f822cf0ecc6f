"""A solved hand, as the `solve` command and the best-train page both show it."""

from collections.abc import Sequence
from typing import TypedDict, get_args

from ..rules import Tile
from ..rules.words import a_number
from .best import Goal, best_train


class Solution(TypedDict):
    train: list[str]
    tiles: int
    pips: int
    left: list[str]


def solutions(hand: Sequence[Tile], start: int | None, final_double: bool) -> dict[Goal, Solution]:
    """The best train for each goal."""
    found: dict[Goal, Solution] = {}
    for goal in get_args(Goal):
        train = best_train(hand, start, goal, final_double)
        used = set(train)
        left = [str(tile) for tile in hand if tile not in used]
        found[goal] = Solution(train=list(map(str, train)), tiles=len(train), pips=train.pips, left=left)
    return found


def goals_differ(found: dict[Goal, Solution]) -> bool:
    return found["pips"]["tiles"] != found["tiles"]["tiles"]


def pips_left(solution: Solution) -> int:
    return sum(Tile.parse(tile).pips for tile in solution["left"])


def why_no_train(hand: Sequence[Tile], start: int | None) -> str:
    if start is None or any(tile.has(start) for tile in hand):
        return "There is no train that does not end on a double."
    return f"There is no train: no tile has {a_number(start)}."
