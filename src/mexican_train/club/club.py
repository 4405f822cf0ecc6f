"""`Club`: a name, a roster and its games. `roster`, `nights` and `counting` give the next one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any

from ..scorepad import SheetRules
from ..scorepad.names import checked_name, checked_title, may_be_one, name_key
from ..scorepad.settings import SWITCHES
from ..words import msg
from .games import Game, Games
from .limits import MOST_GAMES, ClubError, check_games, check_people
from .standings import Ranking


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    is_guest: bool = False  # A guest has a place on the night, and none in the season.
    earlier_names: tuple[str, ...] = ()  # So that a sheet with the old spelling still finds them.
    earlier_ids: tuple[int, ...] = ()  # Of those who were merged into them.

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", checked_name(self.name))

    def has_had(self, name: str) -> bool:
        return name_key(name) in map(name_key, (self.name, *self.earlier_names))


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
    games: Games = field(default_factory=Games)
    next_id: int = 1  # Of a person or a game. None is used twice, so a late request cannot hit another.

    def __post_init__(self) -> None:
        check_people(len(self.people))
        check_games(max(len(self.games), len(self.present)))

    @cached_property
    def nights(self) -> list[str]:
        """The latest first."""
        return sorted({*self.present, *self.games.by_night}, reverse=True)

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

    def called(self, name: str) -> int | None:
        """Whoever has that name now."""
        id = self.named(name)
        return id if id and name_key(self.people[id].name) == name_key(name) else None

    def alike(self, name: str) -> list[int]:
        """Those who are not called that but may be meant: they once were, or are called nearly that."""
        found = (id for id, each in self.people.items() if each.has_had(name) or may_be_one(name, each.name))
        return [id for id in found if id != self.called(name)]

    def now(self, id: int | None) -> int | None:
        """That person, or whoever they were merged into."""
        merged = (key for key, person in self.people.items() if id in person.earlier_ids)
        return id if id in self.people else next(merged, None)

    def names(self, game: Game) -> list[str]:
        return [self.people[id].name for id in game.people]

    def games_on(self, night: str) -> dict[int, Game]:
        """In the order that they were made, which in a draw is that of its tables."""
        return dict(sorted(self.games.by_night.get(night, {}).items()))

    def tables(self, night: str, draw: int) -> dict[int, Game]:
        return {id: game for id, game in self.games_on(night).items() if game.draw == draw}

    def table_number(self, id: int) -> int:
        return [*self.tables(self.games[id].night, self.games[id].draw)].index(id) + 1

    def seated_elsewhere(self, id: int) -> dict[int, int]:
        """For each person at another table of that game's draw, their game."""
        own = self.games[id]
        tables = self.tables(own.night, own.draw) if own.draw else {}
        return {person: at for at, game in tables.items() if at != id for person in game.people}

    def with_games(self, games: Mapping[int, Game | None]) -> Club:
        """None removes a game."""
        next_id = max([self.next_id, *(id + 1 for id in games)])
        return replace(self, games=self.games.after(games), next_id=next_id)

    @cached_property
    def _ids_by_name(self) -> dict[str, int]:
        earlier = {name_key(name): id for id, person in self.people.items() for name in person.earlier_names}
        return earlier | {name_key(person.name): id for id, person in self.people.items()}


def checked_night(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise ClubError(msg("Give the date as year, month and day, such as 2026-12-29.")) from None
