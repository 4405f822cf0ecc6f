"""Keeps a tunnel open, and knows how it stands."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from ..words import Message, msg
from . import cloudflare, tailscale
from .installing import install_line
from .programs import find

OPENING = msg("The link for guests is being opened.")
_STOPPED = msg("The link for guests stopped working, and is being opened again.")
_MOVED = msg("The link for guests stopped, and this new one replaces it. Send it to everyone.")
_FIRST_PAUSE_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 15.0
_RATE_LIMIT_SECONDS = 120.0
_STEADY_SECONDS = 60


class Tunnel:
    def __init__(self, choice: str, port: int) -> None:
        """`choice` is "tailscale", "cloudflare" or "any". Visitors are brought to `port`, on loopback."""
        self.choice = choice  # Once one has given an address it stays, so that a lasting link is not lost.
        self.port = port
        self.address: str | None = None  # The latest, with no slash at the end.
        self.trouble: Message | None = OPENING
        self.news: Message | None = None  # Once it is open again.
        self.passed_over: Message | None = None  # Why Tailscale, which is installed, is not in use.

    @property
    def is_lasting(self) -> bool:
        return self.choice == "tailscale"

    async def run(self, on_change: Callable[[], None]) -> None:
        pause = _FIRST_PAUSE_SECONDS
        while True:
            began_at, kind = time.monotonic(), await self._chosen()
            async with aclosing(self._events(kind)) as events:
                async for event in events:
                    if str(event) != str(self.trouble or self.address):
                        self._note(kind, event)
                        on_change()
            if self.trouble is None:
                self.trouble = _STOPPED
                on_change()
            if time.monotonic() - began_at > _STEADY_SECONDS:
                pause = _FIRST_PAUSE_SECONDS
            await asyncio.sleep(_RATE_LIMIT_SECONDS if self.trouble is cloudflare.RATE_LIMITED else pause)
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    async def _chosen(self) -> str:
        if self.choice != "any":
            return self.choice
        if (program := find("tailscale")) and find("cloudflared"):
            problem = await tailscale.obstacle(program)
            self.passed_over = None if problem is tailscale.OFFLINE else problem  # The other is offline too.
        return "tailscale" if program and not self.passed_over else "cloudflare"

    async def _events(self, kind: str) -> AsyncGenerator[str | Message]:
        name, maker = ("tailscale", tailscale) if kind == "tailscale" else ("cloudflared", cloudflare)
        if program := find(name):
            async with aclosing(maker.open_tunnel(program, self.port)) as events:
                async for event in events:
                    yield event
        else:
            text = msg("Sharing needs the program {program}. Run this in another window: {line}")
            yield Message(text.key, {"program": name, "line": install_line(name)})

    def _note(self, kind: str, event: str | Message) -> None:
        if isinstance(event, Message):
            self.trouble = event
            return
        if self.address == event and self.news is not _MOVED:
            self.news = msg("The link for guests stopped for a while, and works again.")
        elif self.address:
            self.news = _MOVED
        self.choice, self.address, self.trouble = kind, event, None
