"""`Sheet`: the scores of one game, and all that follows from them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Final, Literal

from ..rules import Rules, RulesError, Tile, scoring
from ..rules.choices import Starter, TieBreak
from ..rules.moves import MOST_PLAYERS
from ..rules.settings import checked_value
from .errors import SheetError
from .names import checked_name, checked_title, name_key

ABSENT: Final = "-"
Cell = int | Literal["-"] | None  # None is a score still to come.

MOST_ROUNDS = 60
SCORES = range(-999, 10_000)
STARTS = range(-999_999, 1_000_000)


@dataclass(frozen=True, slots=True)
class SheetRules:
    """The switches of `Rules` that matter to whoever keeps score."""

    highest: int = 12
    double_blank: int = 0
    going_out_bonus: int = 0
    tie_break: TieBreak = TieBreak.SHARED
    starter: Starter = Starter.ROTATES

    def __post_init__(self) -> None:
        try:
            for field in fields(self):
                object.__setattr__(self, field.name, checked_value(field.name, getattr(self, field.name)))
        except RulesError as error:
            raise SheetError(str(error)) from None

    def hand_score(self, hand: Iterable[Tile]) -> int:
        rules = Rules.classic(double_blank=self.double_blank, going_out_bonus=self.going_out_bonus)
        return scoring.hand_score(hand, rules)


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    start: int = 0  # What a latecomer begins with.
    has_left: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", checked_name(self.name))
        if self.start not in STARTS:
            raise SheetError(f"{self.name} cannot start with a total that large.")


@dataclass(frozen=True, slots=True)
class Row:
    """One round. Its label is its engine, as in "12-12", or else its number, as in "Round 14"."""

    label: str
    cells: tuple[Cell, ...]
    starter: int | None = None  # Only where the table said so; otherwise the rule decides.

    @classmethod
    def for_engine(cls, engine: int, players: int) -> Row:
        return cls(f"{engine}-{engine}", (None,) * players)

    @classmethod
    def numbered(cls, number: int, players: int) -> Row:
        return cls(f"Round {number}", (None,) * players)

    @property
    def engine(self) -> int | None:
        return Tile.parse(self.label).near if self.label[0].isdigit() else None

    @property
    def scores(self) -> tuple[int | None, ...]:
        return tuple(cell if isinstance(cell, int) else None for cell in self.cells)

    @property
    def is_begun(self) -> bool:
        return any(cell is not None for cell in self.cells)

    @property
    def is_complete(self) -> bool:
        return None not in self.cells

    @property
    def winners(self) -> list[int]:
        lowest = min((score for score in self.scores if score is not None), default=None)
        return [seat for seat, cell in enumerate(self.cells) if cell == lowest] if self.is_complete else []


@dataclass(frozen=True, slots=True)
class Sheet:
    """A score sheet at one moment. The rounds that are begun come first, in the order of play."""

    players: tuple[Player, ...]
    rows: tuple[Row, ...]
    rules: SheetRules
    title: str = ""
    is_ended_early: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", checked_title(self.title))
        object.__setattr__(self, "rows", tuple(sorted(self.rows, key=lambda row: not row.is_begun)))
        _check_player_count(len(self.players))
        keys = [name_key(name) for name in self.names]
        for seat, key in enumerate(keys):
            if key in keys[:seat]:
                raise SheetError(f"{self.names[seat]} is on the sheet twice: add an initial to one of them.")
        if all(player.has_left for player in self.players):
            raise SheetError("Somebody has to stay at the table. To stop, end the game.")
        if not 1 <= len(self.rows) <= MOST_ROUNDS:
            raise SheetError(f"A sheet has 1 to {MOST_ROUNDS} rounds, not {len(self.rows)}.")

    @classmethod
    def new(cls, names: Sequence[str], rules: SheetRules | None = None, title: str = "") -> Sheet:
        """A blank sheet, with a row for each engine in the set."""
        rules = rules or SheetRules(usual_set(len(names)))
        rows = tuple(Row.for_engine(engine, len(names)) for engine in range(rules.highest, -1, -1))
        return cls(tuple(Player(name) for name in names), rows, rules, title)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def played(self) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if row.is_begun)

    @property
    def next_row(self) -> Row | None:
        """The round that is being written down, or else the one to play."""
        return None if self.is_ended_early else next((row for row in self.rows if not row.is_complete), None)

    @property
    def is_over(self) -> bool:
        return self.next_row is None

    def totals(self, rounds: int | None = None) -> list[int]:
        """Each player's total, now or after the first `rounds`."""
        sums = scoring.totals([row.scores for row in self.rows[:rounds]], len(self.players))
        return [player.start + points for player, points in zip(self.players, sums, strict=True)]

    def places(self) -> list[int | None]:
        """From 1. Whoever has left has none, and nor has a latecomer with nothing to their name yet."""
        totals = self.totals()
        seats = [seat for seat in range(len(self.players)) if self._is_in_the_race(seat)]
        rows = [[row.scores[seat] for seat in seats] for row in self.played]
        places = scoring.places(rows, [totals[seat] for seat in seats], self.rules.tie_break)
        by_seat = dict(zip(seats, places, strict=True))
        return [by_seat.get(seat) for seat in range(len(self.players))]

    def leaders(self) -> list[int]:
        """The seats that have won, or would if the game stopped now."""
        return [seat for seat, place in enumerate(self.places()) if place == 1]

    def race(self) -> list[list[int | None]]:
        """Each player's total at the start and after each round, or None while they are away."""
        totals = [self.totals(rounds) for rounds in range(len(self.played) + 1)]
        lines: list[list[int | None]] = []
        for seat, player in enumerate(self.players):
            scored = [index for index, row in enumerate(self.played) if row.scores[seat] is not None]
            waiting = [index for index, row in enumerate(self.played) if row.cells[seat] is None]
            first = min(scored + waiting, default=len(self.played))
            stops_short = player.has_left or waiting
            last = max(scored, default=first - 1) + 1 if stops_short else len(self.played)
            lines.append([row[seat] if first <= at <= last else None for at, row in enumerate(totals)])
        return lines

    def starter(self, label: str) -> int | None:
        """Who starts that round, if it is begun or played next. None where the tiles will decide."""
        starter, last = None, None
        for row in (*self.played[: self.index(label)], self.rows[self.index(label)]):
            starter = self._starter_after(last, starter, row) if row.starter is None else row.starter
            last = row
        return starter

    def index(self, label: str) -> int:
        for index, row in enumerate(self.rows):
            if row.label == label:
                return index
        raise SheetError("That round is not on the sheet.")

    def _is_in_the_race(self, seat: int) -> bool:
        player = self.players[seat]
        has_scored = any(row.scores[seat] is not None for row in self.played)
        return not player.has_left and bool(self.played) and (has_scored or player.start != 0)

    def _starter_after(self, last: Row | None, last_starter: int | None, row: Row) -> int | None:
        if self.rules.starter is Starter.ROTATES:
            first = 0 if last_starter is None else last_starter + 1
        elif self.rules.starter is Starter.LAST_WINNER and last and last.winners:
            first = last.winners[0]
        else:
            return None
        seats = [(first + step) % len(self.players) for step in range(len(self.players))]
        if row.is_begun:
            return next(seat for seat in seats if row.cells[seat] != ABSENT)
        return next(seat for seat in seats if not self.players[seat].has_left)


def usual_set(players: int) -> int:
    """The double-12 that most homes own, unless the table needs a larger one."""
    _check_player_count(players)
    return max(12, Rules.classic(players).highest)


def checked_score(score: int) -> int:
    if score not in SCORES:
        raise SheetError(f"A round's score is from {SCORES[0]} to {SCORES[-1]}.")
    return score


def _check_player_count(count: int) -> None:
    if not 2 <= count <= MOST_PLAYERS:
        raise SheetError(f"A sheet is for 2 to {MOST_PLAYERS} players, not {count}.")
