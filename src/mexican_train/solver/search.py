"""Branch and bound. Mending parity gives a bound, and each piece that it leaves is a real train."""

from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from .graph import Links, members, odd_numbers, pieces, reach, toggle, walk
from .parity import FRAIL, Puzzle, mend_parity


class Branch(NamedTuple):
    """The trains that use only `links`, within the connected `numbers`, and use all of `forced`."""

    numbers: int
    links: Links
    forced: Links


class Search:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.worth = 0
        self.train: list[int] = []  # The numbers along the best train so far.
        self._queue: list[tuple[int, int, Branch]] = []
        self._order = count(step=-1)  # Of equal bounds the newest first, which is the nearest to a train.

    def run(self, numbers: int, links: Links) -> list[int]:
        if self.puzzle.start is None:
            # A lone double can lie where the bound has written it off.
            for number in sorted(members(self.puzzle.doubles), key=self.puzzle.double.__getitem__)[-1:]:
                self._consider([0] * len(links), 1 << number)
        self._add(numbers, links, [0] * len(links), self._worth_of(links, numbers))
        while self._queue and -self._queue[0][0] > self.worth:
            self._explore(heappop(self._queue)[2])
        return self.train

    def _add(self, numbers: int, links: Links, forced: Links, bound: int) -> None:
        start = self.puzzle.start
        needed = 0
        for kept in forced:
            needed |= kept
        for piece in pieces(links, numbers) if start is None else [reach(links, start)]:
            if not needed & ~piece:
                most = min(bound, self._worth_of(links, piece))
                heappush(self._queue, (-most, next(self._order), Branch(piece, links, forced)))

    def _explore(self, branch: Branch) -> None:
        numbers, links, forced = branch
        whole = self._worth_of(links, numbers)
        mended = mend_parity(self.puzzle, numbers, links, forced, whole - self.worth)
        if mended is None:
            return
        bound, kept = whole - mended.loss, mended.kept
        parts = sorted(pieces(kept, numbers), key=lambda piece: -self._worth_of(kept, piece))
        start = self.puzzle.start
        main = parts[0] if start is None else reach(kept, start)
        self._consider(kept, main)
        if bound > self.worth:
            self._split(branch, self._border(links, kept, main, parts), bound)

    def _border(self, links: Links, kept: Links, main: int, parts: list[int]) -> list[tuple[int, int]]:
        """Dropped tiles, one of which is needed to win back what the bound counts and the train lacks."""
        _, _, doubles, start, final_double = self.puzzle
        stranded = [piece for piece in parts if piece != main and self._worth_of(kept, piece)]
        # The bound has mostly paid for frail doubles already, so those come last.
        unpaid = [p for p in stranded if p.bit_count() > 1 or links[p.bit_length() - 1].bit_count() > FRAIL]
        if unpaid:
            return min((cut for piece in unpaid for cut in _cuts(links, main, piece)), key=len)
        for end in () if final_double else members(main & doubles):
            is_last = not kept[end] or (kept[end].bit_count() == 1 and end != start)
            if is_last and (border := _tiles(links, 1 << end, ~kept[end])):
                return border
        return min(_cuts(links, main, stranded[0]), key=len) if stranded else []

    def _split(self, branch: Branch, border: list[tuple[int, int]], bound: int) -> None:
        """One branch for each tile being the first of the border that is used, and one for none."""
        links = branch.links
        for tile in border:
            forced = branch.forced.copy()
            toggle(forced, *tile)
            self._add(branch.numbers, links, forced, bound)
            links = links.copy()
            toggle(links, *tile)
        if border:
            self._add(branch.numbers, links, branch.forced, bound)

    def _consider(self, kept: Links, piece: int) -> None:
        if self._worth_of(kept, piece) <= self.worth:
            return
        half, double, doubles, start, final_double = self.puzzle
        for first in first_numbers(kept, piece, start):
            train = walk(kept, doubles, first)
            if not final_double and len(train) > 1 and train[-1] == train[-2]:
                train.pop()
            worth = sum([double[a] if a == b else half[a] + half[b] for a, b in pairwise(train)])
            if worth > self.worth:
                self.worth, self.train = worth, train

    def _worth_of(self, links: Links, numbers: int) -> int:
        half, double, doubles, _, _ = self.puzzle
        return sum(
            [half[n] * links[n].bit_count() + double[n] * (doubles >> n & 1) for n in members(numbers)]
        )


def first_numbers(links: Links, piece: int, start: int | None) -> list[int]:
    """Where a train of the whole piece may begin, highest first."""
    if start is not None:
        return [start]
    return odd_numbers(links, piece)[::-1] or [piece.bit_length() - 1]


def _cuts(links: Links, one: int, other: int) -> list[list[tuple[int, int]]]:
    """Two sets of tiles, each of which every way between these pieces must cross: one beside each."""
    return [
        _tiles(links, near, reach(links, far.bit_length() - 1, avoiding=near))
        for near, far in ((other, one), (one, other))
    ]


def _tiles(links: Links, inside: int, outside: int) -> list[tuple[int, int]]:
    return [(one, other) for one in members(inside) for other in members(links[one] & outside)]
