"""For the benchmarks of hosting: a server on loopback, and four-seat tables on real sockets."""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
import urllib.request
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any

import orjson
import psutil
import psycopg
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from mexican_train.storage.sqlite import FILE_NAME

sys.path.append(str(Path(__file__).parents[1]))
from tests.postgres import Postgres as Postgres
from tests.postgres import free_port as free_port

SEATS = 4
ANSWER_SECONDS = 20
_LIMITS = ("max-tables", "max-connections", "max-per-address", "message-rate", "request-rate", "table-rate")
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    """Use it in a `with`. `place` is a data folder or a database's URL, and `source` another commit's."""

    def __init__(self, place: Path | str, source: Path | None = None) -> None:
        self.place = place
        self._source = {"PYTHONPATH": str(source)} if source else {}
        self.port = 0
        self.is_up = False

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        where = f"--data={self.place}" if isinstance(self.place, Path) else f"--database={self.place}"
        command = [sys.executable, "-m", "mexican_train", "serve", "--no-browser", where]
        command += [f"--port={self.port}", *(f"--{limit}=100000" for limit in _LIMITS)]
        env = os.environ | {"MEXICAN_TRAIN_NO_WARM_UP": "1"} | self._source
        self._metrics_port = free_port()
        command.append(f"--metrics={self._metrics_port}")
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env)
        assert self.process.stdout
        found = re.search(r":(\d+)/", self.process.stdout.readline())
        if found is None:
            raise SystemExit("The server did not start.")
        self.port, self.is_up = int(found[1]), True

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()
        self.kill()

    def kill(self) -> None:
        if self.is_up:
            self.process.kill()
            self.is_up = False
            self.process.communicate()

    def cpu_seconds(self) -> float:
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def metric(self, name: str) -> float:
        with _direct.open(f"http://127.0.0.1:{self._metrics_port}/metrics", timeout=30) as answer:
            return float(re.findall(rf"^mexican_train_{name} (.+)$", answer.read().decode(), re.MULTILINE)[0])

    def post(self, path: str, body: object, token: str = "") -> Any:
        url = f"http://127.0.0.1:{self.port}/api/{path}"
        headers = {"content-type": "application/json", "authorization": f"Bearer {token}"}
        with _direct.open(urllib.request.Request(url, orjson.dumps(body), headers), timeout=30) as answer:
            return orjson.loads(answer.read())

    def new_table(self, bots: int = 0) -> tuple[str, list[str]]:
        """Its id, and its people's tokens."""
        seats = [{"name": "Seat 0"}, *[{"bot": "greedy"}] * bots]
        made = self.post("tables", {"seats": seats, "options": {"pace": "instant"}})
        names = [f"Seat {seat}" for seat in range(len(seats), SEATS)]
        guests = [self.post(f"tables/{made['table']}/join", {"name": name}) for name in names]
        return made["table"], [made["token"], *(guest["token"] for guest in guests)]

    async def socket(self, table: str, token: str) -> ClientConnection:
        url = f"ws://127.0.0.1:{self.port}/api/tables/{table}/socket"
        socket = await connect(url, proxy=None, compression=None, ping_interval=None, open_timeout=60)
        await socket.send(orjson.dumps({"type": "hello", "token": token}), text=True)
        return socket

    def stored_changes(self, table: str) -> dict[int, Any]:
        """Straight from the database, by number."""
        query = f"SELECT number, data FROM entries WHERE kind = 'table' AND id = '{table}' ORDER BY number"
        is_a_file = isinstance(self.place, Path)
        connection = (
            sqlite3.connect(Path(self.place) / FILE_NAME) if is_a_file else psycopg.connect(str(self.place))
        )
        with closing(connection):
            return {number: orjson.loads(data) for number, data in connection.execute(query)}


def print_figures(figures: dict[str, Any], as_json: bool) -> None:
    print(orjson.dumps(figures).decode() if as_json else "\n".join(f"{k:32}{v}" for k, v in figures.items()))


class Table:
    """Four sockets, one for each seat. The seats take turns at the servers."""

    def __init__(self, servers: list[Server], id: str, tokens: list[str]) -> None:
        self.id = id
        self.states: list[dict[str, Any]] = []
        self.answer: dict[str, Any] | None = None  # To the request last sent.
        self._servers = servers
        self._tokens = tokens
        self._sockets: list[ClientConnection] = []
        self._listeners: list[asyncio.Task[None]] = []
        self._news = asyncio.Event()

    async def connect(self) -> None:
        self.states, self._sockets, self._listeners = [], [], []
        for seat, token in enumerate(self._tokens):
            socket = await self._servers[seat % len(self._servers)].socket(self.id, token)
            self._sockets.append(socket)
            self.states.append(orjson.loads(await socket.recv()))
            self._listeners.append(asyncio.create_task(self._listen(socket, self.states[-1])))

    async def disconnect(self) -> None:
        for socket in self._sockets:
            socket.transport.abort()
        await asyncio.gather(*self._listeners)

    def next_request(self, rng: Random) -> tuple[int, dict[str, Any]]:
        """A random legal move and its seat, or the host's deal."""
        number = self.states[0]["number"]
        for seat, state in enumerate(self.states):
            if moves := state["you"]["moves"]:
                return seat, {"type": "move", "id": 1, "number": number, "moves": [rng.choice(moves)]}
        return 0, {"type": "deal", "id": 1, "number": number}

    async def send(self, seat: int, request: dict[str, Any]) -> bool:
        """Waits for the answer and, if that is yes, until all four seats have the change."""
        self.answer = None
        await self._sockets[seat].send(orjson.dumps(request), text=True)
        answer = await self._until(lambda: self.answer)
        if answer["type"] == "ok":
            await self._until(lambda: all(state["number"] >= answer["number"] for state in self.states))
        return bool(answer["type"] == "ok")

    async def _until(self, condition: Callable[[], Any]) -> Any:
        async with asyncio.timeout(ANSWER_SECONDS):
            while not (met := condition()):
                if all(listener.done() for listener in self._listeners):
                    raise ConnectionError
                self._news.clear()
                await self._news.wait()
        return met

    async def _listen(self, socket: ClientConnection, state: dict[str, Any]) -> None:
        with suppress(ConnectionClosed):
            while True:
                message = orjson.loads(await socket.recv(decode=False))
                if message["type"] == "state":
                    state |= message
                else:
                    self.answer = message
                self._news.set()
        self._news.set()
