"""Carries requests over HTTP. Every one is at `POST /api/ask/NAME`, and some have a route of their own."""

import asyncio
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .. import service
from ..words import msg
from .callers import http_caller
from .pages import require_current
from .wire import json_response, object_in

# docs/protocol.md describes these.
OWN_ROUTES = {
    "POST /api/tables": "new_table",
    "GET /api/codes/{code}": "find_table",
    "POST /api/summaries": "table_summaries",
    "GET /api/tables/{table}": "table_summary",
    "POST /api/tables/{table}/join": "join",
    "POST /api/tables/{table}/claim": "claim",
    "GET /api/tables/{table}/record": "record",
    "GET /api/tables/{table}/qr.svg": "table_qr_code",
}


def routes() -> list[Route]:
    own = [(*route.split(), name) for route, name in OWN_ROUTES.items()]
    return [
        Route("/api/ask/{name}", _ask_by_name, methods=["POST"]),
        *(Route(path, partial(_ask_at_own_route, name), methods=[method]) for method, path, name in own),
    ]


async def _ask_by_name(request: Request) -> Response:
    """The body holds the fields. If it is a file, they are in the query's `with`."""
    require_current(request)
    return await _answer(
        request, request.path_params["name"], object_in(request.query_params.get("with", "{}"))
    )


async def _ask_at_own_route(name: str, request: Request) -> Response:
    game, fields = request.query_params.get("game"), dict(request.path_params)
    if name == "record" and game is not None:
        fields["game"] = int(game) if game.isdecimal() and len(game) < 20 else game
    return await _answer(request, name, fields)


async def _answer(request: Request, name: str, fields: dict[str, Any]) -> Response:
    shape, body = service.request_named(name, service.Request), await request.body()
    if "file" in shape.__dataclass_fields__:
        asked = service.checked(shape, fields | {"file": body})
    else:
        asked = service.checked(shape, object_in(body) | fields if body else fields)
    async with request.app.state.rate_limits.paying(request, shape.costs):
        try:
            answer = await service.ask(http_caller(request), asked)
        except asyncio.CancelledError:  # A server that stops waits only so long.
            raise service.RefusedError("limit", msg("The server is stopping: try again later.")) from None
    if isinstance(answer, service.File):
        headers = {"Content-Disposition": f'attachment; filename="{answer.name}"'} if answer.name else None
        return Response(answer.data, headers=headers, media_type=answer.media_type)
    return Response(status_code=204) if answer is None else json_response(answer, request)
