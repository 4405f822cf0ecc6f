"""The terminal as a front door: one table of the service, kept in a save file."""

import asyncio
from collections import defaultdict
from collections.abc import Coroutine
from typing import Any, TypeVar

from ...service import Caller, InlineWorkers, LiveRequest, MemoryStore, RefusedError, Service, follow
from ...service.documents import Next
from ...service.store import Stored
from ...service.tables.live import LiveTable
from ...service.tokens import token_hash
from ...table import Options, Table
from ...words import verbatim
from .saves import KEYBOARD, Save, SaveError

T = TypeVar("T")
_ID = _TOKEN = "terminal"


class _SavedTable(LiveTable):
    """A save is a record, with its seed, so it is written from the table and not from the entries."""

    def __init__(self, table: Table, file: Save) -> None:
        self.news: asyncio.Queue[Table | SaveError] = asyncio.Queue()
        self._file = file
        keyboard = table.room.member(KEYBOARD)._replace(token_hash=token_hash(_TOKEN))
        self.value = table.with_member(keyboard).with_room(options=Options(pace="instant"))
        super().__init__(_ID, Stored("", table.number, 0, 0, []), MemoryStore(), InlineWorkers())

    def read(self, stored: Stored) -> Table:
        return self.value

    async def save(self, change: Next[Table]) -> None:
        try:
            self._file.write(change.value)
        except SaveError as error:
            self.news.put_nowait(error)
            raise RefusedError("not_saved", verbatim(error)) from None
        self.news.put_nowait(change.value)


class Door:
    """The service runs only while one of these methods waits for it, so typing needs no thread."""

    def __init__(self, runner: asyncio.Runner, table: Table, file: Save) -> None:
        # Not `runner.run`, which would hold back Ctrl-C until a bot had finished thinking.
        self._loop = runner.get_loop()
        self._loop.set_exception_handler(_unless_interrupted)
        self._live = _SavedTable(table, file)
        self._answer: dict[str, Any] = {}
        self._answered = asyncio.Event()
        service = Service(defaultdict(MemoryStore), self._live.workers)
        service.all(LiveTable).in_memory[_ID] = self._live
        self._connection = self._wait(follow(Caller(service, _TOKEN), "table", _ID, self))

    def ask(self, request: LiveRequest) -> dict[str, Any]:
        """Raises the `RefusedError`, if that is the answer."""
        self._answered.clear()
        self._wait(self._connection.receive(request))
        self._wait(self._answered.wait())
        if self._answer["type"] == "refused" and self._answer["code"] != "not_saved":
            raise RefusedError(self._answer["code"], self._answer["reason"])
        return self._answer

    def next_table(self) -> Table:
        """The table after the next change, by whoever made it. Raises a `SaveError` if it was not kept."""
        news = self._wait(self._live.news.get())
        if isinstance(news, SaveError):
            raise news
        return news

    def send(self, message: dict[str, Any]) -> None:
        if message["type"] != "state":
            self._answer = message
            self._answered.set()

    def turn_away(self, refusal: RefusedError) -> None:
        raise refusal

    def _wait(self, work: Coroutine[Any, Any, T]) -> T:
        return self._loop.run_until_complete(work)


def _unless_interrupted(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Ctrl-C may land in a bot's task, which is no fault to report."""
    if not isinstance(context.get("exception"), KeyboardInterrupt):
        loop.default_exception_handler(context)
