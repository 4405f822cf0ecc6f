"""Serves the pages, their files and their words."""

import mimetypes
import re
from functools import partial
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from ..words import ENGLISH, languages
from ..words.pages import page_catalogue

WEB = Path(__file__).parent.parent / "web"
_PAGES = {file.stem: file for file in (WEB / "pages").glob("*.html")}
_COMMENT = re.compile(r"(?<![^\s(\[])/\*.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)


def routes() -> list[BaseRoute]:
    # Windows takes these from its registry, where other programs change them.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)
    return [
        Route("/static/words/{language}/{page}.json", _words),
        Mount("/static", _LeanFiles(directory=WEB)),
        *(
            Route(path, partial(_page, file))
            for name, file in _PAGES.items()
            for path in ("/" if name == "index" else f"/{name}", f"/{file.name}")
        ),
    ]


class _LeanFiles(StaticFiles):
    """Leaves the comments out of our scripts and styles, since they are a fifth of what a page fetches."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        if not isinstance(response, FileResponse):
            return response
        file = Path(response.path)
        if file.suffix not in (".js", ".css") or file.parent.name == "vendor":
            return response
        # The line breaks stay, so that a browser's errors name the lines of the source.
        text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), file.read_text(encoding="utf-8"))
        return Response(text, headers={"etag": response.headers["etag"]}, media_type=response.media_type)


async def _page(file: Path, _: Request) -> Response:
    return FileResponse(file)


def _words(request: Request) -> Response:
    language, page = request.path_params["language"], request.path_params["page"]
    if language == ENGLISH or language not in languages() or page not in _PAGES:
        raise HTTPException(404)
    return Response(page_catalogue(page, language), media_type="application/json")
