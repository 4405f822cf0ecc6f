"""One socket that follows one sheet. It is sent each state, and can change nothing."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket

from ..gate import Gate
from ..outbox import TRY_AGAIN, Outbox
from ..refusals import RefusedError
from .desk import Desk

_GOODBYE_SECONDS = 2


async def follow(socket: WebSocket, id: str, desk: Desk, gate: Gate) -> None:
    await socket.accept()
    outbox = Outbox(socket)
    delivering = asyncio.create_task(outbox.deliver())
    try:
        with gate.connection(socket):
            async with desk.following(id, outbox):
                allowance = gate.message_allowance()
                # Whatever is sent is a ping.
                while (await socket.receive())["type"] == "websocket.receive" and not outbox.is_closed:
                    if not allowance.take():
                        raise RefusedError("limit", "That is too many messages at once: slow down.")
                    outbox.send({"type": "ok"})
    except RefusedError as error:
        outbox.turn_away(error.code, str(error))
    finally:
        outbox.close(TRY_AGAIN)
        with suppress(TimeoutError):
            await asyncio.wait_for(delivering, _GOODBYE_SECONDS)
