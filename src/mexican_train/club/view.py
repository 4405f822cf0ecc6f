"""Clubs as a page gets them. `web/js/club/shapes.js` describes the same keys."""

from collections.abc import Iterable
from typing import Any

from .club import Club
from .drawing import repeats
from .results import Finish, Result
from .standings import Standing, how_ranked, rank
from .stored import settings_to_data

Data = dict[str, Any]


def result_of(club: Club, id: int) -> Result:
    game = club.games[id]
    scores = zip(club.names(game), game.scores, strict=True)
    return Result(id, tuple(Finish(name, *score) for name, score in scores))


def season_standings(club: Club) -> list[Standing]:
    guests = {person.name for person in club.people.values() if person.is_guest}
    return rank(_results(club, club.games), club.settings.ranking, club.settings.least_games, guests)


def night_standings(club: Club, night: str) -> list[Standing]:
    return rank(_results(club, club.games_on(night)), club.settings.ranking)


def club_view(club: Club) -> Data:
    """All but the season, which takes longer."""
    return {
        **settings_to_data(club.settings),
        "people": [
            {"id": id, "name": person.name, "is_guest": person.is_guest} for id, person in club.people.items()
        ],
        "nights": club.nights,
        "night": night_view(club, club.nights[0]) if club.nights else None,
    }


def season_view(club: Club) -> Data:
    return {
        "games": sum(bool(game.scores) for game in club.games.values()),
        "standings": _standings_view(season_standings(club)),
        "how_ranked": how_ranked(club.settings.ranking, club.settings.least_games),
    }


def night_view(club: Club, night: str) -> Data:
    games = club.games_on(night)
    return {
        "date": night,
        "present": list(club.present.get(night, ())),
        "games": [
            {
                "id": id,
                "draw": game.draw,
                "people": list(game.people),
                "scores": [{"total": score.total, "place": score.place} for score in game.scores],
                "sheet": game.sheet,
            }
            for id, game in games.items()
        ],
        "repeats": repeats(club.names(game) for game in games.values() if game.draw),
        "standings": _standings_view(night_standings(club, night)),
        "how_ranked": how_ranked(club.settings.ranking),
    }


def _results(club: Club, ids: Iterable[int]) -> Iterable[Result]:
    return (result_of(club, id) for id in ids if club.games[id].scores)


def _standings_view(standings: list[Standing]) -> list[Data]:
    return [
        {
            "name": s.name,
            "place": s.place,
            "games": s.games,
            "wins": s.wins,
            "beaten": s.beaten,
            "points": s.points,
        }
        for s in standings
    ]
