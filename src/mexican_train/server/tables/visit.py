"""One socket at one table, from its hello to its close."""

import asyncio
import logging
from typing import Any

import orjson
from pydantic import ValidationError
from starlette.websockets import WebSocket

from ...table import Table, TableError, advice
from ..addresses import qr_data_uri
from ..outbox import accepted
from ..refusals import RefusedError, malformed
from ..services import Services
from . import credentials, questions
from . import requests as asks
from .audience import Visitor
from .live import LiveTable
from .orders import carried_out, check_order

_log = logging.getLogger(__name__)
_HELLO_SECONDS = 10
_MOST_OVER_THE_RATE = 100  # In a row. Even refusing takes time that other tables need.


async def visit(socket: WebSocket, id: str, services: Services) -> None:
    async with accepted(socket) as outbox:
        with services.gate.connection(socket):
            token = await _hello(socket)
            live = await services.hall.table(id)
            address = {
                "id": id,
                "code": credentials.spoken_code(live.code),
                "link": services.link(socket, f"table?id={id}"),
                "is_reachable": services.is_reachable(socket),
            }
            visitor = Visitor(credentials.admitted(live.table, token), outbox, address)
            services.hall.tickets.spend(id, visitor.member)
            try:
                await live.arrive(visitor)
                await _Conversation(socket, visitor, live, services).run()
            finally:
                live.depart(visitor)


async def _next_message(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        raise ConnectionError
    return message.get("text") or message.get("bytes") or ""


async def _hello(socket: WebSocket) -> str | None:
    async with asyncio.timeout(_HELLO_SECONDS):
        text = await _next_message(socket)
    try:
        return asks.Hello.model_validate_json(text).token
    except ValidationError:
        raise RefusedError(
            "forbidden", 'The first message must be {"type": "hello"}, with any token.'
        ) from None


class _Conversation:
    def __init__(self, socket: WebSocket, visitor: Visitor, live: LiveTable, services: Services) -> None:
        self._socket = socket
        self._outbox = visitor.outbox
        self._member = visitor.member
        self._link = visitor.address["link"]
        self._live = live
        self._services = services
        self._allowance = services.gate.message_allowance()
        self._over_the_rate = 0
        self._hinting: asyncio.Task[None] | None = None

    async def run(self) -> None:
        while True:
            text = await _next_message(self._socket)
            if self._outbox.is_closed or self._over_the_rate > _MOST_OVER_THE_RATE:
                return
            try:
                request = self._parsed(text)
            except RefusedError as error:
                self._refuse(_id_in(text), error)
                continue
            if isinstance(request, asks.Hint) and (self._hinting is None or self._hinting.done()):
                # Beside the conversation, so that waiting for a hint never holds up a move.
                self._hinting = asyncio.create_task(self._answer(request))
            elif isinstance(request, asks.Hint):
                self._refuse(request.id, RefusedError("limit", "Your last hint is still being worked out."))
            else:
                await self._answer(request)

    def _parsed(self, text: str | bytes) -> asks.AnyQuestion | asks.AnyOrder:
        if not self._allowance.take():
            self._over_the_rate += 1
            raise RefusedError("limit", "That is too many messages at once: slow down.")
        self._over_the_rate = 0
        if len(text.encode() if isinstance(text, str) else text) > asks.LARGEST_MESSAGE:
            raise RefusedError("limit", f"A message can have up to {asks.LARGEST_MESSAGE} bytes.")
        try:
            return asks.REQUEST.validate_json(text)
        except ValidationError as error:
            raise malformed(error) from None

    async def _answer(self, request: asks.AnyQuestion | asks.AnyOrder) -> None:
        try:
            answer = await (
                self._ask(request) if isinstance(request, asks.Question) else self._order(request)
            )
        except (RefusedError, TableError) as error:
            self._refuse(request.id, error)
        except Exception:  # Unanswered, a client would wait for ever, or send it again on every reconnection.
            _log.exception("A %s request failed.", request.type)
            self._refuse(
                request.id, RefusedError("failed", "The server failed at that, and its log says why.")
            )
        else:
            self._outbox.send({"type": "ok", "id": request.id, **answer})

    def _refuse(self, id: int | None, error: RefusedError | TableError) -> None:
        self._outbox.send({"type": "refused", "id": id, "code": error.code, "reason": str(error)})

    async def _order(self, order: asks.AnyOrder) -> dict[str, Any]:
        live, member = self._live, self._named_member()
        if order.type == "close":

            def check(table: Table) -> None:
                check_order(order, table, member)
                table.room.require_host(member)

            await live.close("The host has closed this table.", check)
            return {}
        return {"number": await live.change(lambda now: carried_out(order, now, member, live), member)}

    async def _ask(self, question: asks.AnyQuestion) -> dict[str, Any]:
        table = self._live.table
        match question:
            case asks.Why():
                return questions.why(table, self._member, question)
            case asks.Preview():
                return questions.preview(table, self._member, question.moves)
            case asks.Hint():
                return await self._hint(question.after)
            case asks.Simple(type="arrange"):
                return questions.arrangement(table, self._member)
            case asks.Ticket():
                tickets, member = self._services.hall.tickets, self._named_member()
                ticket = tickets.issue(self._live.id, table, member, question.seat)
                link = f"{self._link}#ticket={ticket}"
                return {"link": link, "qr": qr_data_uri(link)}
        return {}

    async def _hint(self, lined_up: list[str]) -> dict[str, Any]:
        table = self._live.table
        view = advice.view_for_hint(table, self._member, lined_up)
        self._services.gate.thinking.spend(self._socket)
        effort = await self._services.hall.bots.expert_effort()
        moves, reason = await self._services.thinkers.run(advice.hint, view, effort)
        if self._live.table.game is not table.game:
            raise RefusedError("stale", "The table has moved on since you asked.")
        return {"moves": [str(move) for move in moves], "reason": reason}

    def _named_member(self) -> int:
        if self._member is None:
            raise RefusedError("forbidden", "You are only watching: join the table first.")
        return self._member


def _id_in(text: str | bytes) -> int | None:
    """The id of a request that could not be understood, if that much can be."""
    try:
        id = orjson.loads(text)["id"]
    except (ValueError, LookupError, TypeError):
        return None
    return id if type(id) is int else None
