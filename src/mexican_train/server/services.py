"""The parts of one running server, as routes are handed them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from .addresses import lan_address
from .gate import Gate
from .settings import Settings
from .sheets.desk import Desk
from .sheets.drawer import Drawer
from .store import Store
from .tables.hall import Hall
from .thinkers import Thinkers


@dataclass
class Services:
    settings: Settings
    store: Store
    gate: Gate
    thinkers: Thinkers

    @cached_property
    def hall(self) -> Hall:
        return Hall(self.store, self.thinkers, self.settings)

    @cached_property
    def desk(self) -> Desk:
        return Desk(Drawer(self.store, self.settings.limits.tables))

    def link(self, request: HTTPConnection, path: str) -> str:
        """The whole address of a page such as `table?id=...`, for another device to open."""
        if self.settings.public_url:
            return f"{self.settings.public_url}/{path}"
        url = request.url
        host = url.netloc
        if _is_own_machine(request) and not self.settings.is_loopback and (address := lan_address()):
            host = f"{address}:{url.port or 80}"
        return f"{'https' if url.is_secure else 'http'}://{host}/{path}"

    def is_reachable(self, request: HTTPConnection) -> bool:
        """Whether such a link works anywhere but on the server's own machine."""
        return bool(self.settings.public_url) or not (self.settings.is_loopback and _is_own_machine(request))


def _is_own_machine(request: HTTPConnection) -> bool:
    name = request.url.hostname or ""
    return name in ("localhost", "::1") or name.startswith("127.")


async def _services(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services


ServicesDep = Annotated[Services, Depends(_services)]
