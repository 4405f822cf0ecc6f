"""Adds, corrects, merges and removes a club's people."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..scorepad.names import name_key
from ..words import msg
from .club import Club, Person
from .games import Game
from .limits import MOST_PEOPLE, ClubError

MOST_EARLIER_NAMES = 10


def added(club: Club, names: Iterable[str], *, are_guests: bool = False) -> Club:
    """Their ids run from the club's `next_id`."""
    new = dict(enumerate((Person(name, are_guests) for name in names), club.next_id))
    return _distinct(replace(club, people={**club.people, **new}, next_id=club.next_id + len(new)))


def corrected(club: Club, id: int, name: str, *, is_guest: bool) -> Club:
    old = club.person(id)
    person = _also_known_as(replace(old, name=name, is_guest=is_guest), old)
    return _distinct(replace(club, people={**club.people, id: person}))


def merged(club: Club, id: int, into: int) -> Club:
    """One person was on the roster twice. A game that was handed in under each name now counts once."""
    going, staying = club.person(id), club.person(into)
    if id == into or any({id, into} <= {*game.people} for game in club.games.values() if game.scores):
        raise ClubError(
            msg(
                "{name} and {other} played in one game, so they are two people.",
                name=going.name,
                other=staying.name,
            )
        )
    counted = {(game.night, game.totals) for game in club.games.values() if into in game.people}
    seated = {(game.night, game.draw) for game in club.games.values() if into in game.people}
    games: dict[int, Game | None] = {}
    for key, game in club.games.items():
        if id in game.people:
            renamed = replace(game, people=_swapped(game.people, id, into))
            if game.scores:
                games[key] = None if (game.night, renamed.totals) in counted else renamed
            elif (game.night, game.draw) in seated:
                games[key] = replace(game, people=_without(game.people, id))
            else:
                games[key] = renamed
    ids, is_guest = (id, *going.earlier_ids, *staying.earlier_ids), staying.is_guest and going.is_guest
    person = replace(staying, is_guest=is_guest, earlier_ids=ids[:MOST_PEOPLE])
    person = _also_known_as(person, going, staying)
    return replace(
        club.with_games(games),
        people={key: each for key, each in {**club.people, into: person}.items() if key != id},
        present={night: _swapped(ids, id, into) for night, ids in club.present.items()},
    )


def removed(club: Club, id: int) -> Club:
    name, games = club.person(id).name, {key: game for key, game in club.games.items() if id in game.people}
    if any(game.scores for game in games.values()):
        raise ClubError(msg("{name} has games that count. Make them a guest instead.", name=name))
    unseated = {key: replace(game, people=_without(game.people, id)) for key, game in games.items()}
    return replace(
        club.with_games(unseated),
        people={key: person for key, person in club.people.items() if key != id},
        present={night: left for night, ids in club.present.items() if (left := _without(ids, id))},
    )


def each_once(*guesses: Sequence[int | None]) -> list[int | None]:
    """For each seat, the first guess at its person that no other seat has taken. The surest come first."""
    people: list[int | None] = [None] * len(guesses[0])
    for guess in guesses:
        for seat, id in enumerate(guess):
            if people[seat] is None and id not in people:
                people[seat] = id
    return people


def _also_known_as(person: Person, *others: Person) -> Person:
    names = (name for other in others for name in (other.name, *other.earlier_names))
    earlier = dict.fromkeys(name for name in names if name_key(name) != name_key(person.name))
    return replace(person, earlier_names=tuple(earlier)[:MOST_EARLIER_NAMES])


def _distinct(club: Club) -> Club:
    for id, person in club.people.items():
        if club.named(person.name) != id:
            raise ClubError(
                msg("{name} is on the list twice: add an initial to one of them.", name=person.name)
            )
    return club


def _swapped(ids: tuple[int, ...], old: int, new: int) -> tuple[int, ...]:
    return tuple(dict.fromkeys(new if id == old else id for id in ids))


def _without(ids: tuple[int, ...], gone: int) -> tuple[int, ...]:
    return tuple(id for id in ids if id != gone)
