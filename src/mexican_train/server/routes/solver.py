"""For the best-train page."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr
from starlette.concurrency import run_in_threadpool

from ...rules import RulesError, Tile
from ...rules.tiles import LARGEST_SET, set_size
from ...solver.solution import goals_differ, pips_left, solutions, why_no_train
from ...solver.typed import parse_tiles
from ..refusals import RefusedError
from ..services import ServicesDep

router = APIRouter(prefix="/api")


class Hand(BaseModel):
    tiles: list[StrictStr] = Field(min_length=1, max_length=set_size(LARGEST_SET))
    start: StrictInt | None = None
    final_double: StrictBool = True


class Typed(BaseModel):
    text: StrictStr


@router.post("/best-train")
async def best_trains(asked: Hand, request: Request, services: ServicesDep) -> dict[str, Any]:
    services.gate.thinking.spend(request)
    try:
        hand = [Tile.parse(tile) for tile in asked.tiles]
        # A thread: this takes a millisecond, and in the process pool it would wait behind the bots.
        found = await run_in_threadpool(solutions, hand, asked.start, asked.final_double)
    except RulesError as error:
        raise RefusedError("malformed", str(error)) from None
    return {
        **{goal: {**solution, "pips_left": pips_left(solution)} for goal, solution in found.items()},
        "differ": goals_differ(found),
        "why_none": None if found["pips"]["train"] else why_no_train(hand, asked.start),
    }


@router.post("/typed-hand")
async def typed_hand(typed: Typed, request: Request, services: ServicesDep) -> dict[str, list[str]]:
    services.gate.thinking.spend(request)
    try:
        tiles = await run_in_threadpool(parse_tiles, typed.text)
    except RulesError as error:
        raise RefusedError("malformed", str(error)) from None
    if not tiles:
        raise RefusedError("malformed", "There are no tiles there: write each as two numbers, as in 12-5.")
    return {"tiles": [str(tile) for tile in tiles]}
