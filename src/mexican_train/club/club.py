"""`Club`: a name, a roster and its games. `roster`, `nights` and `counting` give the next one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from ..scorepad import SheetRules
from ..scorepad.names import checked_name, checked_title, name_key
from ..scorepad.settings import SWITCHES
from ..words import msg
from .limits import MOST_GAMES, ClubError, check_games, check_people
from .standings import Ranking


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    is_guest: bool = False  # A guest has a place on the night, and none in the season.
    earlier_names: tuple[str, ...] = ()  # So that a sheet with the old spelling still finds them.

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", checked_name(self.name))


class Score(NamedTuple):
    total: int
    place: int | None  # None for somebody who left early.


@dataclass(frozen=True, slots=True)
class Game:
    """The people at one table, and in the end their scores."""

    night: str  # A date, such as "2026-12-29".
    people: tuple[int, ...]
    draw: int = 0  # Which of the night's draws it is from. 0 if it was not drawn.
    scores: tuple[Score, ...] = ()  # One for each of `people`, or none yet.
    sheet: str | None = None  # The id of the sheet that the club made for it.
    origin: str | None = None  # Stands for the sheet or the record that the scores came from.

    @property
    def totals(self) -> frozenset[tuple[int, int]]:
        """Equal for two copies of one game, however each reached the club."""
        return frozenset(zip(self.people, (score.total for score in self.scores), strict=False))


@dataclass(frozen=True)
class Settings:
    name: str
    ranking: Ranking = Ranking.BEATEN
    least_games: int = 1  # To have a place in the season.
    table_size: int = 6  # Of the latest draw.
    preset: str | None = None
    rules: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", checked_title(self.name))
        if not self.name:
            raise ClubError(msg("A club needs a name."))
        if not 1 <= self.least_games <= MOST_GAMES:
            raise ClubError(msg("The least number of games is from 1 to {most}.", most=MOST_GAMES))
        self.sheet_rules(4)
        object.__setattr__(self, "rules", {name: self.rules[name] for name in SWITCHES if name in self.rules})

    def sheet_rules(self, players: int) -> SheetRules:
        return SheetRules.for_table(players, self.rules, self.preset)


@dataclass(frozen=True)
class Club:
    settings: Settings
    people: Mapping[int, Person] = field(default_factory=dict)
    present: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # For each night, who is there.
    games: Mapping[int, Game] = field(default_factory=dict)
    next_id: int = 1  # Of a person or a game. None is used twice, so a late request cannot hit another.

    def __post_init__(self) -> None:
        check_people(len(self.people))
        check_games(max(len(self.games), len(self.present)))

    @cached_property
    def nights(self) -> list[str]:
        """The latest first."""
        return sorted({*self.present, *(game.night for game in self.games.values())}, reverse=True)

    def person(self, id: int) -> Person:
        if id not in self.people:
            raise ClubError(msg("That person is no longer in the club."))
        return self.people[id]

    def game(self, id: int) -> Game:
        if id not in self.games:
            raise ClubError(msg("That game is no longer in the club."))
        return self.games[id]

    def named(self, name: str) -> int | None:
        """Whoever has that name or, failing that, once had it."""
        return self._ids_by_name.get(name_key(name))

    def names(self, game: Game) -> list[str]:
        return [self.people[id].name for id in game.people]

    def games_on(self, night: str) -> dict[int, Game]:
        """In the order that they were made, which in a draw is that of its tables."""
        return dict(sorted((id, game) for id, game in self.games.items() if game.night == night))

    def tables(self, night: str, draw: int) -> dict[int, Game]:
        return {id: game for id, game in self.games_on(night).items() if game.draw == draw}

    def with_games(self, games: Mapping[int, Game | None]) -> Club:
        """None removes a game."""
        after = {id: game for id, game in {**self.games, **games}.items() if game}
        return replace(self, games=after, next_id=max([self.next_id, *(id + 1 for id in games)]))

    @cached_property
    def _ids_by_name(self) -> dict[str, int]:
        earlier = {name_key(name): id for id, person in self.people.items() for name in person.earlier_names}
        return earlier | {name_key(person.name): id for id, person in self.people.items()}


def checked_night(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise ClubError(msg("Give the date as year, month and day, such as 2026-12-29.")) from None
