"""The requests on a table's connection that change nothing."""

from dataclasses import field
from typing import Annotated

from ...coach.odds import misfortune
from ...rules import PASS, RulesError, Tile
from ...rules.moves import parse_train
from ...table import advice, missed, sections
from ...words import msg
from ..qr_codes import qr_data_uri
from ..refusals import RefusedError, refusing
from ..requests import Answer, Text, Whole, Within
from .connection import TableConnection, TableRequest
from .tickets import Tickets

Plays = Annotated[list[Text], Within(max_length=200)]


class Query(TableRequest):
    number: Whole | None = None  # These two are passed over, so that a client can send all requests alike.
    key: Text | None = None


class Why(Query, name="why"):
    tile: Text | None = None
    train: Text | None = None
    after: Plays = field(default_factory=list)

    async def answer(self, connection: TableConnection) -> Answer:
        with refusing("malformed", RulesError):
            tile = None if self.tile is None else Tile.parse(self.tile)
            train = None if self.train is None else parse_train(self.train)
        view = advice.own_view(connection.document.value, connection.follower.member, self.after)
        return {"reason": view.refusal(tile=tile, train=train)}


class Preview(Query, name="preview"):
    moves: Plays

    async def answer(self, connection: TableConnection) -> Answer:
        table, member = connection.document.value, connection.follower.member
        view = advice.own_view(table, member, self.moves)
        return {
            "round": sections.round_section(table.require_playing(), view),
            "you": sections.you_section(table, member, view=view),
            "is_turn_over": not view.is_on_turn,
            "can_stop": not view.board.turn.is_owed and PASS in view.legal_moves(),
        }


class Arrange(Query, name="arrange"):
    async def answer(self, connection: TableConnection) -> Answer:
        train, moves = advice.arranged(advice.own_view(connection.document.value, connection.follower.member))
        return {"train": [str(tile) for tile in train], "moves": [str(move) for move in moves]}


class Hint(Query, name="hint", costs=("thinking",)):
    is_slow = True
    after: Plays = field(default_factory=list)

    async def answer(self, connection: TableConnection) -> Answer:
        live, table = connection.document, connection.document.value
        view = advice.view_for_hint(table, connection.follower.member, self.after)
        await live.expert_effort()  # Only the wait: a hint is the same however busy the server is.
        moves, reason = await live.workers.run("games", advice.hint, view)
        if live.value.game is not table.game:
            raise RefusedError("stale", msg("The table has moved on since you asked."))
        return {"moves": [str(move) for move in moves], "reason": reason}


class Missed(Query, name="missed", costs=("thinking",)):
    async def answer(self, connection: TableConnection) -> Answer:
        return missed.since_last_move(connection.document.value, connection.require_member())


class Dealt(Query, name="dealt", costs=("thinking",)):
    """The hands that the round just ended began with, and the asker's bad luck in it."""

    is_slow = True

    async def answer(self, connection: TableConnection) -> Answer:
        live, table = connection.document, connection.document.value
        game, seat = table.game, table.room.only_seat_of(connection.follower.member)
        if not (game and game.round.is_over):
            raise RefusedError("illegal", msg("This round is still being played."))
        found = None
        if seat is not None:
            found = await live.workers.run("files", misfortune, game, game.round_number, seat)
        return {
            "hands": [[str(tile) for tile in hand] for hand in game.round.deal.hands],
            "misfortune": found and found._asdict(),
        }


class SeatTicket(Query, name="ticket"):
    seat: Whole | None = None

    async def answer(self, connection: TableConnection) -> Answer:
        live, member = connection.document, connection.require_member()
        ticket = await Tickets(live.peers.tickets, live.id).issue(live.value, member, self.seat)
        link = f"{connection.follower.address()['link']}#ticket={ticket}"
        return {"link": link, "qr": qr_data_uri(link)}
