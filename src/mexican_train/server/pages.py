"""Serves the pages, their files and their words: our own, or those of an installable site."""

import mimetypes
from functools import partial
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from ..web_files import HOST_SCRIPT, PAGES, WEB, host_script, lean, page_catalogue
from ..words import ENGLISH, languages

# Windows takes these from its registry, where other programs change them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm"}


def routes(site: Path | None) -> list[BaseRoute]:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    if site is None:
        words = Route("/static/words/{language}/{page}.json", _words)
        return [words, Mount("/static", _LeanFiles(directory=WEB)), *_page_routes(PAGES)]
    return [
        Route(f"/{HOST_SCRIPT}", lambda _: Response(host_script(has_server=True), media_type=_TYPES[".js"])),
        *(Mount(f"/{name}", StaticFiles(directory=site / name)) for name in ("static", "python")),
        *_page_routes({file.stem: file for file in site.glob("[!.]*.*")}),
    ]


def _page_routes(files: dict[str, Path]) -> list[Route]:
    return [
        Route(path, partial(_page, file))
        for name, file in files.items()
        for path in ("/" if name == "index" else f"/{name}", f"/{file.name}")
    ]


class _LeanFiles(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        if not isinstance(response, FileResponse):
            return response
        headers = {"etag": response.headers["etag"]}
        return Response(lean(Path(response.path)), headers=headers, media_type=response.media_type)


async def _page(file: Path, _: Request) -> Response:
    return FileResponse(file)


def _words(request: Request) -> Response:
    language, page = request.path_params["language"], request.path_params["page"]
    if language == ENGLISH or language not in languages() or page not in PAGES:
        raise HTTPException(404)
    return Response(page_catalogue(page, language), media_type="application/json")
