"""Making, finding and joining tables. docs/protocol.md describes each route."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response, WebSocket
from pydantic import Field

from ...record import record_data
from ...table import hosting, play, seating, sections
from ..addresses import qr_svg
from ..refusals import RefusedError
from ..services import Services, ServicesDep
from ..tables import credentials
from ..tables.live import LiveTable
from ..tables.requests import OptionChanges, RuleChoice, Strict, Text
from ..tables.visit import visit
from ..tokens import bearer_token, new_id, token_hash

router = APIRouter(prefix="/api")


class NewSeat(Strict):
    name: Text | None = None
    bot: Text | None = None


class NewTable(Strict):
    seats: list[NewSeat] = Field(default=[NewSeat()], max_length=100)
    rules: RuleChoice = RuleChoice()
    options: OptionChanges = OptionChanges()
    start: bool = False


class Newcomer(Strict):
    name: Text


class Claim(Strict):
    ticket: Text


class Tokens(Strict):
    tokens: list[Text] = Field(max_length=50)


@router.post("/tables")
async def create_table(body: NewTable, request: Request, services: ServicesDep) -> dict[str, str]:
    id = new_id()
    token = credentials.member_token(id)
    table = seating.new_table([(seat.name, seat.bot) for seat in body.seats], token_hash(token))
    table = hosting.set_rules(table, 0, body.rules.preset, body.rules.switches)
    table = hosting.set_options(table, 0, body.options.given())
    if body.start:
        table = play.deal(table, 0)
    services.gate.creations.spend(request)
    await services.hall.shelf.create(id, table)
    return {"table": id, "token": token}


@router.get("/codes/{code}")
async def find_by_code(code: str, request: Request, services: ServicesDep) -> dict[str, str]:
    with services.gate.code_attempt(request):
        id = await services.hall.shelf.id_for_code(credentials.code_digits(code))
        if id is None or (await services.hall.table(id)).table.room.options.is_private:
            raise RefusedError("not_found", "No table has that code. Check its nine digits with your host.")
    return {"table": id}


@router.get("/tables/{id}")
async def table_summary(id: str, request: Request, services: ServicesDep) -> dict[str, Any]:
    live = await services.hall.table(id)
    return _summary(live, credentials.admitted(live.table, bearer_token(request)))


@router.post("/summaries")
async def summaries(body: Tokens, services: ServicesDep) -> dict[str, Any]:
    found = []
    for token in dict.fromkeys(body.tokens):
        try:
            live = await services.hall.table(credentials.table_id(token))
            found.append(_summary(live, credentials.admitted(live.table, token)))
        except RefusedError:
            continue
    return {"tables": sorted(found, key=lambda summary: -summary["touched_at"])}


@router.post("/tables/{id}/join")
async def join(id: str, body: Newcomer, services: ServicesDep) -> dict[str, str]:
    live, token = await services.hall.table(id), credentials.member_token(id)
    credentials.admitted(live.table, None)
    await live.change(lambda table: seating.join(table, body.name, token_hash(token)))
    return {"token": token}


@router.post("/tables/{id}/claim")
async def claim(id: str, body: Claim, request: Request, services: ServicesDep) -> dict[str, str]:
    live, token = await services.hall.table(id), credentials.member_token(id)
    member, held = services.hall.tickets.claim(id, body.ticket), bearer_token(request)
    holder = credentials.member_or_none(live.table, held)
    if held is None or holder is None:
        await live.change(lambda table: seating.with_new_token(table, member, token_hash(token)))
        return {"token": token}
    # This device is at the table already. A new token would cost it its own seat, so it shares instead.
    if holder != member:
        await live.change(lambda table: seating.share_device(table, member, holder))
    return {"token": held}


@router.get("/tables/{id}/record")
async def record(
    id: str,
    request: Request,
    services: ServicesDep,
    game: Annotated[int | None, Query(ge=1, lt=2**31)] = None,
) -> dict[str, Any]:
    table = (await services.hall.table(id)).table
    credentials.admitted(table, bearer_token(request))
    wanted = game or table.games_begun
    played = table.game if wanted == table.games_begun else None
    played = played or await services.hall.shelf.earlier_game(id, wanted)
    if played is None or not played.finished:
        raise RefusedError("not_found", "There is a record once a round of that game is over.")
    return record_data(played, finished_only=True)


@router.get("/tables/{id}/qr.svg")
async def qr_code(id: str, request: Request, services: ServicesDep) -> Response:
    await services.hall.table(id)
    return Response(qr_svg(services.link(request, f"table?id={id}")), media_type="image/svg+xml")


@router.websocket("/tables/{id}/socket")
async def table_socket(id: str, socket: WebSocket, services: ServicesDep) -> None:
    await visit(socket, id, services)


async def sweep(services: Services) -> None:
    await services.hall.expire()


def _summary(live: LiveTable, member: int | None) -> dict[str, Any]:
    return {"table": live.id, **sections.summary(live.table, member), "touched_at": live.touched_at}
