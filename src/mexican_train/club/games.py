"""A club's games, kept so that one change costs the same however many there are."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

K = TypeVar("K")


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

    @property
    def points(self) -> int:
        return sum(score.total for score in self.scores)


Group = Mapping[int, Game]


class Games(dict[int, Game]):
    """By their ids. Only `after` makes a change, and the groups that it leaves alone are shared."""

    by_night: Mapping[str, Group] = {}
    by_points: Mapping[int, Group] = {}

    def after(self, changes: Mapping[int, Game | None]) -> Games:
        """None removes a game."""
        gone = {id: self[id] for id in changes if id in self}
        come = {id: game for id, game in changes.items() if game}
        games = Games(self)
        games.update(come)
        for id in gone.keys() - come.keys():
            del games[id]
        games.by_night = _regrouped(self.by_night, lambda game: game.night, gone, come)
        games.by_points = _regrouped(self.by_points, lambda game: game.points, gone, come)
        return games

    def unlike(self, other: Games) -> list[int]:
        own, theirs = self.by_night, other.by_night
        ids = (
            id for night in unlike(own, theirs) for id in unlike(own.get(night, {}), theirs.get(night, {}))
        )
        return sorted({*ids})


def _regrouped(
    groups: Mapping[K, Group], key_of: Callable[[Game], K], gone: Group, come: Group
) -> Mapping[K, Group]:
    touched = {key: {**groups.get(key, {})} for key in {*map(key_of, [*gone.values(), *come.values()])}}
    for id, game in gone.items():
        del touched[key_of(game)][id]
    for id, game in come.items():
        touched[key_of(game)][id] = game
    after = {**groups, **touched}
    for key in (key for key in touched if not touched[key]):
        del after[key]
    return after


def unlike(before: Mapping[K, object], after: Mapping[K, object]) -> list[K]:
    """The keys that came, went or changed. It is quick where the two share their other values."""
    if before is after:
        return []
    changed = [key for key, new in after.items() if (old := before.get(key)) is not new and old != new]
    return changed + [key for key in before if key not in after]
