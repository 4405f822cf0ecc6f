"""The cheapest tiles to drop so that only a train's two ends are odd: a minimum T-join.

A tile is worth the sum of its halves, so a path of dropped tiles costs one half at each of its ends, and
two at each number on the way. The odd numbers are paired off by such paths, and a free end of the train
pairs with one of them too.

A number on three tiles or fewer loses its double when a path runs through it. Charging that here is not
needed for a right answer, but spares the search most of its branching.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from .graph import Links, members, toggle
from .matching import NEVER, cheapest_pairs


class Puzzle(NamedTuple):
    half: Sequence[int]  # What half a tile is worth, for each number.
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
    half, start = puzzle.half, puzzle.start
    odd = [n for n in members(numbers) if (links[n].bit_count() + (n == start)) & 1]
    if len(odd) <= (2 if start is None else 1) and puzzle.final_double:
        return Mended(0, links.copy())

    frail = [0] * len(links)  # The worth of each double that a single path can cut off.
    for number in members(puzzle.doubles & numbers):
        if number != start and links[number].bit_count() <= 3:
            frail[number] = 2 * half[number]
    droppable = [linked & ~kept for linked, kept in zip(links, forced, strict=True)]
    through = [2 * worth + (0 if kept else double) for worth, double, kept in zip(half, frail, forced)]  # noqa: B905
    paths = [_cheapest_paths(droppable, through, number) for number in odd]
    dues = [half[n] + (frail[n] if links[n].bit_count() == 1 else 0) for n in odd]

    # For each free end of the train and each odd number: the cost of pairing them, and where that end is.
    forfeits = [[0] * len(links) if puzzle.final_double else frail]
    if start is None:
        forfeits.append([0] * len(links))
    ends = [
        [_free_end(half, links, frail, lost, *each) for each in zip(odd, dues, paths, strict=True)]
        for lost in forfeits
    ]

    free = len(ends)
    costs = [[0] * free + [cost for cost, _ in end] for end in ends]
    costs += [
        [end[at][0] for end in ends] + [path.tolls[number] for number in odd] for at, path in enumerate(paths)
    ]
    for at, row in enumerate(costs):
        row[at] = NEVER
    found = cheapest_pairs(costs, limit - sum(dues))
    if found is None:
        return None

    kept = links.copy()
    for one, other in found[1]:
        if other >= free:
            origin = other - free
            number = odd[one - free] if one >= free else ends[one][origin][1]
            while number != odd[origin]:
                toggle(kept, number, number := paths[origin].came_from[number])
    return Mended(found[0] + sum(dues), kept)


def _free_end(
    half: Sequence[int], links: Links, frail: list[int], lost: list[int], origin: int, due: int, paths: _Paths
) -> tuple[int, int]:
    """The train ends at the odd number itself, or some way off, if that saves a double."""
    best = (lost[origin] if links[origin].bit_count() == 1 else 0) - due, origin
    if any(frail):
        for number, toll in enumerate(paths.tolls):
            if toll + half[number] + lost[number] < best[0]:
                best = toll + half[number] + lost[number], number
    return best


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
