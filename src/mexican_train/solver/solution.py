"""A solved hand, as the `solve` command and the best-train page both show it."""

from collections.abc import Sequence
from typing import TypedDict, get_args

from ..rules import Rules, Tile
from ..rules.tiles import a_number
from ..words import Message, msg
from .best import Goal, best_train, cost


class Solution(TypedDict):
    train: list[str]
    tiles: int
    pips: int
    left: list[str]


def solutions(
    hand: Sequence[Tile], start: int | None, final_double: bool, rules: Rules | None = None
) -> dict[Goal, Solution]:
    """The best train for each goal. With `rules`, pips are counted as they score."""
    found: dict[Goal, Solution] = {}
    for goal in get_args(Goal):
        train = best_train(hand, start, goal, final_double, rules=rules)
        used = set(train)
        left = [str(tile) for tile in hand if tile not in used]
        found[goal] = Solution(
            train=list(map(str, train)), tiles=len(train), pips=cost(train, rules), left=left
        )
    return found


def goals_differ(found: dict[Goal, Solution]) -> bool:
    return found["pips"]["tiles"] != found["tiles"]["tiles"]


def pips_left(solution: Solution, rules: Rules | None = None) -> int:
    return cost(map(Tile.parse, solution["left"]), rules)


def why_no_train(hand: Sequence[Tile], start: int | None) -> Message:
    if start is None or any(tile.has(start) for tile in hand):
        return msg("There is no train that does not end on a double.")
    return msg("There is no train: no tile has {number}.", number=a_number(start))
