"""The cheapest tiles to drop so that only a train's two ends are odd: a minimum T-join.

A tile is worth the sum of its halves, so a path of dropped tiles costs one half at each of its ends, and
two at each number on the way. The odd numbers are paired off by such paths, and a free end of the train
pairs with one of them too.

A path that runs through the number of a frail double strands it. Charging for that here spares the search
most of its branching.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from .graph import Links, members, toggle
from .matching import NEVER, cheapest_pairs

FRAIL = 3  # A double is frail if no more other tiles than this have its number.


class Puzzle(NamedTuple):
    half: Sequence[int]  # What half a tile is worth, for each number.
    double: Sequence[int]  # What its double is worth, which a house rule can make more than two halves.
    doubles: int
    start: int | None
    final_double: bool


class Mended(NamedTuple):
    loss: int  # No train loses less.
    kept: Links


class _Paths(NamedTuple):
    tolls: list[int]  # To each number: what the numbers on the way cost.
    came_from: list[int]


def mend_parity(puzzle: Puzzle, numbers: int, links: Links, forced: Links, limit: int) -> Mended | None:
    """What is left of a connected piece, with `forced` kept. None if it must lose `limit` or more."""
    half, double, doubles, start, final_double = puzzle
    odd = [n for n in members(numbers) if (links[n].bit_count() + (n == start)) & 1]
    if len(odd) <= (2 if start is None else 1) and final_double:
        return Mended(0, links)

    through, lone = [2 * worth for worth in half], [0] * len(links)
    for number in members(doubles & numbers):
        if number != start and links[number].bit_count() <= FRAIL:
            through[number] += 0 if forced[number] else double[number]
            lone[number] = double[number] if links[number].bit_count() == 1 else 0
    droppable = [linked & ~kept for linked, kept in zip(links, forced, strict=True)]
    paths = [_cheapest_paths(droppable, through, number) for number in odd]

    # Every odd number pays for the end of a path, and gets that back if it is an end of the train instead.
    dues = sum([half[number] + lone[number] for number in odd])
    as_end = [-half[number] - lone[number] for number in odd]
    ends = [as_end if final_double else [-half[number] for number in odd]]
    if start is None:
        ends.append(as_end)
    free = len(ends)
    costs = [[0] * free + end for end in ends]
    costs += [[end[at] for end in ends] + [path.tolls[n] for n in odd] for at, path in enumerate(paths)]
    for at, row in enumerate(costs):
        row[at] = NEVER
    found = cheapest_pairs(costs, limit - dues)
    if found is None:
        return None

    cost, pairs = found
    kept = links.copy()
    for one, other in pairs:
        if one >= free:
            number, came_from = odd[one - free], paths[other - free].came_from
            while number != odd[other - free]:
                toggle(kept, number, came_from[number])
                number = came_from[number]
    return Mended(dues + cost, kept)


def _cheapest_paths(links: Links, through: list[int], origin: int) -> _Paths:
    # Dijkstra's method. Costs are on the numbers, so the first path to reach one is the cheapest.
    tolls, came_from = [NEVER] * len(links), [origin] * len(links)
    queue, reached = [(0, origin)], 1 << origin
    while queue:
        toll, number = heappop(queue)
        if fresh := links[number] & ~reached:
            reached |= fresh
            for beside in members(fresh):
                tolls[beside], came_from[beside] = toll, number
                heappush(queue, (toll + through[beside], beside))
    return _Paths(tolls, came_from)
