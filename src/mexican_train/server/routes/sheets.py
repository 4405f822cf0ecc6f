"""The score pad's routes, which are internal. A sheet's id lets one read it, and its token write."""

import asyncio
import time
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response, WebSocket
from pydantic import BaseModel, Field

from ...scorepad import Sheet, SheetError, SheetRules
from ...scorepad.edits import edit_of
from ...scorepad.errors import TooLargeError, WhichWorksheetError
from ...scorepad.exporting import to_csv, to_xlsx
from ...scorepad.importing import import_sheet
from ...scorepad.view import blank_view
from ...words import ENGLISH, in_words
from ..addresses import qr_data_uri
from ..refusals import RefusedError
from ..services import Services, ServicesDep
from ..sheets.following import follow
from ..sheets.state import state_of, summaries_of
from ..tables.requests import Strict, Text
from ..tokens import bearer_token, new_id, new_token, token_hash

router = APIRouter(prefix="/api/sheets")

MOST_LISTED = 500
_EXPORTS = {
    "csv": (to_csv, "text/csv; charset=utf-8"),
    "xlsx": (to_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


class NewSheet(Strict):
    names: list[Text] = Field(max_length=100)
    title: Text = ""
    rules: dict[Text, Text | int | bool | None] = Field(default={})
    preset: Text | None = None


class BlankSheet(Strict):
    players: int
    rules: dict[Text, Text | int | bool | None] = Field(default={})
    preset: Text | None = None


class NamedEdit(BaseModel):
    id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")
    edit: dict[str, Any]


class Tokens(Strict):
    tokens: list[Text] = Field(max_length=MOST_LISTED)


@router.post("")
async def create_sheet(body: NewSheet, request: Request, services: ServicesDep) -> dict[str, Any]:
    try:
        rules = SheetRules.for_table(len(body.names), body.rules, body.preset)
        sheet = Sheet.new(body.names, rules, body.title)
    except SheetError as error:
        raise RefusedError("illegal", str(error)) from None
    return await _kept(sheet, request, services)


@router.post("/blank")
async def blank_sheet(body: BlankSheet) -> Any:
    try:
        return in_words(blank_view(body.players, body.rules, body.preset), ENGLISH)
    except SheetError as error:
        raise RefusedError("illegal", str(error)) from None


@router.post("/import")
async def import_file(
    request: Request, services: ServicesDep, worksheet: Annotated[str | None, Query(max_length=200)] = None
) -> dict[str, Any]:
    """The body is the file. Of a workbook with several games, the answer is only their `worksheets`."""
    services.gate.thinking.spend(request)
    try:
        imported = await services.thinkers.run(import_sheet, await request.body(), worksheet)
    except WhichWorksheetError as error:
        return {"worksheets": error.worksheets}
    except SheetError as error:
        raise RefusedError(
            "too_large" if isinstance(error, TooLargeError) else "malformed", str(error)
        ) from None
    return {**await _kept(imported.sheet, request, services), "warnings": imported.warnings}


@router.post("/summaries")
async def summaries(body: Tokens, services: ServicesDep) -> dict[str, Any]:
    stored = await services.desk.drawer.held_by([token_hash(token) for token in body.tokens])
    return {**await asyncio.to_thread(summaries_of, stored), "keep_days": services.settings.keep_days}


@router.get("/{id}")
async def sheet_state(id: str, services: ServicesDep) -> dict[str, Any]:
    return state_of(await services.desk.drawer.load(id))


@router.delete("/{id}", status_code=204)
async def delete_sheet(id: str, request: Request, services: ServicesDep) -> None:
    await services.desk.delete(id, bearer_token(request))


@router.post("/{id}/edits")
async def edit_sheet(id: str, body: NamedEdit, request: Request, services: ServicesDep) -> dict[str, Any]:
    try:
        edit = edit_of(body.edit)
    except SheetError as error:
        raise RefusedError("malformed", str(error)) from None
    return state_of(await services.desk.edit(id, bearer_token(request), edit, body.id))


@router.get("/{id}/link")
async def link(id: str, request: Request, services: ServicesDep) -> dict[str, Any]:
    """The link to follow it or, asked for with the token, the link to keep it from another device."""
    path = f"score?id={id}"
    if token := bearer_token(request):
        await services.desk.held(id, token)
        path += f"#token={token}"
    else:
        await services.desk.drawer.load(id)
    address = services.link(request, path)
    return {"link": address, "qr": qr_data_uri(address), "is_reachable": services.is_reachable(request)}


@router.get("/{id}/scores.{kind}")
async def export(id: str, kind: Literal["csv", "xlsx"], request: Request, services: ServicesDep) -> Response:
    kept = await services.desk.drawer.load(id)
    write, media_type = _EXPORTS[kind]
    services.gate.thinking.spend(request)
    # The title stays out of the header, where it would not be text.
    name = f"mexican-train-{time.strftime('%Y-%m-%d', time.localtime(kept.created_at))}.{kind}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(
        await asyncio.to_thread(write, kept.history.sheet), headers=headers, media_type=media_type
    )


@router.websocket("/{id}/socket")
async def sheet_socket(id: str, socket: WebSocket, services: ServicesDep) -> None:
    await follow(socket, id, services.desk, services.gate)


async def sweep(services: Services) -> None:
    await services.desk.expire(services.settings.keep_days)


async def _kept(sheet: Sheet, request: Request, services: Services) -> dict[str, Any]:
    services.gate.creations.spend(request)
    id, token = new_id(), new_token()
    await services.desk.drawer.add(id, token_hash(token), sheet)
    return {"sheet": id, "token": token}
