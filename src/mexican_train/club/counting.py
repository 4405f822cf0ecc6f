"""Counts a finished game towards a club, and never twice."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from ..scorepad.names import checked_name, name_key
from ..scorepad.settings import check_player_count
from ..scorepad.sheet import STARTS
from ..words import msg
from . import nights, roster
from .club import Club
from .games import Game, Score
from .limits import ClubError, RepeatError
from .results import Finish


def counted(
    club: Club,
    night: str,
    people: Sequence[int | None],
    finishes: Sequence[Finish],
    *,
    at: int | None = None,
    origin: str | None = None,
    is_another: bool = False,
) -> Club:
    """Gives the game `at` these scores, or else adds a game. A person of None becomes a new guest.

    Scores from an origin that has been counted correct that game. The same people with the same totals are
    refused, unless the organiser says that this `is_another` game.
    """
    check_finishes(finishes)
    at = from_origin(club, origin) or at
    guests = count(club.next_id)
    if None in people:
        names = (finish.name for id, finish in zip(people, finishes, strict=True) if id is None)
        club = roster.added(club, names, are_guests=True)
    ids = tuple(next(guests) if id is None else id for id in people)
    for id in ids:
        if club.person(id) and ids.count(id) > 1:
            raise ClubError(msg("{name} has two seats in one game.", name=club.people[id].name))
    scores = tuple(Score(finish.total, finish.place) for finish in finishes)
    game = Game(night, ()) if at is None else club.game(at)
    game = replace(game, people=ids, scores=scores, origin=origin or game.origin)
    if not is_another and (same := same_game(club, ids, finishes, but=at)):
        raise RepeatError(msg("This game counts already, on {date}.", date=club.games[same].night))
    for id, table in club.seated_elsewhere(at).items() if at else ():
        if id in ids and id not in club.games[at or 0].people:
            club = nights.unseated(club, table, id)
    return club.with_games({at or club.next_id: game})


def recognised(club: Club, finishes: Sequence[Finish]) -> list[int | None]:
    """By their ids if their sheet was this club's, and otherwise by their names. None is nobody in it."""
    names = [finish.name for finish in finishes]
    by_id = [_by_id(club, finish) for finish in finishes]
    return roster.each_once(by_id, [*map(club.called, names)], [*map(club.named, names)])


def doubts(club: Club, finishes: Sequence[Finish]) -> list[list[int]]:
    """For each player, those whom they may be, if somebody has to say which. Otherwise none."""
    people, found = recognised(club, finishes), []
    for id, finish in zip(people, finishes, strict=True):
        if id is None:
            others = club.alike(finish.name)
        elif id == _by_id(club, finish):  # Its keeper may have written another member's name over it.
            others = [] if club.people[id].has_had(finish.name) else [club.called(finish.name) or id]
        else:
            others = [other for other in club.alike(finish.name) if club.people[other].has_had(finish.name)]
        others = [other for other in others if other not in people]
        found.append([each for each in (id, *others) if each] if others else [])
    return found


def _by_id(club: Club, finish: Finish) -> int | None:
    id = club.now(finish.person.id) if finish.person else None
    return id if id and finish.person and club.people[id].has_had(finish.person.name) else None


def uncounted(club: Club, id: int) -> Club:
    """A table that was drawn keeps its people, and lets go of its sheet."""
    game = club.game(id)
    return club.with_games({id: Game(game.night, game.people, game.draw) if game.draw else None})


def from_origin(club: Club, origin: str | None) -> int | None:
    return next((id for id, game in club.games.items() if game.origin == origin), None) if origin else None


def same_game(
    club: Club, people: Sequence[int | None], finishes: Sequence[Finish], but: int | None = None
) -> int | None:
    totals = frozenset(zip(people, (finish.total for finish in finishes), strict=True))
    alike = club.games.by_points.get(sum(finish.total for finish in finishes), {})
    return min((id for id, game in alike.items() if game.totals == totals and id != but), default=None)


def likely_table(club: Club, night: str, people: Sequence[int | None]) -> int | None:
    """Of the tables with no result, the earliest with the most of these people, if that is over half."""
    shares = {
        id: len({*people}.intersection(game.people)) / max(len(people), len(game.people))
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
