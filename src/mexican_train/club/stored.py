"""Clubs as they are stored, in JSON values. Every key is spelled out here, and none may be renamed.

A change holds only the people, nights and games that differ, with null for one that has gone. A whole club
is the change from nothing.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from ..scorepad.names import tidied
from .club import Club, Person, Settings
from .games import Game, Score, unlike
from .standings import Ranking

Data = dict[str, Any]
K = TypeVar("K")
V = TypeVar("V")
_NOTHING = Club(Settings("-"))


def club_to_data(club: Club) -> Data:
    return change_to_data(_NOTHING, club)


def club_from_data(data: Data) -> Club:
    return with_change(_NOTHING, data)


def change_to_data(before: Club, after: Club) -> Data:
    return {
        "settings": settings_to_data(after.settings),
        "next_id": after.next_id,
        "people": _written(after.people, unlike(before.people, after.people), _person_to_data),
        "present": _written(after.present, unlike(before.present, after.present), list),
        "games": _written(after.games, after.games.unlike(before.games), _game_to_data),
    }


def reverse_of(change: Data, before: Club) -> Data:
    """The change that leads back to `before`."""
    return {
        "settings": settings_to_data(before.settings),
        "people": _written(before.people, map(int, change["people"]), _person_to_data),
        "present": _written(before.present, change["present"], list),
        "games": _written(before.games, map(int, change["games"]), _game_to_data),
    }


def with_change(club: Club, data: Data) -> Club:
    games = {int(id): None if game is None else _game_from_data(game) for id, game in data["games"].items()}
    return replace(
        club,
        settings=_settings_from_data(data["settings"]),
        next_id=data["next_id"],
        people=_changed(club.people, data["people"], int, _person_from_data),
        present=_changed(club.present, data["present"], str, tuple),
        games=club.games.after(games),
    )


def settings_to_data(settings: Settings) -> Data:
    return {
        "name": settings.name,
        "ranking": settings.ranking.value,
        "least_games": settings.least_games,
        "table_size": settings.table_size,
        "preset": settings.preset,
        "rules": dict(settings.rules),
    }


def _settings_from_data(data: Data) -> Settings:
    ranking = Ranking(data["ranking"])
    return Settings(
        data["name"], ranking, data["least_games"], data["table_size"], data["preset"], data["rules"]
    )


def _person_to_data(person: Person) -> Data:
    data = {"name": person.name, "is_guest": person.is_guest, "earlier_names": list(person.earlier_names)}
    return data | ({"earlier_ids": list(person.earlier_ids)} if person.earlier_ids else {})


def _person_from_data(data: Data) -> Person:
    names, ids = tuple(data["earlier_names"]), tuple(data.get("earlier_ids", ()))
    return Person(tidied(data["name"]) or "?", data["is_guest"], names, ids)


def _game_to_data(game: Game) -> Data:
    data = {
        "night": game.night,
        "people": list(game.people),
        "draw": game.draw,
        "scores": [[score.total, score.place] for score in game.scores],
    }
    return data | {key: text for key, text in (("sheet", game.sheet), ("origin", game.origin)) if text}


def _game_from_data(data: Data) -> Game:
    scores = tuple(Score(total, place) for total, place in data["scores"])
    return Game(
        data["night"], tuple(data["people"]), data["draw"], scores, data.get("sheet"), data.get("origin")
    )


def _written(items: Mapping[K, V], keys: Iterable[K], write: Callable[[V], object]) -> Data:
    return {str(key): write(items[key]) if key in items else None for key in keys}


def _changed(
    old: Mapping[K, V], data: Data, key_of: Callable[[str], K], read: Callable[[Any], V]
) -> Mapping[K, V]:
    if not data:
        return old
    new = dict(old)
    for key, value in data.items():
        if value is None:
            new.pop(key_of(key), None)
        else:
            new[key_of(key)] = read(value)
    return new
