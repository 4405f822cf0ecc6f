"""Ranks the people of a night or a season, fairly across table sizes and absences."""

from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf, lcm
from typing import TypeVar

from ..rules.moves import MOST_PLAYERS
from ..scorepad.names import name_key
from ..words import Message, msg, plural
from .limits import ClubError, check_games, check_people
from .results import Result

# Shares are counted in parts of this, so that equal ones tie exactly.
_WHOLE = 2 * lcm(*range(1, MOST_PLAYERS))
K = TypeVar("K", bound=Hashable)


class Ranking(StrEnum):
    BEATEN = "beaten"
    POINTS = "points"
    WINS = "wins"


@dataclass(slots=True)
class Standing:
    name: str
    place: int | None  # None for a guest, or with too few games.
    games: int
    wins: int
    beaten: float  # The share of their table that they beat, a tie counting half, averaged over their games.
    points: float | None  # Their average total, in the games that they stayed to the end of.
    key: Hashable = field(default=None, compare=False)  # In a club, their id.


@dataclass(slots=True)
class Tally:
    games: int = 0
    wins: int = 0
    shares: int = 0
    finished: int = 0
    totals: int = 0
    beaten: float = 0
    points: float | None = None

    def add(self, total: int, own: int | None, table: Sequence[int | None], times: int = 1) -> None:
        """From their total and place, and the table's places. Adding -1 times takes a game away."""
        # Leaving early comes last. Otherwise it would be a way to drop a bad game.
        place, places = own or inf, [each or inf for each in table]
        halves = 2 * sum(other > place for other in places) + places.count(place) - 1
        self.games += times
        self.wins += times * (own == 1)
        self.shares += times * (halves * _WHOLE // (2 * (len(table) - 1)))
        if own:
            self.finished += times
            self.totals += times * total
        self.beaten = self.shares / (self.games * _WHOLE) if self.games else 0
        self.points = self.totals / self.finished if self.finished else None

    def rank(self, by: Ranking) -> tuple[float, ...]:
        """The lower the better. Those with the same rank share a place."""
        if by is Ranking.POINTS:
            return (inf if self.points is None else self.points,)
        return (-self.wins, -self.beaten) if by is Ranking.WINS else (-self.beaten,)


def rank(
    results: Iterable[Result], by: Ranking = Ranking.BEATEN, least_games: int = 1, guests: Container[str] = ()
) -> list[Standing]:
    """People are known by their names. Of results with one key, the first counts."""
    tallies: dict[str, Tally] = {}
    names: dict[str, str] = {}
    seen: set[Hashable] = set()
    for result in results:
        if result.key in seen or len(result.finishes) < 2:
            continue
        seen.add(result.key)
        check_games(len(seen))
        keys = [name_key(finish.name) for finish in result.finishes]
        for key, finish in zip(keys, result.finishes, strict=True):
            if keys.count(key) > 1:
                raise ClubError(msg("{name} has two seats in one game.", name=finish.name))
            names.setdefault(key, finish.name)
            tallies.setdefault(key, Tally()).add(
                finish.total, finish.place, [f.place for f in result.finishes]
            )
        check_people(len(tallies))
    return ranked(tallies, names, by, least_games, {key for key in names if names[key] in guests})


def ranked(
    tallies: Mapping[K, Tally], names: Mapping[K, str], by: Ranking, least_games: int, guests: Container[K]
) -> list[Standing]:
    """Best first, then guests and those with too few games."""
    order = sorted(
        (tally.games < least_games or key in guests, tally.rank(by), -tally.games, name_key(names[key]), key)
        for key, tally in tallies.items()
        if tally.games
    )
    places: dict[Hashable, int] = {}
    standings = []
    for at, (is_apart, merit, _, _, key) in enumerate(order, 1):
        tally, place = tallies[key], None if is_apart else places.setdefault(merit, at)
        standings.append(
            Standing(names[key], place, tally.games, tally.wins, tally.beaten, tally.points, key)
        )
    return standings


def how_ranked(by: Ranking, least_games: int = 1) -> list[Message]:
    rule = {
        Ranking.BEATEN: msg("Ranked by the share of their table that each player beat. A tie counts half."),
        Ranking.POINTS: msg("Ranked by each player's average total in a game, lowest first."),
        Ranking.WINS: msg("Ranked by games won, and then by the share of their table that each player beat."),
    }[by]
    least = plural("It takes {count} game to be ranked.", "It takes {count} games to be ranked.", least_games)
    return [rule, least] if least_games > 1 else [rule]
