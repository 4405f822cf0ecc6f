"""For monitors and load balancers."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..service import RefusedError
from ..words import msg
from .wire import json_response, refusal_response

PATHS = ("/livez", "/healthz", "/readyz")


def routes() -> list[Route]:
    return [Route(path, check) for path, check in zip(PATHS, (_is_alive, _can_save, _is_ready), strict=True)]


async def _is_alive(request: Request) -> Response:
    """It asks nothing of the database, since restarting a server does not mend that."""
    return json_response({"status": "ok"}, request)


async def _can_save(request: Request) -> Response:
    if not await request.app.state.backend.can_save():
        return refusal_response(RefusedError("not_saved", msg("The server cannot save.")), request, 503)
    return await _is_alive(request)


async def _is_ready(request: Request) -> Response:
    if request.app.state.is_draining:
        return json_response({"status": "draining"}, request, 503)
    return await _can_save(request)
