"""A server's one lasting connection to PostgreSQL. It shows that the server lives, and hears the news."""

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable
from typing import Any

import psycopg

from .database import first_line
from .postgres import LOCKS, connect

EVERYONE = "mexican_train"  # Each server also has a channel of its own, with its number after this.
_CHORES = -2
_BEAT_SECONDS = 1.0
_RETRY_SECONDS = 0.5
# PostgreSQL frees a dead server's lock at once. This frees that of one that is frozen or cut off.
_SETTINGS = "SET idle_session_timeout = '3500ms'; SET statement_timeout = '10s'"
_CLEAR_THE_DEAD = f"""
    WITH dead AS (
        DELETE FROM servers WHERE number <> %s AND pg_try_advisory_xact_lock({LOCKS}, number) RETURNING 1
    ) SELECT pg_notify('{EVERYONE}', '') FROM dead"""
_log = logging.getLogger(__name__)


class Session:
    """Each connection takes a new number, so a number that has died stays dead."""

    def __init__(self, url: str, on_connect: Callable[[int], None], on_news: Callable[[str], None]) -> None:
        """Both are called on the event loop. Whatever was announced before `on_connect` has been missed."""
        self.is_connected = False
        self.does_chores = False  # One server at a time does what belongs to no server in particular.
        self._url, self._on_connect, self._on_news = url, on_connect, on_news
        self._loop = asyncio.get_running_loop()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._stay_connected, name="database-session", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._closing.set()

    async def stopped(self) -> None:
        await asyncio.to_thread(self._thread.join, 2 * _BEAT_SECONDS)

    def _stay_connected(self) -> None:
        while not self._closing.is_set():
            try:
                with connect(self._url, _SETTINGS) as connection:
                    connection.autocommit = True
                    self._listen(connection, self._register(connection))
            except psycopg.Error as error:
                if self.is_connected:
                    _log.warning(
                        "The connection to PostgreSQL was lost, and will be made again: %s", first_line(error)
                    )
                self.is_connected = self.does_chores = False
                self._closing.wait(_RETRY_SECONDS)

    def _register(self, connection: psycopg.Connection[Any]) -> int:
        number = 1 + secrets.randbelow(2**31 - 1)
        connection.execute(f"SELECT pg_advisory_lock({LOCKS}, {number})")
        connection.execute(f"LISTEN {EVERYONE}; LISTEN {EVERYONE}_{number}")
        connection.execute("INSERT INTO servers VALUES (%s)", [number])
        self.is_connected = True
        self._loop.call_soon_threadsafe(self._on_connect, number)
        return number

    def _listen(self, connection: psycopg.Connection[Any], number: int) -> None:
        while not self._closing.is_set():
            if self.does_chores:
                connection.execute("DELETE FROM allowances WHERE full_at < extract(epoch FROM now())")
            else:
                [(self.does_chores,)] = connection.execute(f"SELECT pg_try_advisory_lock({LOCKS}, {_CHORES})")
            for news in connection.notifies(timeout=_BEAT_SECONDS):
                if self._closing.is_set():
                    return
                self._loop.call_soon_threadsafe(self._on_news, news.payload)
            connection.execute(_CLEAR_THE_DEAD, [number])
