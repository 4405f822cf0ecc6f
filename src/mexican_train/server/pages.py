"""Serves the pages, their files and their words: our own, or those of an installable site."""

import asyncio
import logging
import mimetypes
import re
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from .. import photo_files
from ..fetching import BuildError
from ..service import RefusedError
from ..web_files import (
    CATALOGUES,
    HOST_SCRIPT,
    SCREENS,
    VERSION,
    WEB,
    host_script,
    lean,
    page,
    screen_catalogue,
)
from ..words import ENGLISH, languages, msg

OUTDATED = msg("This page is older than its server. Close it and open it again: nothing will be lost.")
# Windows takes these from its registry, where other programs change them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm"}


def routes(site: Path | None) -> list[BaseRoute]:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    screens = [
        Route(path, partial(_page, site, name))
        for name in SCREENS
        for path in ("/" if name == "index" else f"/{name}", f"/{name}.html", f"/{name}/")
    ]
    if site is None:
        words = Route("/static/words/{language}/{screen}.json", _words)
        photo = Route(f"/{photo_files.FOLDER}/{{name}}", partial(_photo_file, ThreadPoolExecutor(1)))
        return [words, photo, Mount("/static", _LeanFiles(directory=WEB)), *screens]
    return [
        Route(f"/{HOST_SCRIPT}", lambda _: Response(host_script(has_server=True), media_type=_TYPES[".js"])),
        *(Mount(f"/{name}", StaticFiles(directory=site / name)) for name in ("static", "python")),
        *screens,
        *(Route(f"/{file.name}", partial(_file, file)) for file in site.glob("[!.]*.*")),
    ]


def is_from_a_page(request: HTTPConnection) -> bool:
    """Whether one of our screens has asked the service. A program names no page that it came from."""
    came_from = request.headers.get("referer")
    screen = urlsplit(came_from or "").path.rpartition("/")[2].removesuffix(".html") or "index"
    return bool(came_from) and screen in SCREENS and request.url.path.startswith("/api/")


def require_current(request: HTTPConnection) -> None:
    """Internal requests change freely, so a page must be as new as its server."""
    said = request.headers.get("page-version") or request.query_params.get("version")
    version = said or ("0" if is_from_a_page(request) else VERSION)
    if _numbers(version) < _numbers(VERSION):
        raise RefusedError("outdated", OUTDATED)


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d{1,9}", version)]


@lru_cache(maxsize=1000)
def _lean(file: str, etag: str) -> bytes:
    return lean(Path(file))


class _LeanFiles(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        if not isinstance(response, FileResponse):
            return response
        headers = {"etag": response.headers["etag"]}
        return Response(
            _lean(str(response.path), headers["etag"]), headers=headers, media_type=response.media_type
        )


def _page(site: Path | None, screen: str, request: Request) -> Response:
    if request.url.path.endswith(f"{screen}/"):  # Relative, since a proxy may put us under a path.
        return RedirectResponse(f"../{screen}.html?{request.url.query}".removesuffix("?"))
    return FileResponse(site / f"{screen}.html") if site else HTMLResponse(page(screen))


async def _file(file: Path, _: Request) -> Response:
    return FileResponse(file)


async def _photo_file(fetcher: ThreadPoolExecutor, request: Request) -> Response:
    """They have a thread of their own, so that a slow registry holds up nothing else."""
    if (name := request.path_params["name"]) not in photo_files.NAMES:
        raise HTTPException(404)
    try:
        file = await asyncio.wrap_future(fetcher.submit(photo_files.fetched, name))
    except (BuildError, OSError) as error:
        logging.getLogger(__name__).warning("Photos cannot be counted until %s is fetched: %s", name, error)
        raise HTTPException(503) from None
    return StaticFiles().file_response(file, file.stat(), request.scope)


def _words(request: Request) -> Response:
    language, screen = request.path_params["language"], request.path_params["screen"]
    if language == ENGLISH or language not in languages() or screen not in CATALOGUES:
        raise HTTPException(404)
    return Response(screen_catalogue(screen, language), media_type="application/json")
