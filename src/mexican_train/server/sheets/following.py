"""One socket that follows one sheet. It is sent each state, and can change nothing."""

from starlette.websockets import WebSocket

from ..gate import Gate
from ..outbox import accepted
from ..refusals import RefusedError
from .desk import Desk


async def follow(socket: WebSocket, id: str, desk: Desk, gate: Gate) -> None:
    async with accepted(socket) as outbox:
        with gate.connection(socket):
            async with desk.following(id, outbox):
                allowance = gate.message_allowance()
                # Whatever is sent is a ping.
                while (await socket.receive())["type"] == "websocket.receive" and not outbox.is_closed:
                    if not allowance.take():
                        raise RefusedError("limit", "That is too many messages at once: slow down.")
                    outbox.send({"type": "ok"})
