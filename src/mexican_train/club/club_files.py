"""A whole club as a file, which is how it moves between a device and a server."""

import json
from dataclasses import replace

from ..rules.moves import MOST_PLAYERS
from ..scorepad.names import LONGEST_NAME
from ..words import msg
from .club import Club, checked_night
from .counting import check_finishes
from .limits import MOST_PEOPLE, ClubError
from .results import Finish
from .roster import MOST_EARLIER_NAMES
from .salvage import mended
from .stored import club_from_data, club_to_data

_FORMAT = "mexican-train-club"
_VERSION = 1


def write_club(club: Club) -> bytes:
    """A copy leaves its sheets behind, since they belong to the original."""
    club = club.with_games({id: replace(game, sheet=None) for id, game in club.games.items() if game.sheet})
    data = {"format": _FORMAT, "version": _VERSION, **club_to_data(club)}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def read_club(file: bytes) -> Club:
    try:
        data = json.loads(file)
        _require(data["format"] == _FORMAT and data["version"] == _VERSION)
        club = club_from_data(data)
        _check(club)
        club = mended(club)
    except (AttributeError, LookupError, OverflowError, RecursionError, TypeError, ValueError):
        raise ClubError(msg("That file is not a club's, or it is damaged.")) from None
    return club


def _check(club: Club) -> None:
    """Unlike what a store holds, this came from outside."""
    settings, games = club.settings, club.games.values()
    numbers = [club.next_id, settings.least_games, settings.table_size, *(game.draw for game in games)]
    _require(all(type(number) is int and 0 <= number < 2**31 for number in numbers))
    _require(all(0 < id < club.next_id for id in (*club.people, *club.games)))
    _require(all(checked_night(night) == night for night in club.nights))
    for person in club.people.values():
        names, ids = person.earlier_names, person.earlier_ids
        _require(
            type(person.is_guest) is bool and len(names) <= MOST_EARLIER_NAMES and len(ids) <= MOST_PEOPLE
        )
        _require(all(type(name) is str and len(name) <= LONGEST_NAME for name in names))
        _require(all(type(id) is int for id in ids))
    for ids in (*club.present.values(), *(game.people for game in games)):
        _require(all(type(id) is int and id in club.people for id in ids) and len({*ids}) == len(ids))
    for game in games:
        _require(game.sheet is None and (game.origin or "0").isalnum())
        _require(len(game.people) <= MOST_PLAYERS and game.draw <= len(games))
        if game.scores:
            check_finishes(
                [Finish(str(id), *score) for id, score in zip(game.people, game.scores, strict=True)]
            )


def _require(is_so: bool) -> None:
    if not is_so:
        raise ValueError
