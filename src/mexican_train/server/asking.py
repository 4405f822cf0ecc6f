"""Carries requests over HTTP. Every one is at `POST /api/ask/NAME`, and some have a route of their own."""

from dataclasses import replace
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .. import service
from .callers import http_caller
from .wire import checked, json_response, object_in

# docs/protocol.md describes those for tables. The rest serve pages that were opened before an upgrade.
OWN_ROUTES = {
    "POST /api/tables": "new_table",
    "GET /api/codes/{code}": "find_table",
    "POST /api/summaries": "table_summaries",
    "GET /api/tables/{table}": "table_summary",
    "POST /api/tables/{table}/join": "join",
    "POST /api/tables/{table}/claim": "claim",
    "GET /api/tables/{table}/record": "record",
    "GET /api/tables/{table}/qr.svg": "table_qr_code",
    "GET /api/review/tables/{table}": "own_seats",
    "POST /api/sheets/blank": "blank_sheet",
    "POST /api/sheets": "new_sheet",
    "POST /api/sheets/import": "import_sheet",
    "POST /api/sheets/summaries": "sheet_summaries",
    "GET /api/sheets/{sheet}": "sheet",
    "DELETE /api/sheets/{sheet}": "delete_sheet",
    "POST /api/sheets/{sheet}/edits": "edit_sheet",
    "GET /api/sheets/{sheet}/link": "sheet_link",
    "GET /api/sheets/{sheet}/scores.{kind}": "export_sheet",
    "POST /api/review/replay": "replay",
    "POST /api/review/marks": "marks",
    "POST /api/rules/sheet": "rule_sheet",
    "POST /api/rules/form": "rules_form",
    "POST /api/best-train": "best_train",
    "POST /api/typed-hand": "typed_hand",
}


def routes() -> list[Route]:
    own = [(*route.split(), name) for route, name in OWN_ROUTES.items()]
    return [
        Route("/api/ask/{name}", _ask_by_name, methods=["POST"]),
        *(Route(path, partial(_ask_at_own_route, name), methods=[method]) for method, path, name in own),
    ]


async def _ask_by_name(request: Request) -> Response:
    """The body holds the fields. If it is a file, they are in the query's `with`."""
    return await _answer(
        request, request.path_params["name"], object_in(request.query_params.get("with", "{}"))
    )


async def _ask_at_own_route(name: str, request: Request) -> Response:
    query = request.query_params
    fields: dict[str, Any] = {"worksheet": query.get("worksheet"), "names": query.getlist("name")}
    for key in query.keys() & {"game", "round", "seat"}:
        fields[key] = int(query[key]) if query[key].isdecimal() and len(query[key]) < 20 else query[key]
    known = service.request_named(name, service.Request).__dataclass_fields__
    given = {key: value for key, value in fields.items() if key in known and value not in (None, [])}
    return await _answer(request, name, given | request.path_params)


async def _answer(request: Request, name: str, fields: dict[str, Any]) -> Response:
    shape, body = service.request_named(name, service.Request), await request.body()
    if "file" in shape.__dataclass_fields__:
        asked = replace(checked(shape, fields), file=body)  # type: ignore[call-arg]
    else:
        asked = checked(shape, object_in(body) | fields if body else fields)
    async with request.app.state.rate_limits.paying(request, shape.costs):
        answer = await service.ask(http_caller(request), asked)
    if isinstance(answer, service.File):
        headers = {"Content-Disposition": f'attachment; filename="{answer.name}"'} if answer.name else None
        return Response(answer.data, headers=headers, media_type=answer.media_type)
    return Response(status_code=204) if answer is None else json_response(answer, request)
