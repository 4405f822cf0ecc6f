"""What goes down one socket. Nothing here waits, so a slow client delays nobody."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import lru_cache
from socket import SO_SNDBUF, SOL_SOCKET
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import TEXT, Frame
from websockets.protocol import OPEN, Protocol

from ..service.refusals import PASSING, RefusedError
from ..words import ENGLISH
from .wire import encoded

TRY_AGAIN = 1013
STAY_AWAY = 4000
_MOST_WAITING = 2**18  # Bytes.
_GOODBYE_SECONDS = 2
_SEND_BUFFER = 2**16


class DirectSocket(WebSocketsSansIOProtocol):
    """Hands the app its transport. ASGI needs a task for each socket's sending, and cannot cut one off."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {**self.app_state, "transport": self.transport, "framing": self.conn}
        # Left alone, the system would hold thousands of messages for a client that does not read.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, _SEND_BUFFER)

    def send_receive_event_to_app(self) -> None:
        # uvicorn would stop and start reading for each message. It need do so only behind one that waits.
        self.read_paused = self.queue.empty()
        super().send_receive_event_to_app()


class SocketOutbox:
    def __init__(self, socket: WebSocket) -> None:
        self.language = ENGLISH
        self._socket = socket
        self._transport: asyncio.Transport = socket.state.transport
        self._framing: Protocol = socket.state.framing
        self._call_soon = asyncio.get_running_loop().call_soon
        self._frames: list[bytes] = []
        self._closing: asyncio.Task[None] | None = None

    @property
    def is_closed(self) -> bool:
        return self._closing is not None or self._transport.is_closing()

    def send(self, message: dict[str, Any]) -> None:
        if self._closing or self._framing.state is not OPEN:
            return
        if not self._frames:  # So a move's state and its answer share one system call.
            self._call_soon(self._flush)
        text = encoded(message, self.language)
        self._frames += _text_header(len(text)), text

    def close(self, code: int) -> asyncio.Task[None]:
        """Closes the socket once all that waits has gone."""
        self._closing = self._closing or asyncio.create_task(self._say_goodbye(code))
        return self._closing

    def turn_away(self, refusal: RefusedError) -> None:
        self.send({"type": "closed", **refusal.data()})
        self.close(TRY_AGAIN if refusal.code in PASSING else STAY_AWAY)

    def _flush(self) -> None:
        frames, self._frames = self._frames, []
        if self._transport.is_closing() or self._framing.state is not OPEN:
            return
        if self._transport.get_write_buffer_size() > _MOST_WAITING:
            self._transport.abort()  # It will be sent the whole state when it connects again.
        else:
            self._transport.write(b"".join(frames))

    async def _say_goodbye(self, code: int) -> None:
        try:
            with suppress(WebSocketDisconnect, RuntimeError):  # The latter comes once it has closed.
                async with asyncio.timeout(_GOODBYE_SECONDS):
                    await self._socket.close(code)
        except TimeoutError:
            self._transport.abort()  # A polite close waits for the client to read.


@lru_cache(4096)
def _text_header(length: int) -> bytes:
    """A server's frames are not masked, so all of one length begin alike."""
    return Frame(TEXT, bytes(length)).serialize(mask=False)[:-length]


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[SocketOutbox]:
    """Holds a socket open for the length of a `with`. A refusal raised inside is sent before it closes."""
    await socket.accept()
    outbox = SocketOutbox(socket)
    try:
        yield outbox
    except RefusedError as refusal:
        outbox.turn_away(refusal)
    except (TimeoutError, ConnectionError):
        pass
    finally:
        await outbox.close(TRY_AGAIN)
