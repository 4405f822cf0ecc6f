"""For tables.py and crashes.py: a server on loopback, and four-seat tables on real sockets."""

import asyncio
import os
import re
import subprocess
import sys
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

SEATS = 4
ANSWER_SECONDS = 20
_LIMITS = ("max-tables", "max-connections", "max-per-address", "message-rate", "request-rate", "table-rate")


class Server:
    def __init__(self, data: Path) -> None:
        self.data = data
        self.port = 0
        self.start()

    def start(self) -> None:
        command = [sys.executable, "-m", "mexican_train", "serve", "--no-browser", f"--data={self.data}"]
        command += [f"--port={self.port}", *(f"--{limit}=100000" for limit in _LIMITS)]
        env = os.environ | {"MEXICAN_TRAIN_NO_WARM_UP": "1"}
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env)
        assert self.process.stdout
        found = re.search(r":(\d+)/", self.process.stdout.readline())
        if found is None:
            raise SystemExit("The server did not start.")
        self.port = int(found[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def post(self, path: str, body: object) -> Any:
        url, headers = f"http://127.0.0.1:{self.port}/api/{path}", {"content-type": "application/json"}
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(urllib.request.Request(url, orjson.dumps(body), headers), timeout=30) as answer:
            return orjson.loads(answer.read())

    def new_table(self) -> "Table":
        made = self.post("tables", {"seats": [{"name": "Seat 0"}]})
        guests = [self.post(f"tables/{made['table']}/join", {"name": f"Seat {n}"}) for n in range(1, SEATS)]
        return Table(self, made["table"], [made["token"], *(guest["token"] for guest in guests)])


class Table:
    """Four sockets, one for each seat."""

    def __init__(self, server: Server, id: str, tokens: list[str]) -> None:
        self.id = id
        self.states: list[dict[str, Any]] = []
        self.answer: dict[str, Any] | None = None  # To the request last sent.
        self._server = server
        self._tokens = tokens
        self._sockets: list[ClientConnection] = []
        self._listeners: list[asyncio.Task[None]] = []
        self._news = asyncio.Event()

    async def connect(self) -> None:
        url = f"ws://127.0.0.1:{self._server.port}/api/tables/{self.id}/socket"
        self.states, self._sockets, self._listeners = [], [], []
        for token in self._tokens:
            socket = await connect(url, proxy=None, compression=None, ping_interval=None, open_timeout=60)
            self._sockets.append(socket)
            await socket.send(orjson.dumps({"type": "hello", "token": token}), text=True)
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
