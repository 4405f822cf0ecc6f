"""For the review page. The body of a POST is a record, byte for byte as it was saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from ...coach.review import Run, review
from ...record import RecordError
from ...rules.moves import MOST_PLAYERS
from ..refusals import RefusedError
from ..review import jobs
from ..review.desk import Desk
from ..services import Services, ServicesDep
from ..tables import credentials
from ..tokens import bearer_token

router = APIRouter(prefix="/api/review")

_ROUND = Query(alias="round", ge=1, lt=1000)
_SEAT = Query(ge=0, lt=MOST_PLAYERS)


@router.get("/tables/{id}")
async def own_seats(id: str, request: Request, services: ServicesDep) -> dict[str, Any]:
    """By name, since the seats of an earlier game may have been in another order."""
    table = (await services.hall.table(id)).table
    seats = table.room.seats_of(credentials.admitted(table, bearer_token(request)))
    return {"game": table.games_begun, "names": [table.room.seats[seat].name for seat in seats]}


@router.post("/replay")
async def replay(
    request: Request,
    services: ServicesDep,
    number: Annotated[int | None, _ROUND] = None,
    seat: Annotated[int | None, _SEAT] = None,
    name: Annotated[tuple[str, ...], Query(max_length=MOST_PLAYERS)] = (),
) -> Response:
    record = await request.body()
    with _at_the_desk(request, services) as run:
        return _json(await run(jobs.replay, record, number, seat, name))


@router.post("/marks")
async def marks(
    request: Request, services: ServicesDep, number: Annotated[int, _ROUND], seat: Annotated[int, _SEAT]
) -> Response:
    record = await request.body()
    with _at_the_desk(request, services) as run:
        choices = await run(jobs.choices, record, number, seat)
        if choices:
            # Only the wait: a busy server takes longer over a review, so that it comes out the same.
            await services.hall.bots.expert_effort()
        found = await review(choices, run)
        return _json(await run(jobs.verdict, record, number, seat, len(choices), found))


@contextmanager
def _at_the_desk(request: Request, services: Services) -> Iterator[Run]:
    services.gate.thinking.spend(request)
    state = request.app.state
    if not hasattr(state, "review_desk"):
        state.review_desk = Desk(services.thinkers.run)
    try:
        with state.review_desk.visit(request.is_disconnected) as run:
            yield run
    except RecordError as error:
        raise RefusedError("malformed", str(error)) from None


def _json(encoded: bytes) -> Response:
    return Response(encoded, media_type="application/json")
