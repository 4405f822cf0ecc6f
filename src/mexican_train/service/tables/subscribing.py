"""How a device asks to be told of its turns."""

from typing import Annotated

from ...table import devices
from ...table.room import Subscription
from ...words import msg
from ..caller import Caller
from ..notifier import Notifier
from ..refusals import RefusedError
from ..requests import Answer, Request, Shape, Text, Within
from .credentials import admitted
from .live import LiveTable

PushKey = Annotated[str, Within(max_length=100)]


class PublicKey(Request, name="push_key"):
    table: Text  # By this, the installable app knows to ask the server.

    async def answer(self, caller: Caller) -> Answer:
        return {"key": await _notifier(caller).public_key()}


class BrowserSubscription(Shape):
    endpoint: Text
    p256dh: PushKey
    auth: PushKey


class Subscribe(Request, name="subscribe"):
    """Without a subscription it ends the one that there is. Asking again for the same changes nothing."""

    table: Text
    subscription: BrowserSubscription | None = None

    async def answer(self, caller: Caller) -> None:
        live, given, wanted = await caller.open(LiveTable, self.table), self.subscription, None
        if (member := admitted(live.value, caller.token)) is None:
            raise RefusedError("forbidden", msg("You are only watching: join the table first."))
        if given:
            wanted = Subscription(given.endpoint, given.p256dh, given.auth, caller.language, caller.site())
            _notifier(caller).check(wanted)
        await live.change(lambda table: devices.subscribe(table, member, wanted))


def _notifier(caller: Caller) -> Notifier:
    if caller.service.notifier is None:
        raise RefusedError("illegal", msg("Notifications need a table on a server."))
    return caller.service.notifier
