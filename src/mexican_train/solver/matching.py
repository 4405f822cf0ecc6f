"""The cheapest way to pair things off, by Edmonds' blossom method.

A search over subsets is shorter, but twenty things can send it through ten thousand of them.

Each thing has a share, and no pair costs less than its two shares, so their sum is a floor. Only pairs that
cost exactly their shares are used. A tree of such pairs grows from something single, and shares shift until
it reaches another. A ring of odd length in the tree acts from then on as one thing, a blossom.
"""

from __future__ import annotations

from dataclasses import dataclass, field

NEVER = 1 << 40  # The cost of a pair that cannot be.

Pair = tuple[int, int]


@dataclass(eq=False, slots=True)
class _Blossom:
    things: list[int]
    ring: list[tuple[_Blossom, Pair]] = field(default_factory=list)  # Each part, and its tie to the next.
    share: int = 0  # Its own, on top of its parts'.
    pair: Pair | None = None  # One of its things, then that thing's partner outside.


def cheapest_pairs(costs: list[list[int]], limit: int) -> tuple[int, list[Pair]] | None:
    """The least total cost and its pairs, lower first, or None if that would be `limit` or more."""
    matching = _Matching(costs)
    for thing in range(len(costs)):
        while matching.floor < 2 * limit and matching.top[thing].pair is None:
            matching.grow_from(matching.top[thing])
    return (matching.floor // 2, matching.pairs()) if matching.floor < 2 * limit else None


class _Matching:
    def __init__(self, costs: list[list[int]]) -> None:
        self.costs = [[2 * cost for cost in row] for row in costs]  # Doubled, so that halves are whole.
        self.shares = [0] * len(costs)
        for thing, row in enumerate(self.costs):
            self.shares[thing] = min([cost - share for cost, share in zip(row, self.shares, strict=True)])
        self.floor = sum(self.shares)
        self.top = [_Blossom([thing]) for thing in range(len(costs))]  # The largest blossom around each.

    def grow_from(self, root: _Blossom) -> None:
        """Until the root is paired, or a blossom has had to be opened and the tree must be grown anew."""
        outer, inner = [root], dict[_Blossom, Pair]()  # Each inner blossom has its tie toward the root.
        while True:
            step, (near, far) = self._nearest(outer, inner)
            spent = min((blossom for blossom in inner if blossom.ring), key=lambda b: b.share, default=None)
            if spent and spent.share < step:
                self._shift(outer, inner, spent.share)
                return self._open(spent)
            self._shift(outer, inner, step)
            reached = self.top[far]
            if reached in outer:
                self._close_ring(near, far, outer, inner)
            elif reached.pair:
                inner[reached] = far, near
                outer.append(self.top[reached.pair[1]])
            else:
                for _, tie in self._way_to_root(near, inner)[1::2]:
                    self._pair(*tie)
                return self._pair(near, far)

    def pairs(self) -> list[Pair]:
        for thing in range(len(self.top)):
            while self.top[thing].ring:
                self._open(self.top[thing])
        return [blossom.pair for blossom in self.top if blossom.pair and blossom.pair[0] < blossom.pair[1]]

    def _nearest(self, outer: list[_Blossom], inner: dict[_Blossom, Pair]) -> tuple[int, Pair]:
        """How far the outer shares can rise before another pair can be used, and that pair."""
        least, nearest, shares = 8 * NEVER, (0, 0), self.shares
        targets = [(far, top, top in outer) for far, top in enumerate(self.top) if top not in inner]
        for blossom in reversed(outer):
            for near in blossom.things:
                row, share = self.costs[near], shares[near]
                for far, top, rises_too in targets:
                    gap = (row[far] - share - shares[far]) >> rises_too
                    if gap <= least and top is not blossom:
                        if not gap and not top.pair:
                            return 0, (near, far)
                        least, nearest = gap, (near, far)
                if not least:
                    return 0, nearest
        return least, nearest

    def _shift(self, outer: list[_Blossom], inner: dict[_Blossom, Pair], step: int) -> None:
        if step:
            self.floor += step  # A tree has one outer blossom more than inner ones.
            for blossoms, change in ((outer, step), (inner, -step)):
                for blossom in blossoms:
                    blossom.share += change
                    for thing in blossom.things:
                        self.shares[thing] += change

    def _way_to_root(self, thing: int, inner: dict[_Blossom, Pair]) -> list[tuple[_Blossom, Pair]]:
        way, blossom = [], self.top[thing]
        while tie := inner.get(blossom, blossom.pair):
            way.append((blossom, tie))
            blossom = self.top[tie[1]]
        return way

    def _close_ring(self, near: int, far: int, outer: list[_Blossom], inner: dict[_Blossom, Pair]) -> None:
        down, up = self._way_to_root(near, inner), self._way_to_root(far, inner)
        while down and up and down[-1] == up[-1]:
            del down[-1], up[-1]
        ring = [(self.top[tie[1]], (tie[1], tie[0])) for _, tie in reversed(down)]
        ring += [(self.top[near], (near, far)), *up]
        blossom = _Blossom([thing for part, _ in ring for thing in part.things], ring, pair=ring[0][0].pair)
        for part, _ in ring:
            if inner.pop(part, None) is None:
                outer.remove(part)
        outer.append(blossom)
        for thing in blossom.things:
            self.top[thing] = blossom

    def _open(self, blossom: _Blossom) -> None:
        """One part keeps the blossom's partner, and the others pair off around the ring."""
        assert blossom.pair
        for part, _ in blossom.ring:
            for thing in part.things:
                self.top[thing] = part
        base = self.top[blossom.pair[0]]
        base.pair = blossom.pair
        at = [part for part, _ in blossom.ring].index(base)
        for _, tie in (blossom.ring[at:] + blossom.ring[:at])[1::2]:
            self._pair(*tie)

    def _pair(self, one: int, other: int) -> None:
        self.top[one].pair, self.top[other].pair = (one, other), (other, one)
