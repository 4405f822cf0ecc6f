"""Carries a page's requests to the service and its answers back. `web/js/device/worker.js` starts it."""

import asyncio
import json
from collections.abc import Callable
from typing import Any, TypeVar, cast

from .. import service
from ..bots.bot import Thinking
from ..service.workers import Queue
from ..words import in_words, language_for
from .store import BrowserStore, Tabs

T = TypeVar("T")
Data = dict[str, Any]


class TurnTakingWorkers(service.InlineWorkers):
    async def run(self, queue: Queue, job: Callable[..., T], *arguments: object) -> T:
        await asyncio.sleep(0)  # So that a review, which is many jobs, lets a tap in between them.
        return job(*arguments)

    async def think(self, job: Callable[..., Thinking[T]], *arguments: object) -> T:
        thinking = job(*arguments)
        try:
            while True:
                await asyncio.sleep(0)
                next(thinking)
        except StopIteration as end:
            return cast(T, end.value)


class Call:
    """One `ask` or `follow` of the page's. It is the outbox for its replies."""

    def __init__(self, post: Callable[..., None], number: int, language: str) -> None:
        self._post, self._number = post, number
        self.language = language
        self.inbox: asyncio.Queue[Data | None] = asyncio.Queue()  # None ends it.

    def reply(self, outcome: str, data: object, file: bytes | None = None) -> None:
        self._post(self._number, outcome, json.dumps(in_words(data, self.language)), file)

    def send(self, message: Data) -> None:
        self.reply("message", message)

    def turn_away(self, refusal: service.RefusedError) -> None:
        self.reply("refused", refusal.data())
        self.inbox.put_nowait(None)

    async def has_left(self) -> bool:
        return not self.inbox.empty()


class FrontDoor:
    def __init__(self, documents: Any, post: Callable[..., None]) -> None:
        stores = {name: BrowserStore(name, documents) for name in service.KINDS}
        self._service = service.Service(stores, TurnTakingWorkers(), peers=Tabs(stores))
        self._post = post
        self._calls: dict[int, Call] = {}

    async def receive(self, text: str, file: Any = None) -> None:
        """Messages are taken in the order that they came, since nothing waits before each is queued."""
        order = json.loads(text)
        if order["type"] in ("ask", "follow"):
            await self._begin(order, file)
        elif call := self._calls.get(order["call"]):
            call.inbox.put_nowait(order.get("request"))

    async def refresh(self, kind: str, id: str) -> None:
        """Another tab has written to this document."""
        if document := self._service.all(service.KINDS[kind]).in_memory.get(id):
            await document.refresh()

    async def _begin(self, order: Data, file: Any) -> None:
        call = self._calls[order["call"]] = Call(self._post, order["call"], language_for(order["language"]))
        caller = service.Caller(self._service, order.get("token"), call.language, has_left=call.has_left)
        try:
            if order["type"] == "follow":
                await _follow(call, await service.follow(caller, order["kind"], order["id"], call))
            else:
                fields = order["fields"] | ({"file": file.to_bytes()} if file else {})
                await _ask(call, caller, order["name"], fields)
        except service.RefusedError as refusal:
            call.turn_away(refusal)
        finally:
            del self._calls[order["call"]]


async def _ask(call: Call, caller: service.Caller, name: str, fields: Data) -> None:
    answer = await service.ask(caller, service.checked(service.request_named(name, service.Request), fields))
    if isinstance(answer, service.File):
        call.reply("answer", {"name": answer.name or "", "type": answer.media_type}, answer.data)
    else:
        call.reply("answer", answer)


async def _follow(call: Call, connection: service.Connection[Any]) -> None:
    while fields := await call.inbox.get():
        try:
            shape = service.request_named(fields.pop("type"), service.LiveRequest)
            await connection.receive(service.checked(shape, fields))
        except service.RefusedError as refusal:
            connection.refuse(fields.get("id"), refusal)
    connection.close()
