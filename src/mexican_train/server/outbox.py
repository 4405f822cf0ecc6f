"""What waits to go down one socket. Each has its own, so a slow client delays nobody."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from socket import SO_SNDBUF, SOL_SOCKET
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from ..service.refusals import PASSING, RefusedError
from ..words import ENGLISH
from .wire import encoded

MOST_WAITING = 200
TRY_AGAIN = 1013
STAY_AWAY = 4000
_GOODBYE_SECONDS = 2
_SEND_BUFFER = 2**16


class DroppableSocket(WebSocketsSansIOProtocol):
    """A polite close waits for the client to read, so one that never does can only be cut off."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {**self.app_state, "cut_off": self.transport.abort}
        # Left alone, the system would hold thousands of messages before any waited in the outbox.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, _SEND_BUFFER)


class SocketOutbox:
    def __init__(self, socket: WebSocket) -> None:
        self.language = ENGLISH
        self._socket = socket
        self._waiting: deque[str] = deque()
        self._woken = asyncio.Event()
        self._close_code: int | None = None

    @property
    def is_closed(self) -> bool:
        return self._close_code is not None

    def send(self, message: dict[str, Any]) -> None:
        if self.is_closed:
            return
        if len(self._waiting) >= MOST_WAITING:
            self.close(TRY_AGAIN)
            self._socket.state.cut_off()  # It will be sent the whole state when it connects again.
            return
        self._waiting.append(encoded(message, self.language).decode())
        self._woken.set()

    def close(self, code: int) -> None:
        """Closes the socket once all that waits has gone."""
        self._close_code = self._close_code or code
        self._woken.set()

    def turn_away(self, refusal: RefusedError) -> None:
        self.send({"type": "closed", **refusal.data()})
        self.close(TRY_AGAIN if refusal.code in PASSING else STAY_AWAY)

    async def deliver(self) -> None:
        """Runs until the socket is closed, from either end."""
        with suppress(WebSocketDisconnect, RuntimeError):  # Starlette raises the latter once it has closed.
            while True:
                await self._woken.wait()
                self._woken.clear()
                while self._waiting:
                    await self._socket.send({"type": "websocket.send", "text": self._waiting.popleft()})
                if self._close_code:
                    return await self._socket.close(self._close_code)


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[SocketOutbox]:
    """Holds a socket open for the length of a `with`. A refusal raised inside is sent before it closes."""
    await socket.accept()
    outbox = SocketOutbox(socket)
    delivering = asyncio.create_task(outbox.deliver())
    try:
        yield outbox
    except RefusedError as refusal:
        outbox.turn_away(refusal)
    except (TimeoutError, ConnectionError):
        pass
    finally:
        outbox.close(TRY_AGAIN)
        try:
            await asyncio.wait_for(delivering, _GOODBYE_SECONDS)
        except TimeoutError:
            socket.state.cut_off()
