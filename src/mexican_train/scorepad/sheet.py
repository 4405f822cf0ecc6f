"""`Sheet`: the scores of one game, and all that follows from them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ..rules import scoring
from ..rules.switches import Starter
from ..words import msg
from .errors import SheetError
from .names import checked_name, checked_title, name_key
from .rows import ABSENT, Row
from .settings import SheetRules, check_player_count, usual_set

MOST_ROUNDS = 60
STARTS = range(-999_999, 1_000_000)


@dataclass(frozen=True, slots=True)
class Arrival:
    """The keys of the rounds that were begun when a latecomer joined, and the seats that were taken."""

    rounds: tuple[str, ...]
    seats: tuple[int, ...]


class OnRoster(NamedTuple):
    """Who a column is in a club. The name is the club's for them, and shows which club the id is from."""

    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    start: int = 0  # What a latecomer begins with.
    has_left: bool = False
    # With an arrival, `start` is the highest total at that moment, and follows any correction to it.
    arrival: Arrival | None = field(default=None, compare=False)
    person: OnRoster | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", checked_name(self.name))
        if self.start not in STARTS:
            raise SheetError(msg("{name} cannot start with a total that large.", name=self.name))


@dataclass(frozen=True)
class Sheet:
    """A score sheet at one moment. The rounds that are begun come first, in the order of play."""

    players: tuple[Player, ...]
    rows: tuple[Row, ...]
    rules: SheetRules
    title: str = ""
    is_ended_early: bool = False
    is_imported: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", checked_title(self.title))
        object.__setattr__(self, "rows", tuple(sorted(self.rows, key=lambda row: not row.is_begun)))
        check_player_count(len(self.players))
        keys = [name_key(name) for name in self.names]
        for seat, key in enumerate(keys):
            if key in keys[:seat]:
                name = self.names[seat]
                raise SheetError(
                    msg("{name} is on the sheet twice: add an initial to one of them.", name=name)
                )
        if not self.seats_taken:
            raise SheetError(msg("Somebody has to stay at the table. To stop, end the game."))
        if not 1 <= len(self.rows) <= MOST_ROUNDS:
            count = len(self.rows)
            raise SheetError(
                msg("A sheet has 1 to {most} rounds, not {count}.", most=MOST_ROUNDS, count=count)
            )
        object.__setattr__(self, "players", self._with_latecomers_starts())

    @classmethod
    def new(cls, names: Sequence[str], rules: SheetRules | None = None, title: str = "") -> Sheet:
        rules = rules or SheetRules(usual_set(len(names)))
        return cls(tuple(Player(name) for name in names), tuple(rules.blank_rows(len(names))), rules, title)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def seats_taken(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.has_left)

    @cached_property
    def played(self) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if row.is_begun)

    @property
    def next_row(self) -> Row | None:
        """The round that is being written down, or else the one to play."""
        rows = self.played if self.is_ended_early else self.rows
        return next((row for row in rows if not row.is_complete), None)

    @property
    def is_over(self) -> bool:
        return self.next_row is None

    def other_doubles(self) -> list[Row]:
        """The doubles that a short game leaves out, any of which can stand in for a round still to play."""
        if self.rules.rounds is None or self.rows[-1].is_begun:
            return []
        keys = {row.key for row in self.rows}
        whole = replace(self.rules, rounds=None).blank_rows(len(self.players))
        return [row for row in whole if row.key not in keys]

    def counted(self, row: Row) -> tuple[int | None, ...]:
        """What a round adds to each total. Its cells keep what was written, so that they can be corrected."""
        return self.rules.counted(row)

    def totals(self) -> list[int]:
        sums = scoring.totals([self.counted(row) for row in self.played], len(self.players))
        return [player.start + points for player, points in zip(self.players, sums, strict=True)]

    def places(self) -> list[int | None]:
        """From 1. Whoever has left has none, and nor has a latecomer with nothing to their name yet.

        Nobody has one while the lead would go to somebody whose score is still to come.
        """
        totals = self.totals()
        seats = [seat for seat in self.seats_taken if self._is_in_the_race(seat)]
        rows = [[scores[seat] for seat in seats] for scores in map(self.counted, self.played)]
        places = scoring.places(rows, [totals[seat] for seat in seats], self.rules.tie_break)
        by_seat = dict(zip(seats, places, strict=True))
        waiting = {seat for row in self.played for seat in self.seats_taken if row.cells[seat] is None}
        is_open = any(by_seat.get(seat, 1) == 1 for seat in waiting)
        return [None if is_open else by_seat.get(seat) for seat in range(len(self.players))]

    def whole_rounds(self) -> Sheet:
        """Without the scores of any round that is half written."""
        blank = (None,) * len(self.players)
        return replace(self, rows=tuple(r if r.is_complete else replace(r, cells=blank) for r in self.rows))

    def leaders(self) -> list[int]:
        """The seats that have won, or would if the game stopped now."""
        return [seat for seat, place in enumerate(self.places()) if place == 1]

    def missed(self, seat: int) -> list[Row]:
        """The rounds that cost this player nothing. A starting total stands for those before they came."""
        player = self.players[seat]
        came = next((at for at, row in enumerate(self.played) if row.cells[seat] != ABSENT), len(self.played))
        rows = self.played[came:] if player.start or player.arrival else self.played
        return [row for row in rows if row.cells[seat] == ABSENT]

    def race(self) -> list[list[int | None]]:
        """Each player's total at the start and after each round, or None while they are away."""
        played = self.played
        totals = [[player.start for player in self.players]]
        for scores in map(self.counted, played):
            totals.append([total + (score or 0) for total, score in zip(totals[-1], scores, strict=True)])
        lines: list[list[int | None]] = []
        for seat, player in enumerate(self.players):
            scored = [index for index, row in enumerate(played) if isinstance(row.cells[seat], int)]
            waiting = [index for index, row in enumerate(played) if row.cells[seat] is None]
            first = min(scored + waiting, default=len(played))
            stops_short = player.has_left or waiting
            last = max(scored, default=first - 1) + 1 if stops_short else len(played)
            lines.append([row[seat] if first <= at <= last else None for at, row in enumerate(totals)])
        return lines

    def starter(self, key: str) -> int | None:
        """Who starts that round, if it is begun or played next. None where the tiles will decide."""
        return self.starters()[self.index(key)]

    def starters(self) -> list[int | None]:
        starters: list[int | None] = []
        last, last_starter = None, None
        for row in self.rows:
            due = self._due_to_start(last, last_starter) if row.starter is None else row.starter
            starters.append(None if due is None else self._first_present(due, row))
            if row.is_begun:
                last, last_starter = row, starters[-1]
        return starters

    def index(self, key: str) -> int:
        for index, row in enumerate(self.rows):
            if row.key == key:
                return index
        raise SheetError(msg("That round is not on the sheet."))

    def _with_latecomers_starts(self) -> tuple[Player, ...]:
        if not any(player.arrival for player in self.players):
            return self.players
        players = list(self.players)
        for seat, player in enumerate(players):
            if arrival := player.arrival:
                before = [row for row in self.rows if row.key in arrival.rounds and row.cells[seat] == ABSENT]
                sums = scoring.totals([self.counted(row) for row in before], len(players))
                highest = max(players[other].start + sums[other] for other in arrival.seats)
                players[seat] = replace(player, start=highest)
        return tuple(players)

    def _is_in_the_race(self, seat: int) -> bool:
        has_scored = any(isinstance(row.cells[seat], int) for row in self.played)
        return bool(self.played) and (has_scored or self.players[seat].start != 0)

    def _due_to_start(self, last: Row | None, last_starter: int | None) -> int | None:
        if self.rules.starter is Starter.ROTATES:
            return 0 if last_starter is None else last_starter + 1
        if self.rules.starter is Starter.LAST_WINNER and last and last.winners:
            return last.winners[0]
        return None

    def _first_present(self, first: int, row: Row) -> int | None:
        seats = ((first + step) % len(self.players) for step in range(len(self.players)))
        if row.is_begun:
            return next((seat for seat in seats if row.cells[seat] != ABSENT), None)
        return next(seat for seat in seats if not self.players[seat].has_left)
