"""The score sheet that a club makes for a table, and what passes between the two."""

from collections.abc import Sequence
from dataclasses import replace

from ..scorepad import Sheet, SheetError
from ..scorepad.edits import ChangePlayer, Join
from ..scorepad.history import History, Step
from ..scorepad.names import LONGEST_TITLE, name_key
from ..scorepad.sheet import OnRoster
from ..words import any_of, msg
from . import roster
from .club import Club
from .codes import origin_of
from .counting import counted, from_origin, same_game, uncounted
from .games import Game
from .results import Result

People = Sequence[int | None]  # One for each column.


def sheet_for(club: Club, id: int, language: str) -> Sheet:
    game = club.game(id)
    title = msg("Table {table}, game {game}", table=club.table_number(id), game=game.draw or 1).text(language)
    title = f"{title} · {club.settings.name}"[:LONGEST_TITLE]
    sheet = Sheet.new(club.names(game), club.settings.sheet_rules(len(game.people)), title)
    return _tied(sheet, club, game.people)


def table_of(club: Club, sheet_id: str) -> int | None:
    """The game that takes its result from that sheet. A result from anywhere else overrules it."""
    id = next((id for id, game in club.games.items() if game.sheet == sheet_id), None)
    return None if id and club.games[id].scores and club.games[id].origin != origin_of(sheet_id) else id


def people_on(sheet: Sheet, club: Club, game: Game) -> People:
    """A column is an id. Only one that has no id yet goes by its name. None is nobody in the club."""
    ids = [player.person and player.person.id for player in sheet.players]
    guesses: list[People] = [[id if id in club.people else None for id in ids], [*map(club.now, ids)]]
    # After a merge, one person can have two columns. The one that is still played comes first.
    guesses[:0] = [
        [None if p.has_left else id for id, p in zip(each, sheet.players, strict=True)] for each in guesses
    ]
    if not any(ids):
        # It was stored with names alone. Its columns began in the order of the table's seats.
        seats = [*game.people, *[None] * len(ids)][: len(ids)]
        known = [[id for id in game.people if club.people[id].has_had(name)] for name in sheet.names]
        guesses = [[id if id in each else None for id, each in zip(seats, known, strict=True)]]
        guesses.append([each[0] if each else None for each in known])
        guesses.append([None if p.has_left else id for id, p in zip(seats, sheet.players, strict=True)])
    return roster.each_once(*guesses, [*map(club.named, sheet.names)])


def check_edit(before: Sheet, after: Sheet, club: Club, id: int) -> None:
    """A keeper may correct a name and seat a latecomer, but not turn one person into another."""
    game = club.games[id]
    people, elsewhere = people_on(after, club, game), club.seated_elsewhere(id)
    for seat, (player, person) in enumerate(zip(after.players, people, strict=True)):
        old = before.players[seat] if seat < len(before.players) else None
        owner = club.called(player.name)
        if owner not in (None, person) and not (old and name_key(old.name) == name_key(player.name)):
            problem = msg(
                "{name} is somebody else in the club. Ask the organiser to move them, or add an initial.",
                name=player.name,
            )
            raise SheetError(problem)
        alike = [club.people[id].name for id in club.alike(player.name) if id == person or id not in people]
        if alike and not (old or owner or player.person):
            problem = msg(
                "Is that {names}? If so, write the name as the club does. If not, add an initial.",
                names=any_of(alike),
            )
            raise SheetError(problem)
        if person in elsewhere and not player.has_left and (not old or old.has_left):
            problem = msg(
                "{name} is at table {number}. Ask the organiser to move them, or add an initial.",
                name=player.name,
                number=club.table_number(elsewhere[person]),
            )
            raise SheetError(problem)


def with_people(history: History, club: Club, game: Game) -> History:
    """Gives each column its id, and follows a name that the organiser has corrected. Undo keeps both."""
    people = people_on(history.sheet, club, game)

    def tied(steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(Step(s.id, _tied(s.before, club, people), _tied(s.after, club, people)) for s in steps)

    if (sheet := _tied(history.sheet, club, people)) == history.sheet:
        return history
    return replace(history, sheet=sheet, steps=tied(history.steps), undone=tied(history.undone))


def reseated(sheet: Sheet, club: Club, before: Game, after: Game) -> Sheet:
    """Whoever was moved joins or leaves. No seat is renumbered, since a keeper may have unsent scores."""
    people = [*people_on(sheet, club, before)]
    for id in (id for id in after.people if id not in map(club.now, before.people)):
        if id in people:
            sheet = ChangePlayer(people.index(id), has_left=False).apply(sheet)
        else:
            sheet = Join(club.people[id].name).apply(sheet)
            people.append(id)
    for seat, person in enumerate(people):
        if person not in after.people and (person in before.people or person is None):
            sheet = ChangePlayer(seat, has_left=True).apply(sheet)
    return _tied(sheet, club, people)


def reported(club: Club, sheet_id: str, sheet: Sheet) -> Club:
    """A table's seats and result follow its sheet. A newcomer whom the club lacks becomes a guest."""
    if (id := table_of(club, sheet_id)) is None:
        return club
    game, origin, elsewhere = club.games[id], origin_of(sheet_id), club.seated_elsewhere(id)
    people = people_on(sheet, club, game)
    strangers = [p.name for p, id in zip(sheet.players, people, strict=True) if not (id or p.has_left)]
    if strangers:
        club = roster.added(club, strangers, are_guests=True)
        people = people_on(sheet, club, game)
    if not sheet.is_over:
        playing = [each for seat in sheet.seats_taken if (each := people[seat]) and each not in elsewhere]
        seated = tuple(dict.fromkeys([*(id for id in game.people if id in people), *playing]))
        after = replace(game, people=seated, scores=(), origin=None)
        return club if after == game else club.with_games({id: after})
    # Whoever was moved to another table counts there.
    ids = dict(zip(sheet.names, people, strict=True))
    finishes = [
        each
        for each in Result.of_sheet(sheet).finishes
        if each.place or (ids[each.name] and ids[each.name] not in elsewhere)
    ]
    people = [ids[each.name] for each in finishes]
    copy = from_origin(club, origin) or same_game(club, people, finishes, but=id)
    if copy and copy != id and (club.games[copy].origin == origin or _is_loose(club.games[copy], game.night)):
        club = uncounted(club, copy)
    return counted(club, game.night, people, finishes, at=id, origin=origin, is_another=True)


def _tied(sheet: Sheet, club: Club, people: People) -> Sheet:
    players, taken = list(sheet.players), [*map(name_key, sheet.names)]
    for seat, (player, id) in enumerate(zip(players, people, strict=False)):
        # The id of somebody who was merged stays, in case that is undone.
        own = player.person.id if player.person and club.now(player.person.id) == id else id
        if id and own and player.person != (person := OnRoster(own, club.people[id].name)):
            is_free = name_key(person.name) not in taken[:seat] + taken[seat + 1 :]
            name = person.name if player.person and is_free else player.name
            players[seat] = replace(player, name=name, person=person)
    return sheet if tuple(players) == sheet.players else replace(sheet, players=tuple(players))


def _is_loose(game: Game, night: str) -> bool:
    return game.night == night and not game.draw
