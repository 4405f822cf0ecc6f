"""A night: who came, its draws, and moving people by hand."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from ..rules.moves import MOST_PLAYERS
from ..words import msg
from .club import Club
from .drawing import Tables, draw_games, moved_up, with_starters
from .games import Game
from .limits import ClubError
from .tallies import Tallies


def ticked(club: Club, night: str, people: Collection[int], *, are_present: bool) -> Club:
    """No seat changes: somebody who goes home may have played a game whose totals are still to come."""
    for id in people:
        club.person(id)
    before = {*club.present.get(night, ())}
    after = tuple(sorted(before.union(people) if are_present else before.difference(people)))
    return replace(club, present={day: ids for day, ids in {**club.present, night: after}.items() if ids})


def last_draw(club: Club, night: str) -> int:
    return max((game.draw for game in club.games_on(night).values()), default=0)


def mixed_tables(
    club: Club, night: str, table_size: int, games: int, seed: int | None = None
) -> list[Tables]:
    tonight = [club.names(game) for game in club.games.values() if game.night == night]
    season = [club.names(game) for game in club.games.values() if game.night != night]
    return draw_games(_present(club, night), table_size, games, tonight=tonight, season=season, seed=seed)


def moved_up_tables(club: Club, night: str, table_size: int) -> list[Tables]:
    last = [game for game in club.tables(night, last_draw(club, night) or -1).values() if game.people[1:]]
    if not last or not all(game.scores for game in last):
        raise ClubError(msg("The lowest scores can move up once every table of the last game has a result."))
    finishes = (zip(club.names(game), game.scores, strict=True) for game in last)
    places = [{name: score.place or MOST_PLAYERS + 1 for name, score in table} for table in finishes]
    tonight = [club.names(game) for game in club.games_on(night).values()]
    so_far = {each.name: each.place or 0 for each in Tallies().standings(club, night)}
    tables = moved_up(places, _present(club, night), table_size, so_far)
    return with_starters([tables], tonight, Random())


def drawn(club: Club, night: str, first: int, draws: Sequence[Tables], table_size: int) -> Club:
    """`first` is the number that the asker expects, so that two organisers do not both draw the next game."""
    names = {name for table in draws[0] for name in table}
    if first != last_draw(club, night) + 1 or names != {*_present(club, night)}:
        raise ClubError(msg("The night has changed on another device. Look at it, and draw again."))
    ids = {person.name: id for id, person in club.people.items()}
    games = (
        Game(night, tuple(ids[name] for name in table), number)
        for number, tables in enumerate(draws, first)
        for table in tables
    )
    after = club.with_games(dict(enumerate(games, club.next_id)))
    return replace(after, settings=replace(club.settings, table_size=table_size))


def undrawn(club: Club, night: str, first: int) -> Club:
    """Takes back that draw, and those after it."""
    games = {id: game for id, game in club.games_on(night).items() if game.draw >= first > 0}
    if any(game.scores for game in games.values()):
        raise ClubError(
            msg("A table of that draw, or of a later one, has a result. Remove the result first.")
        )
    return club.with_games(dict.fromkeys(games))


def seated(club: Club, night: str, draw: int, person: int, at: int | None) -> Club:
    """Moves somebody to that table of the draw. With None they sit it out."""
    club.person(person)
    tables = club.tables(night, draw)
    if at is not None and at not in tables:
        raise ClubError(msg("That game is no longer in the club."))
    games = {}
    for id, game in tables.items():
        if (id == at) != (person in game.people):
            others = tuple(other for other in game.people if other != person)
            games[id] = replace(game, people=(*others, person) if id == at else others)
            if game.scores:
                raise ClubError(msg("That table has a result, so its seats cannot change."))
            if len(games[id].people) > MOST_PLAYERS:
                raise ClubError(msg("A table seats 2 to {most} players.", most=MOST_PLAYERS))
    club = club.with_games(games)
    return club if at is None else ticked(club, night, [person], are_present=True)


def unseated(club: Club, id: int, person: int) -> Club:
    """They turn out to have played at another table. If this one has their result, that cannot be."""
    game = club.games[id]
    if game.scores:
        name, number = club.people[person].name, club.table_number(id)
        raise ClubError(msg("{name} has a result at table {number} of this game.", name=name, number=number))
    return seated(club, game.night, game.draw, person, None)


def gone_home(club: Club, night: str, draw: int, person: int) -> Club:
    """They sit out that draw and the later ones."""
    for later in range(draw, last_draw(club, night) + 1):
        club = seated(club, night, later, person, None)
    return ticked(club, night, [person], are_present=False)


def _present(club: Club, night: str) -> list[str]:
    return [club.people[id].name for id in club.present.get(night, ())]
