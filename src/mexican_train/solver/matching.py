"""The cheapest way to pair off up to twenty things."""

from heapq import heappop, heappush

from .graph import members

NEVER = 1 << 40  # The cost of a pair that cannot be.


def cheapest_pairs(costs: list[list[int]], limit: int) -> tuple[int, list[tuple[int, int]]] | None:
    """The least total cost and its pairs, or None if that would be `limit` or more.

    Best-first search over subsets. Each thing first pays a share that it owes whoever its partner is, so
    that the search weighs only what is above those shares, and seldom strays.
    """
    shares = _shares(costs)
    extras = [
        [cost - share - other for cost, other in zip(row, shares, strict=True)]
        for row, share in zip(costs, shares, strict=True)
    ]
    everyone = (1 << len(costs)) - 1
    queue, cheapest, came_from = [(sum(shares), everyone)], {}, {}
    while queue:
        total, single = heappop(queue)
        if total >= limit:
            break
        if not single:
            return total, _pairs(came_from, everyone)
        if total > cheapest.get(single, total):
            continue
        first = single.bit_length() - 1
        others, row = single ^ 1 << first, extras[first]
        for second in members(others):
            cost, rest = total + row[second], others ^ 1 << second
            if cost < cheapest.get(rest, limit):
                cheapest[rest], came_from[rest] = cost, single
                heappush(queue, (cost, rest))
    return None


def _shares(costs: list[list[int]]) -> list[int]:
    shares = [0] * len(costs)
    for one, row in enumerate(costs):
        shares[one] = min([cost - share for cost, share in zip(row, shares, strict=True)])
    return shares


def _pairs(came_from: dict[int, int], everyone: int) -> list[tuple[int, int]]:
    pairs, single = [], 0
    while single != everyone:
        one, other = members(came_from[single] ^ single)
        pairs.append((one, other))
        single = came_from[single]
    return pairs
