"""One train: the tiles laid on it, and the ends that they leave."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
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
    has_marker: bool = False

    @staticmethod
    def empty(engine: int) -> Train:
        return Train((), (End(engine, ENGINE),))

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(laid.tile for laid in self.laid)

    @property
    def ends(self) -> tuple[int, ...]:
        """The distinct numbers that it shows: one, unless a chicken foot has branched it."""
        if len(self.tips) == 1:
            return (self.tips[0].number,)
        return tuple(dict.fromkeys(end.number for end in self.tips))

    @property
    def is_started(self) -> bool:
        return bool(self.laid)

    def marked(self, has_marker: bool) -> Train:
        return _train(self.laid, self.tips, has_marker)

    def extended(self, tile: Tile) -> Train:
        """With the tile on the oldest end that shows its near number."""
        tips = list(self.tips)
        joined = tips.pop(0 if len(tips) == 1 else [end.number for end in tips].index(tile.near))
        tips.append(_end(tile.far, len(self.laid)))
        return _train((*self.laid, Laid(tile, joined.at)), tuple(tips), self.has_marker)

    def with_answer(self, tile: Tile, double_at: int) -> Train:
        """With the tile on an open double. It is no end until that double is closed."""
        return _train((*self.laid, Laid(tile, double_at)), self.tips, self.has_marker)

    def with_double_closed(self, double_at: int) -> Train:
        """With the double's answers, if it got any, as ends in its place."""
        toes = [End(laid.tile.far, at) for at, laid in enumerate(self.laid) if laid.joins == double_at]
        if not toes:
            return self
        others = [end for end in self.tips if end.at != double_at]
        return _train(self.laid, tuple(sorted(others + toes, key=lambda end: end.at)), self.has_marker)

    def __repr__(self) -> str:
        tiles = " ".join(map(str, self.tiles)) or "empty"
        return f"<Train {tiles}{', marker on' if self.has_marker else ''}>"


_train, _end = maker(Train), cache(End)
