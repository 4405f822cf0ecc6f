"""`Contest`: all that decides which games are played, and how they go."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from ..rules import Rules
from ..search.yardsticks import NAMES as YARDSTICKS

_LONGEST_NAME = 90  # With its number, short enough for a record.


@dataclass(frozen=True, slots=True)
class Contest:
    """Games count from 0. A deal is played once for each seat, with the bots one seat on each time."""

    rules: Rules
    bots: tuple[str, ...]  # Names, `expert:200` or `module:Class`. One a seat.
    games: int
    seed: int
    is_rotated: bool = True  # If not, each deal is played once, with the bots in the order given.
    folder: Path = field(default_factory=Path.cwd)  # Where to look first for a module.

    @property
    def is_for_the_kernel(self) -> bool:
        return all(bot in YARDSTICKS for bot in self.bots)

    @property
    def names(self) -> list[str]:
        """One a bot, numbered where it is entered more than once."""
        short = [bot[-_LONGEST_NAME:] for bot in self.bots]
        entries = Counter(short)
        return [
            name if entries[name] == 1 else f"{name} {short[: index + 1].count(name)}"
            for index, name in enumerate(short)
        ]

    @property
    def games_a_deal(self) -> int:
        return len(self.bots) if self.is_rotated else 1

    def deal_number(self, game: int) -> int:
        return game // self.games_a_deal

    def seating(self, game: int) -> list[int]:
        """For each seat, its bot's place in `bots`."""
        return [(seat - game % self.games_a_deal) % len(self.bots) for seat in range(len(self.bots))]
