"""Puts the server together."""

import asyncio
import logging
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles

from ..table import TableError
from . import routes
from .database import FILE_NAME
from .garbage import collect_garbage
from .gate import Gate
from .guard import Guard
from .refusals import RefusedError, malformed_reason, refusal_response
from .services import Services
from .settings import Settings
from .store import Store
from .thinkers import Thinkers

WEB = Path(__file__).parent.parent / "web"
_SWEEP_SECONDS = 3600
_log = logging.getLogger(__name__)


def make_app(settings: Settings) -> FastAPI:
    services = Services(settings, Store(settings.data / FILE_NAME), Gate(settings.limits), Thinkers())
    modules = [import_module(f"{routes.__name__}.{module.name}") for module in iter_modules(routes.__path__)]

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(_sweep_now_and_then(services, modules))
        collecting = asyncio.create_task(collect_garbage())
        if settings.warm_up:
            services.hall.bots.warm_up()
        yield
        sweeping.cancel()
        collecting.cancel()
        services.hall.close()
        services.thinkers.close()
        await services.store.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.services = services
    for module in modules:
        app.include_router(module.router)
    _add_pages(app)
    for kind in (RefusedError, TableError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refusal)
    app.add_middleware(GZipMiddleware, minimum_size=400, compresslevel=6)
    app.add_middleware(Guard, settings=settings, gate=services.gate)
    return app


def _add_pages(app: FastAPI) -> None:
    # Windows takes these from its registry, where other programs change them.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=WEB))

    async def page(request: Request) -> Response:
        return FileResponse(WEB / "pages" / f"{request.scope['path'].strip('/') or 'index'}.html")

    for file in (WEB / "pages").glob("*.html"):
        app.add_route("/" if file.stem == "index" else f"/{file.stem}", page, include_in_schema=False)


async def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, RefusedError | TableError):
        return refusal_response(error.code, error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return refusal_response("malformed", malformed_reason(first["loc"], first["msg"]))
    assert isinstance(error, HTTPException)
    if error.status_code == 404:
        return refusal_response("not_found", "There is nothing at this address.")
    return refusal_response("malformed", f"{error.detail}.", error.status_code)


async def _sweep_now_and_then(services: Services, modules: list[ModuleType]) -> None:
    while True:
        # Not at once: that leaves time to open a restored backup, or to mend a forgotten --keep-days.
        await asyncio.sleep(_SWEEP_SECONDS)
        for module in modules:
            try:
                if sweep := getattr(module, "sweep", None):
                    await sweep(services)
            except Exception:
                _log.exception("Clearing out old games failed; it will be tried again.")
