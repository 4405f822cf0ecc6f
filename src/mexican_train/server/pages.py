"""Serves the pages, their files and their words."""

import mimetypes
from functools import partial
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from ..words import ENGLISH, languages
from ..words.pages import page_catalogue

WEB = Path(__file__).parent.parent / "web"
_PAGES = {file.stem: file for file in (WEB / "pages").glob("*.html")}


def routes() -> list[BaseRoute]:
    # Windows takes these from its registry, where other programs change them.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)
    return [
        Route("/static/words/{language}/{page}.json", _words),
        Mount("/static", StaticFiles(directory=WEB)),
        *(
            Route(path, partial(_page, file))
            for name, file in _PAGES.items()
            for path in ("/" if name == "index" else f"/{name}", f"/{file.name}")
        ),
    ]


async def _page(file: Path, _: Request) -> Response:
    return FileResponse(file)


def _words(request: Request) -> Response:
    language, page = request.path_params["language"], request.path_params["page"]
    if language == ENGLISH or language not in languages() or page not in _PAGES:
        raise HTTPException(404)
    return Response(page_catalogue(page, language), media_type="application/json")
