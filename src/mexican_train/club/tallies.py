"""A club's standings, by its people's ids. Only the games that have changed are added up again."""

from collections import defaultdict

from .club import Club
from .games import Games
from .standings import Standing, Tally, ranked


class Tallies:
    def __init__(self) -> None:
        self.counted = 0  # Games.
        self._games = Games()
        self._tallies: dict[int, Tally] = defaultdict(Tally)

    def standings(self, club: Club, night: str | None = None) -> list[Standing]:
        """Of that night, or of the season."""
        games = Games().after(club.games_on(night)) if night else club.games
        for id in games.unlike(self._games):
            for game, times in ((self._games.get(id), -1), (games.get(id), 1)):
                if game and game.scores:
                    self.counted += times
                    places = [score.place for score in game.scores]
                    for person, score in zip(game.people, game.scores, strict=False):
                        self._tallies[person].add(score.total, score.place, places, times)
        self._games = games
        names = {id: person.name for id, person in club.people.items()}
        guests = () if night else {id for id, person in club.people.items() if person.is_guest}
        least = 1 if night else club.settings.least_games
        return ranked(self._tallies, names, club.settings.ranking, least, guests)
