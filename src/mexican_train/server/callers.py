"""Who is asking: their token, their language, and the address at which others can reach this server."""

from dataclasses import replace
from functools import partial

from starlette.requests import HTTPConnection, Request

from ..service import Caller
from .addresses import lan_addresses
from .settings import LOOPBACK_PROXIES, Settings
from .wire import language_of


def http_caller(request: Request) -> Caller:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    caller = caller_at(request, token.strip() if scheme.lower() == "bearer" else None, language_of(request))
    return replace(caller, has_left=request.is_disconnected)


def caller_at(request: HTTPConnection, token: str | None, language: str) -> Caller:
    settings: Settings = request.app.state.settings
    is_reachable = bool(settings.public_url) or not (settings.is_loopback and _is_own_machine(request))
    sites = partial(_sites, settings, request)
    return Caller(
        request.app.state.service,
        token,
        language,
        lambda: sites()[0],
        is_reachable,
        other_sites=lambda: sites()[1:] if _is_from_here(request) else [],
    )


def _sites(settings: Settings, request: HTTPConnection) -> list[str]:
    """The likeliest first."""
    if settings.public_url:
        return [f"{settings.public_url}/"]
    url = request.url
    addresses = lan_addresses() if _is_own_machine(request) and not settings.is_loopback else []
    hosts = [f"{address}:{url.port or 80}" for address in addresses] or [url.netloc]
    return [f"{'https' if url.is_secure else 'http'}://{host}/" for host in hosts]


def _is_from_here(request: HTTPConnection) -> bool:
    """By where it came from, since anyone can write `localhost` in a request."""
    return request.client is not None and request.client.host in LOOPBACK_PROXIES


def _is_own_machine(request: HTTPConnection) -> bool:
    name = request.url.hostname or ""
    return name in ("localhost", "::1") or name.startswith("127.")
