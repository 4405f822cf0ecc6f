"""Counts a finished game towards a club, and never twice."""

from collections.abc import Sequence
from dataclasses import replace

from ..scorepad.names import checked_name, name_key
from ..scorepad.settings import check_player_count
from ..scorepad.sheet import STARTS
from ..words import msg
from . import roster
from .club import Club, Game, Score
from .limits import ClubError, RepeatError
from .results import Finish


def counted(
    club: Club,
    night: str,
    finishes: Sequence[Finish],
    *,
    at: int | None = None,
    origin: str | None = None,
    is_another: bool = False,
) -> Club:
    """Gives the game `at` these scores, or else adds a game. A name that the club lacks becomes a guest.

    Scores from an origin that has been counted correct that game. The same people with the same totals are
    refused, unless the organiser says that this `is_another` game.
    """
    check_finishes(finishes)
    at = from_origin(club, origin) or at
    club, people = _with_guests(club, [finish.name for finish in finishes])
    scores = tuple(Score(finish.total, finish.place) for finish in finishes)
    game = Game(night, ()) if at is None else club.game(at)
    game = replace(game, people=people, scores=scores, origin=origin or game.origin)
    if not is_another and (same := same_game(club, finishes, but=at)):
        raise RepeatError(msg("This game counts already, on {date}.", date=club.games[same].night))
    return club.with_games({at or club.next_id: game})


def uncounted(club: Club, id: int) -> Club:
    """A table that was drawn keeps its people, and lets go of its sheet."""
    game = club.game(id)
    return club.with_games({id: Game(game.night, game.people, game.draw) if game.draw else None})


def from_origin(club: Club, origin: str | None) -> int | None:
    return next((id for id, game in club.games.items() if origin and game.origin == origin), None)


def same_game(club: Club, finishes: Sequence[Finish], but: int | None = None) -> int | None:
    totals = frozenset((club.named(finish.name), finish.total) for finish in finishes)
    one = club.named(finishes[0].name)
    found = (id for id, game in club.games.items() if one in game.people and game.totals == totals)
    return next((id for id in found if id != but), None)


def likely_table(club: Club, night: str, finishes: Sequence[Finish]) -> int | None:
    """Of the tables with no result, the earliest with the most of these people, if that is over half."""
    people = {club.named(finish.name) for finish in finishes}
    shares = {
        id: len(people.intersection(game.people)) / max(len(people), len(game.people))
        for id, game in club.games_on(night).items()
        if not game.scores
    }
    return max((id for id in shares if shares[id] > 0.5), key=shares.__getitem__, default=None)


def check_finishes(finishes: Sequence[Finish]) -> None:
    check_player_count(len(finishes))
    keys = [name_key(checked_name(finish.name)) for finish in finishes]
    for key, finish in zip(keys, finishes, strict=True):
        if keys.count(key) > 1:
            raise ClubError(msg("{name} has two seats in one game.", name=finish.name))
        is_placed = finish.place is None or (type(finish.place) is int and 1 <= finish.place <= len(finishes))
        if type(finish.total) is not int or finish.total not in STARTS or not is_placed:
            raise ClubError(msg("{name} has a total or a place that no game could give.", name=finish.name))
    if not any(finish.place for finish in finishes):
        raise ClubError(msg("Somebody has to have played to the end."))


def _with_guests(club: Club, names: Sequence[str]) -> tuple[Club, tuple[int, ...]]:
    names = [checked_name(name) for name in names]
    ids = [club.named(name) for name in names]
    for name, id in zip(names, ids, strict=True):
        # Somebody's earlier name, at a table where they sit too, is another person's.
        if id is None or (ids.count(id) > 1 and name_key(club.people[id].name) != name_key(name)):
            club = roster.added(club, [name], are_guests=True)
    return club, tuple(club.named(name) or 0 for name in names)
