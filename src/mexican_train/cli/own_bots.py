"""A programmer's bots at the table. Each has a process of its own, which is ended if it hangs."""

import asyncio
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from secrets import randbits
from typing import Any

from ..bots import OWN, Bot, is_own
from ..rules import Move, View
from ..rules.errors import quoted
from ..server.workers import begin_worker
from .failing import fail, failing_on

MOVE_SECONDS = 10.0
_LOADING_SECONDS = 120.0
_makers: dict[str, Callable[..., Bot]] = {}  # In a bot's process.


class OwnBotError(Exception):
    """In text, since the bot's own exception may not survive the way from its process."""


@contextmanager
def offered(entries: Iterable[str]) -> Iterator[None]:
    """Lets tables seat these bots. One that cannot be loaded ends the command."""
    with ExitStack() as stack:
        for entry in dict.fromkeys(entries):
            if not is_own(entry):
                fail(f"Name your bot as module:Class, as in mybot:MyBot for mybot.py, not {quoted(entry)}.")
            bot = _Process(entry)
            stack.callback(bot.end)
            with failing_on(OwnBotError, BrokenExecutor):
                asyncio.run(bot.start())
            OWN[entry] = bot.choose
            stack.callback(OWN.pop, entry)
        yield


class _Process:
    def __init__(self, entry: str) -> None:
        self._entry, self._pid, self._turn = entry, 0, asyncio.Lock()

    async def start(self) -> None:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), begin_worker)
        self._pid = await asyncio.wrap_future(self._pool.submit(os.getpid))
        await self._run(_LOADING_SECONDS, _load)

    def end(self) -> None:
        if self._pid:
            with suppress(OSError):
                os.kill(self._pid, getattr(signal, "SIGKILL", signal.SIGTERM))
            self._pool.shutdown(wait=False)
        self._pid = 0

    async def choose(self, place: Hashable, view: View) -> Move:
        async def in_turn() -> Move:
            async with self._turn:
                if not self._pid:
                    await self.start()
                return Move.parse(await self._run(MOVE_SECONDS, _choose, place, view))

        return await asyncio.shield(in_turn())  # A table that moves on must not leave a hung bot behind.

    async def _run(self, seconds: float, job: Callable[..., Any], *arguments: object) -> Any:
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(self._pool.submit(job, self._entry, *arguments))
        except (TimeoutError, BrokenExecutor) as error:
            self.end()
            fault = (
                f"took more than {seconds:g} s" if isinstance(error, TimeoutError) else "ended its process"
            )
            raise OwnBotError(f"{self._entry} {fault}.") from None


def _load(entry: str) -> None:
    from ..arena.entrants import bot_maker, built  # The arena loads Numba, so only this process does.
    from ..arena.errors import ArenaError

    sys.stdout = sys.stderr
    try:
        make = bot_maker(Path.cwd(), entry)
        built(entry, lambda: make(seed=0))
        _makers[entry] = make
    except ArenaError as error:
        raise OwnBotError(str(error)) from None


@lru_cache(1000)
def _seated(entry: str, place: Hashable) -> Bot:
    return _makers[entry](seed=randbits(31))


def _choose(entry: str, place: Hashable, view: View) -> str:
    try:
        if (move := Move.parse(_seated(entry, place).choose(view))) not in view.allowed:
            raise ValueError(f"{move} is illegal: {view.refusal(move)}")
        return move.notation
    except BaseException:
        raise OwnBotError(traceback.format_exc()) from None
