"""Who is asking: their token, their language, and the address at which others can reach this server."""

from dataclasses import replace
from functools import partial

from starlette.requests import HTTPConnection, Request

from ..service import Caller
from .addresses import lan_address
from .settings import Settings
from .wire import language_of


def http_caller(request: Request) -> Caller:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    caller = caller_at(request, token.strip() if scheme.lower() == "bearer" else None, language_of(request))
    return replace(caller, has_left=request.is_disconnected)


def caller_at(request: HTTPConnection, token: str | None, language: str) -> Caller:
    settings: Settings = request.app.state.settings
    is_reachable = bool(settings.public_url) or not (settings.is_loopback and _is_own_machine(request))
    return Caller(request.app.state.service, token, language, partial(_site, settings, request), is_reachable)


def _site(settings: Settings, request: HTTPConnection) -> str:
    if settings.public_url:
        return f"{settings.public_url}/"
    url = request.url
    host = url.netloc
    if _is_own_machine(request) and not settings.is_loopback and (address := lan_address()):
        host = f"{address}:{url.port or 80}"
    return f"{'https' if url.is_secure else 'http'}://{host}/"


def _is_own_machine(request: HTTPConnection) -> bool:
    name = request.url.hostname or ""
    return name in ("localhost", "::1") or name.startswith("127.")
