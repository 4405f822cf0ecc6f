"""One client following one document, and the requests that it sends meanwhile."""

import asyncio
from typing import Any, ClassVar, Generic, Literal

from ..words import msg
from .caller import Caller
from .documents import D, Follower, Outbox
from .refusals import RefusedError, malformed, refusal_for
from .requests import Answer, Shape, Text, Whole


class Hello(Shape):
    type: Literal["hello"]
    token: Text | None = None
    language: Text | None = None
    id: Whole | None = None


class LiveRequest(Shape):
    """Sent on a connection, which carries its one answer back."""

    kind: ClassVar[str | None] = None  # Of the document that it is for, unless it suits any.
    is_slow: ClassVar[bool] = False  # Then later requests do not wait for it.
    id: Whole | None = None

    async def answer(self, connection: Any) -> Answer:
        raise NotImplementedError


class Ping(LiveRequest, name="ping"):
    number: Whole | None = None

    async def answer(self, connection: object) -> Answer:
        return {}


class Connection(Generic[D]):
    def __init__(self, caller: Caller, document: D, outbox: Outbox) -> None:
        self.caller = caller
        self.document = document
        self.follower = Follower(outbox)
        self._slow: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Sends the whole state, or refuses."""
        self.document.add(self.follower)

    async def receive(self, request: LiveRequest) -> None:
        """Await each before giving it the next, so that they are carried out in order."""
        if request.kind not in (None, self.document.kind):
            self.refuse(request.id, malformed("type", "there is no such request"))
        elif not request.is_slow:
            await self._answer(request)
        elif self._slow is None or self._slow.done():
            self._slow = asyncio.create_task(self._answer(request))
        else:
            self.refuse(request.id, RefusedError("limit", msg("Your last hint is still being worked out.")))

    def refuse(self, id: int | None, refusal: RefusedError) -> None:
        self.follower.outbox.send({"type": "refused", "id": id, **refusal.data()})

    def close(self) -> None:
        if self.follower in self.document.followers:
            self.document.remove(self.follower)

    async def _answer(self, request: LiveRequest) -> None:
        try:
            answer = await request.answer(self)
        except Exception as error:
            self.refuse(request.id, refusal_for(error))
        else:
            self.follower.outbox.send({"type": "ok", "id": request.id, **answer})
