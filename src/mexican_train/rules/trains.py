"""One train: the tiles laid on it, and the ends that they leave."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from .frozen import maker
from .notebook import Pictured
from .tiles import Tile

ENGINE = -1  # Where a train's first tile joins.


class Laid(NamedTuple):
    """A tile on a train, near half first, and the position of the tile that it joins."""

    tile: Tile
    joins: int


class End(NamedTuple):
    """A number that a train shows, and the position of the tile that shows it."""

    number: int
    at: int


@dataclass(frozen=True, slots=True, repr=False)
class Train(Pictured):
    laid: tuple[Laid, ...]
    tips: tuple[End, ...]  # Oldest first.
    ends: tuple[int, ...]  # The distinct numbers of the tips: one, unless a chicken foot has branched it.
    has_marker: bool = False

    @staticmethod
    def empty(engine: int) -> Train:
        return Train((), (End(engine, ENGINE),), (engine,))

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(laid.tile for laid in self.laid)

    @property
    def is_started(self) -> bool:
        return bool(self.laid)

    def marked(self, has_marker: bool) -> Train:
        return _train(self.laid, self.tips, self.ends, has_marker)

    def extended(self, tile: Tile) -> Train:
        """With the tile on the oldest end that shows its near number."""
        tip = _end(tile.far, len(self.laid))
        if len(self.tips) == 1:
            return _train((*self.laid, Laid(tile, self.tips[0].at)), (tip,), (tile.far,), self.has_marker)
        tips = list(self.tips)
        joined = tips.pop([end.number for end in tips].index(tile.near))
        return self._with((*self.laid, Laid(tile, joined.at)), [*tips, tip])

    def with_answer(self, tile: Tile, double_at: int) -> Train:
        """With the tile on an open double. It is no end until that double is closed."""
        return _train((*self.laid, Laid(tile, double_at)), self.tips, self.ends, self.has_marker)

    def with_double_closed(self, double_at: int) -> Train:
        """With the double's answers, if it got any, as ends in its place."""
        toes = [_end(laid.tile.far, at) for at, laid in enumerate(self.laid) if laid.joins == double_at]
        if not toes:
            return self
        others = [end for end in self.tips if end.at != double_at]
        return self._with(self.laid, sorted(others + toes, key=attrgetter("at")))

    def _with(self, laid: tuple[Laid, ...], tips: list[End]) -> Train:
        ends = tuple(dict.fromkeys(end.number for end in tips))
        return _train(laid, tuple(tips), ends, self.has_marker)

    def __repr__(self) -> str:
        tiles = " ".join(map(str, self.tiles)) or "empty"
        return f"<Train {tiles}{', marker on' if self.has_marker else ''}>"


_train, _end = maker(Train), cache(End)
