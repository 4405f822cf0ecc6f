"""What a server does while it shares: it runs the tunnel, and tells the terminal and the tables of it."""

import asyncio
from typing import cast

from starlette.datastructures import State

from ..service import Caller, Request
from ..service.requests import Answer
from ..service.tables.live import LiveTable
from ..service.tables.requests import summary_of
from ..sharing.awake import keep_awake
from ..sharing.tunnel import Tunnel
from ..storage.stores import SqlStore
from .addresses import print_qr_code

_MOST_LISTED = 10
_LASTING = (
    "It comes through Tailscale Funnel, and will be the same next time. Guests can install the app from it."
)
_PASSING = (
    "It comes through a Cloudflare quick tunnel, which is meant for trials, and is new each time.\n"
    "Your games are kept here. For a link that lasts, sign in to Tailscale: https://tailscale.com/download"
)


async def share(state: State) -> None:
    tunnel: Tunnel = state.tunnel

    def tell_tables() -> None:
        for live in state.service.all(LiveTable).in_memory.values():
            live.send_addresses()

    def on_change() -> None:
        _print(tunnel)
        if tunnel.address and tunnel.is_lasting:
            state.offered_app.prepare(tell_tables)
        tell_tables()

    print(tunnel.trouble, flush=True)
    await asyncio.gather(tunnel.run(on_change), keep_awake(lambda: state.rate_limits.has_guests))


def _print(tunnel: Tunnel) -> None:
    if tunnel.trouble:
        return print(f"{tunnel.trouble}\nYou can play on this computer meanwhile.", flush=True)
    if tunnel.news:
        print(tunnel.news)
    print(f"Guests reach it at {tunnel.address}/")
    print_qr_code(f"{tunnel.address}/")
    if tunnel.passed_over:
        print(tunnel.passed_over)
    print(_LASTING if tunnel.is_lasting else _PASSING, flush=True)


class TablesHere(Request, name="tables_here"):
    """For a host whose own device knew a table only at an address that has gone."""

    async def answer(self, caller: Caller) -> Answer:
        if not caller.is_owner:
            return {"tables": []}
        documents = caller.service.all(LiveTable)
        ids = await cast(SqlStore, documents.store).latest(_MOST_LISTED)
        found = await asyncio.gather(*map(documents.open, ids), return_exceptions=True)
        opened = (live for live in found if isinstance(live, LiveTable) and not live.value.room.is_closed)
        return {"tables": [summary_of(live, None) for live in opened if len(live.value.room.members) > 1]}
