"""Clubs as a page gets them. `web/js/club/shapes.js` describes the same keys."""

from typing import Any

from .club import Club
from .drawing import repeats
from .standings import how_ranked
from .stored import settings_to_data
from .tallies import Tallies

Data = dict[str, Any]


def club_view(club: Club, season: Tallies, night: Tallies) -> Data:
    standings = season.lines(club)
    return {
        **settings_to_data(club.settings),
        "people": [
            {"id": id, "name": person.name, "is_guest": person.is_guest} for id, person in club.people.items()
        ],
        "nights": club.nights,
        "night": night_view(club, club.nights[0], night) if club.nights else None,
        "season": {
            "games": season.counted,
            "standings": standings,
            "how_ranked": how_ranked(club.settings.ranking, club.settings.least_games),
        },
    }


def night_view(club: Club, night: str, tallies: Tallies) -> Data:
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
        "standings": tallies.lines(club, night),
        "how_ranked": how_ranked(club.settings.ranking),
    }
