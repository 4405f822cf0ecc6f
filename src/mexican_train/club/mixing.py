"""The search behind a draw. People are numbers here.

It starts from a lattice, in which nobody meets twice if the number of tables is prime and no table has more
seats than that. Then it swaps people between tables. Its work is counted and not timed, so a seed gives the
same draw on every machine.
"""

from itertools import combinations
from operator import itemgetter
from random import Random

Counts = list[list[int]]  # For each two people.
Seating = list[list[list[int]]]  # For each game and table, its people.

# What a meeting costs. Each outweighs any number of the next.
_AGAIN_TONIGHT, _EACH_TIME_TONIGHT, _AGAIN_THIS_SEASON = 1 << 60, 1 << 42, 1 << 24
_WORK = 3_000_000  # Roughly, in additions.
_MOST_STEPS = 4_000
_UPHILL = 0.03  # The chance of taking a swap that makes things worse, to get out of a dead end.


def mixed(tables: int, games: int, tonight: Counts, season: Counts, rng: Random) -> Seating:
    people = len(tonight)
    seating: Seating = [[[] for _ in range(tables)] for _ in range(games)]
    for game, person in ((game, person) for game in range(games) for person in range(people)):
        seating[game][(person + person // tables * game) % tables].append(person)
    if tables == 1:
        return seating
    search = _Search(seating, tonight, season)
    best, least = search.copy(), search.cost
    for _ in range(min(_MOST_STEPS, _WORK // (people * (people // tables + 8)))):
        if not least:
            break
        search.step(rng)
        if search.cost < least:
            best, least = search.copy(), search.cost
    return best


class _Search:
    def __init__(self, seating: Seating, tonight: Counts, season: Counts) -> None:
        self._seating, self._season = seating, season
        self._met = [list(row) for row in tonight]
        # What one more meeting of a pair would cost, and what one fewer would save.
        self._adds = [
            [_price(*pair) for pair in zip(*rows, strict=True)] for rows in zip(tonight, season, strict=True)
        ]
        self._saves = [[0] * len(tonight) for _ in tonight]
        self._last_swap = {-1}
        self.cost = 0
        for table in (table for game in seating for table in game):
            for one, other in combinations(table, 2):
                self._meet(one, other, 1)

    def copy(self) -> Seating:
        return [[list(table) for table in game] for game in self._seating]

    def step(self, rng: Random) -> None:
        """Picks somebody who meets others again, and finds them the best seat in that game."""
        game, adds = rng.choice(self._seating), self._adds
        getters = [itemgetter(*table) for table in game]
        saved = {p: sum(get(self._saves[p])) for table, get in zip(game, getters, strict=True) for p in table}
        least = min(max(saved.values()), rng.choice((1, _AGAIN_TONIGHT)))
        if not least:
            return
        one = rng.choice([person for person, saving in saved.items() if saving >= least])
        home = next(at for at, table in enumerate(game) if one in table)
        swaps = []
        for at, table in enumerate(game):
            if at != home:
                moving = sum(getters[at](adds[one])) - saved[one]
                swaps += [
                    (
                        moving + sum(getters[home](adds[other])) - saved[other] - 2 * adds[one][other],
                        at,
                        other,
                    )
                    for other in table
                    if {one, other} != self._last_swap
                ]
        change = min(swaps)[0]
        if change <= 0 or rng.random() < _UPHILL:
            _, at, other = rng.choice([swap for swap in swaps if swap[0] == change])
            self._replace(game[home], one, other)
            self._replace(game[at], other, one)
            self._last_swap = {one, other}

    def _replace(self, table: list[int], leaving: int, coming: int) -> None:
        table.remove(leaving)
        for person in table:
            self._meet(leaving, person, -1)
            self._meet(coming, person, 1)
        table.append(coming)

    def _meet(self, one: int, other: int, change: int) -> None:
        self.cost += self._adds[one][other] if change > 0 else -self._saves[one][other]
        met, season = self._met[one][other] + change, self._season[one][other]
        for row, column in ((one, other), (other, one)):
            self._met[row][column] = met
            self._adds[row][column] = _price(met, season)
            self._saves[row][column] = _price(met - 1, season) if met else 0


def _price(tonight: int, season: int) -> int:
    """Of a meeting between two who have met so many times tonight, and on earlier nights."""
    return (
        _AGAIN_TONIGHT * (tonight > 0)
        + _EACH_TIME_TONIGHT * tonight
        + _AGAIN_THIS_SEASON * (season > 0)
        + season
    )
