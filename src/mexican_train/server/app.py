"""Puts the server together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response

from ..service import RefusedError, Service
from ..service.refusals import malformed
from ..storage.database import Database
from ..storage.files import FILE_NAME
from ..storage.secrets import shared_secret
from ..storage.stores import stores_in
from ..words import msg
from . import asking, following, pages, token_cookie
from .garbage import collect_garbage
from .guard import Guard
from .push import WebPush
from .rate_limits import RateLimits
from .settings import Settings
from .wire import json_response, refusal_response
from .workers import ProcessWorkers

# Not at once: that leaves time to open a restored backup, or to mend a forgotten --keep-days.
_EXPIRY_SECONDS = 3600
_WAKING_SECONDS = 5
_log = logging.getLogger(__name__)


def make_app(settings: Settings) -> Starlette:
    database, workers = Database(settings.data / FILE_NAME), ProcessWorkers()
    push = WebPush(partial(shared_secret, database, "vapid"), settings.push_hosts)
    service = Service(stores_in(database), workers, settings.keep_days, settings.limits.tables, push)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        chores = [
            asyncio.create_task(_every(_EXPIRY_SECONDS, service.expire)),
            asyncio.create_task(_every(_WAKING_SECONDS, service.wake_due)),
            asyncio.create_task(collect_garbage()),
        ]
        if settings.warm_up:
            workers.warm_up()
        yield
        for chore in chores:
            chore.cancel()
        service.close()
        workers.close()
        await push.close()
        await database.close()

    async def health(request: Request) -> Response:
        if not await database.can_write():
            return refusal_response(RefusedError("not_saved", msg("The server cannot save.")), request, 503)
        return json_response({"status": "ok"}, request)

    routes = [*asking.routes(), *following.routes(), *token_cookie.routes(), *pages.routes(settings.site)]
    app = Starlette(routes=routes, lifespan=lifespan)
    app.router.redirect_slashes = False  # Behind a proxy, it would send people to the wrong address.
    app.add_route("/healthz", health)
    app.state.settings, app.state.service = settings, service
    app.state.rate_limits = RateLimits(settings.limits)
    for kind in (RefusedError, HTTPException):
        app.add_exception_handler(kind, _refusal)
    app.add_middleware(GZipMiddleware, minimum_size=400, compresslevel=6)
    app.add_middleware(Guard, settings=settings, rate_limits=app.state.rate_limits)
    return app


async def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, RefusedError):
        return refusal_response(error, request)
    assert isinstance(error, HTTPException)
    if error.status_code == 404:
        return refusal_response(RefusedError("not_found", msg("There is nothing at this address.")), request)
    return refusal_response(malformed("method", error.detail), request, error.status_code)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except Exception:
            _log.exception("The chore %s failed; it will be tried again.", chore.__name__)
