"""`Row`: one round of a sheet, as it was written down."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, Literal

from ..words import Message, msg, verbatim
from .errors import SheetError

ABSENT: Final = "-"
Cell = int | Literal["-"] | None  # None is a score still to come.

SCORES = range(-999, 10_000)


@dataclass(frozen=True)
class Row:
    """Its key is its engine, "12-12"; or "12-12/2" when that is played again; or else its number, "14"."""

    key: str
    cells: tuple[Cell, ...]
    starter: int | None = None  # Only where the table said so; otherwise the rule decides.
    # By seat, where a score was counted from tiles, so that the hand can be corrected.
    hands: Mapping[int, tuple[str, ...]] = field(default_factory=dict, compare=False)

    @classmethod
    def for_engine(cls, engine: int, players: int, time: int = 1) -> Row:
        return cls(f"{engine}-{engine}" + (f"/{time}" if time > 1 else ""), (None,) * players)

    @classmethod
    def numbered(cls, number: int, players: int) -> Row:
        return cls(str(number), (None,) * players)

    @cached_property
    def engine(self) -> int | None:
        number, dash, _ = self.key.partition("-")
        return int(number) if dash else None

    @cached_property
    def label(self) -> Message:
        if self.engine is None:
            return msg("Round {number}", number=self.key)
        tile, again, _ = self.key.partition("/")
        # Translators: the name of a round that begins with the same double as an earlier one: "9-9 again".
        return msg("{tile} again", tile=tile) if again else verbatim(tile)

    @cached_property
    def scores(self) -> tuple[int | None, ...]:
        return tuple(cell if isinstance(cell, int) else None for cell in self.cells)

    @cached_property
    def is_begun(self) -> bool:
        return any(cell is not None for cell in self.cells)

    @cached_property
    def is_complete(self) -> bool:
        return None not in self.cells

    @cached_property
    def is_blocked(self) -> bool:
        """Going out scores 0 or less, so a whole round with no such score was blocked."""
        return self.is_complete and all(score is None or score > 0 for score in self.scores)

    @cached_property
    def winners(self) -> list[int]:
        lowest = min((score for score in self.scores if score is not None), default=None)
        return [seat for seat, cell in enumerate(self.cells) if cell == lowest] if self.is_complete else []


def checked_score(score: int) -> int:
    if score not in SCORES:
        raise SheetError(msg("A round's score is from {least} to {most}.", least=SCORES[0], most=SCORES[-1]))
    return score
