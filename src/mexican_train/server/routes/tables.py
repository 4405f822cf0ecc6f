"""Making, finding and joining tables. docs/protocol.md describes each route."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response, WebSocket
from pydantic import Field

from ...record import record_data
from ...table import Table, devices, hosting, play, seating, sections
from ..addresses import qr_svg
from ..refusals import RefusedError
from ..services import Services, ServicesDep
from ..tables import credentials
from ..tables.live import LiveTable
from ..tables.requests import OptionChanges, RuleChoice, Strict, Text
from ..tables.visit import visit
from ..tokens import bearer_token, token_hash

router = APIRouter(prefix="/api")

Secret = Annotated[
    str, Field(min_length=22, max_length=64)
]  # A token is made from it, so it must be as hard to guess.


class NewSeat(Strict):
    name: Text | None = None
    bot: Text | None = None


class NewTable(Strict):
    seats: list[NewSeat] = Field(default=[NewSeat()], max_length=100)
    rules: RuleChoice = RuleChoice()
    options: OptionChanges = OptionChanges()
    start: bool = False
    key: Secret | None = None


class Newcomer(Strict):
    name: Text
    key: Secret | None = None


class Claim(Strict):
    ticket: Text
    may_share: bool = True


class Tokens(Strict):
    tokens: list[Text] = Field(max_length=50)


@router.post("/tables")
async def create_table(body: NewTable, request: Request, services: ServicesDep) -> dict[str, str]:
    id = credentials.new_table_id(body.key)
    token = credentials.member_token(id, body.key)
    table = seating.new_table([(seat.name, seat.bot) for seat in body.seats], token_hash(token))
    table = hosting.set_rules(table, 0, body.rules.preset, body.rules.switches)
    table = hosting.set_options(table, 0, body.options.given())
    if body.start:
        table = play.deal(table, 0)
    if not (body.key and await services.hall.shelf.load(id)):
        services.gate.creations.spend(request)
        try:
            await services.hall.shelf.create(id, table)
        except RefusedError:
            if not await services.hall.shelf.load(
                id
            ):  # A doubled request may have been overtaken by its twin.
                raise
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
    live, token = await services.hall.table(id), credentials.member_token(id, body.key)
    if credentials.member_or_none(live.table, token) is None:
        credentials.admitted(live.table, None)
    await live.change(lambda table: seating.join(table, body.name, token_hash(token)))
    return {"token": token}


@router.post("/tables/{id}/claim")
async def claim(id: str, body: Claim, request: Request, services: ServicesDep) -> dict[str, Any]:
    live, ticket = await services.hall.table(id), services.hall.tickets.find(id, body.ticket)
    held, room, seat = bearer_token(request), live.table.room, ticket.seat_at(live.table)
    holder = credentials.member_or_none(live.table, held)
    if holder == ticket.member:
        return {"token": held}
    if holder is not None and room.seats_of(holder) and not body.may_share:
        arriving, seated = seating.people_at(room, ticket.member, seat), seating.people_at(room, holder)
        return {"token": None, "arriving": arriving, "seated": seated}
    # A new token would cost a device that is at the table already its own seat, so it keeps its old one.
    token = held if held and holder is not None else credentials.member_token(id)

    def moved(table: Table) -> Table:
        return devices.move_to(table, ticket.member, token_hash(token), ticket.seat_at(table))

    await live.change(moved)
    ticket.is_claimed = True
    if ticket.seat_name and (now := credentials.member_or_none(live.table, token)) is not None:
        ticket.member = now
    return {"token": token}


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
