"""A club's standings, by its people's ids. Only the games and people that have changed are worked out."""

from collections import defaultdict
from typing import Any

from .club import Club
from .games import Games
from .standings import Order, Standing, Tally, order_of, places


class Tallies:
    def __init__(self) -> None:
        self.counted = 0  # Games.
        self._games = Games()
        self._tallies: dict[int, Tally] = defaultdict(Tally)
        self._basis: object = None
        self._order: dict[int, Order] = {}
        self._lines: dict[int, dict[str, Any]] = {}

    def standings(self, club: Club, night: str | None = None) -> list[Standing]:
        return [self._tallies[it["id"]].standing(it["name"], it["place"]) for it in self.lines(club, night)]

    def lines(self, club: Club, night: str | None = None) -> list[dict[str, Any]]:
        """Of that night, or of the season. A line that has not changed is the same object as before."""
        changed = self._add_up(Games().after(club.games_on(night)) if night else club.games)
        if self._basis != (basis := (club.people, club.settings, night)):
            self._basis, changed = basis, {*self._tallies}
        for id in changed:
            self._order.pop(id, None)
            if (tally := self._tallies[id]).games:
                person, settings = club.people[id], club.settings
                is_apart = not night and (person.is_guest or tally.games < settings.least_games)
                self._order[id] = order_of(tally, person.name, settings.ranking, is_apart)
                self._lines[id] = {"id": id, **vars(tally.standing(person.name, None))}
        ids = sorted(self._order, key=self._order.__getitem__)
        for id, place in zip(ids, places(map(self._order.__getitem__, ids)), strict=True):
            if self._lines[id]["place"] != place:
                self._lines[id] = self._lines[id] | {"place": place}
        return [self._lines[id] for id in ids]

    def _add_up(self, games: Games) -> set[int]:
        """Gives those whose tallies have changed."""
        changed = set[int]()
        for id in games.unlike(self._games):
            for game, times in ((self._games.get(id), -1), (games.get(id), 1)):
                if game and game.scores:
                    self.counted += times
                    changed.update(game.people)
                    table = [score.place for score in game.scores]
                    for person, score in zip(game.people, game.scores, strict=False):
                        self._tallies[person].add(score.total, score.place, table, times)
        self._games = games
        return changed
