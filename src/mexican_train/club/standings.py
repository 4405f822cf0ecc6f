"""Ranks the people of a night or a season, fairly across table sizes and absences."""

from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import inf, lcm

from ..rules.moves import MOST_PLAYERS
from ..scorepad.names import name_key
from ..words import Message, msg, plural
from .limits import ClubError, check_games, check_people
from .results import Result

# Shares are counted in parts of this, so that equal ones tie exactly.
_WHOLE = 2 * lcm(*range(1, MOST_PLAYERS))
Order = tuple[bool, tuple[float, ...], int, str]


class Ranking(StrEnum):
    BEATEN = "beaten"
    POINTS = "points"
    WINS = "wins"


@dataclass(frozen=True)
class Standing:
    name: str
    place: int | None  # None for a guest, or with too few games.
    games: int
    wins: int
    beaten: float  # The share of their table that they beat, a tie counting half, averaged over their games.
    points: float | None  # Their average total, in the games that they stayed to the end of.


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

    def standing(self, name: str, place: int | None) -> Standing:
        return Standing(name, place, self.games, self.wins, self.beaten, self.points)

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
    order = {
        key: order_of(tally, names[key], by, tally.games < least_games or names[key] in guests)
        for key, tally in tallies.items()
    }
    placed = zip(sorted(order, key=order.__getitem__), places(sorted(order.values())), strict=True)
    return [tallies[key].standing(names[key], place) for key, place in placed]


def order_of(tally: Tally, name: str, by: Ranking, is_apart: bool) -> Order:
    """Best first, and then those who are apart: guests, and those with too few games."""
    return is_apart, tally.rank(by), -tally.games, name_key(name)


def places(in_order: Iterable[Order]) -> Iterator[int | None]:
    place, above = 0, None
    for at, (is_apart, merit, _, _) in enumerate(in_order, 1):
        if merit != above:
            place, above = at, merit
        yield None if is_apart else place


def how_ranked(by: Ranking, least_games: int = 1) -> list[Message]:
    rule = {
        Ranking.BEATEN: msg("Ranked by the share of their table that each player beat. A tie counts half."),
        Ranking.POINTS: msg("Ranked by each player's average total in a game, lowest first."),
        Ranking.WINS: msg("Ranked by games won, and then by the share of their table that each player beat."),
    }[by]
    least = plural("It takes {count} game to be ranked.", "It takes {count} games to be ranked.", least_games)
    return [rule, least] if least_games > 1 else [rule]
