"""The score sheet that a club makes for a table, and what passes between the two."""

from dataclasses import replace

from ..scorepad import Sheet
from ..scorepad.edits import ChangePlayer, Join
from ..scorepad.names import LONGEST_TITLE
from ..words import msg
from .club import Club, Game
from .codes import origin_of
from .counting import counted, from_origin, same_game, uncounted
from .results import Result


def sheet_for(club: Club, id: int, language: str) -> Sheet:
    game = club.game(id)
    table = [*club.tables(game.night, game.draw)].index(id) + 1
    title = msg("Table {table}, game {game}", table=table, game=game.draw or 1).text(language)
    title = f"{title} · {club.settings.name}"[:LONGEST_TITLE]
    return Sheet.new(club.names(game), club.settings.sheet_rules(len(game.people)), title)


def reseated(sheet: Sheet, club: Club, before: Game, after: Game) -> Sheet:
    """Whoever was moved joins or leaves. No seat is renumbered, since a keeper may have unsent scores."""
    going = {*before.people} - {*after.people}
    known = {club.named(name): seat for seat, name in enumerate(sheet.names)}
    coming = [id for id in after.people if id not in before.people]
    for id in coming:
        edit = ChangePlayer(known[id], has_left=False) if id in known else Join(club.people[id].name)
        sheet = edit.apply(sheet)
    for id in going & known.keys():
        sheet = ChangePlayer(known[id], has_left=True).apply(sheet)
    return sheet


def reported(club: Club, sheet_id: str, sheet: Sheet) -> Club:
    """A table's result follows its sheet, unless the organiser has given it one in another way."""
    origin = origin_of(sheet_id)
    id = next((id for id, game in club.games.items() if game.sheet == sheet_id), None)
    if id is None or (club.games[id].scores and club.games[id].origin != origin):
        return club
    game = club.games[id]
    if not sheet.is_over:
        return club.with_games({id: replace(game, scores=(), origin=None)})
    finishes = Result.of_sheet(sheet).finishes
    copy = from_origin(club, origin) or (same_game(club, finishes, but=id) if finishes else None)
    if copy and copy != id and (club.games[copy].origin == origin or _is_loose(club.games[copy], game.night)):
        club = uncounted(club, copy)
    return counted(club, game.night, finishes, at=id, origin=origin, is_another=True)


def _is_loose(game: Game, night: str) -> bool:
    return game.night == night and not game.draw
