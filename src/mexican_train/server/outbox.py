"""What waits to go down one socket. Each has its own, so a slow client delays nobody."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from .refusals import RefusedError

MOST_WAITING = 200
TRY_AGAIN = 1013
STAY_AWAY = 4000
_GOODBYE_SECONDS = 2


class Outbox:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._waiting: deque[str] = deque()
        self._woken = asyncio.Event()
        self._close_code: int | None = None

    @property
    def is_closed(self) -> bool:
        return self._close_code is not None

    def send(self, message: object) -> None:
        if self.is_closed:
            return
        if len(self._waiting) >= MOST_WAITING:
            # It will be sent the whole state when it connects again.
            self._waiting.clear()
            self.close(TRY_AGAIN)
            return
        self._waiting.append(orjson.dumps(message, str).decode())
        self._woken.set()

    def close(self, code: int) -> None:
        """Closes the socket once all that waits has gone."""
        self._close_code = self._close_code or code
        self._woken.set()

    def turn_away(self, code: str, reason: str) -> None:
        """Closes with a reason. Only for one that may pass is it worth connecting again."""
        self.send({"type": "closed", "code": code, "reason": reason})
        self.close(TRY_AGAIN if code in ("limit", "not_saved", "failed") else STAY_AWAY)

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
async def accepted(socket: WebSocket) -> AsyncIterator[Outbox]:
    """Holds a socket open for the length of a `with`. A refusal raised inside is sent before it closes."""
    await socket.accept()
    outbox = Outbox(socket)
    delivering = asyncio.create_task(outbox.deliver())
    try:
        yield outbox
    except RefusedError as error:
        outbox.turn_away(error.code, str(error))
    except (TimeoutError, ConnectionError):
        pass
    finally:
        outbox.close(TRY_AGAIN)
        with suppress(TimeoutError):
            await asyncio.wait_for(delivering, _GOODBYE_SECONDS)
