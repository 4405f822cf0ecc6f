"""For the best-train page."""

from typing import Annotated

from ..rules import Rules, RulesError, Tile
from ..rules.tiles import LARGEST_SET, set_size
from ..solver.solution import goals_differ, pips_left, solutions, why_no_train
from ..solver.typed import parse_tiles
from ..words import msg
from .caller import Caller
from .refusals import RefusedError, refusing
from .requests import Answer, Request, Within


class BestTrain(Request, name="best_train", costs=("thinking",)):
    tiles: Annotated[list[str], Within(min_length=1, max_length=set_size(LARGEST_SET))]
    start: int | None = None
    final_double: bool = True
    double_blank: int = 0
    doubles_count: str = "pips"

    async def answer(self, caller: Caller) -> Answer:
        with refusing("malformed", RulesError):
            hand = [Tile.parse(tile) for tile in self.tiles]
            rules = Rules.classic(double_blank=self.double_blank, doubles_count=self.doubles_count)
            found = await caller.service.workers.run(
                "quick", solutions, hand, self.start, self.final_double, rules
            )
        goals: Answer = {goal: {**best, "pips_left": pips_left(best, rules)} for goal, best in found.items()}
        return {
            **goals,
            "differ": goals_differ(found),
            "why_none": None if found["pips"]["train"] else why_no_train(hand, self.start),
        }


class TypedHand(Request, name="typed_hand", costs=("thinking",)):
    text: str

    async def answer(self, caller: Caller) -> Answer:
        with refusing("malformed", RulesError):
            tiles = await caller.service.workers.run("quick", parse_tiles, self.text)
        if not tiles:
            reason = msg("There are no tiles there: write each as two numbers, as in 12-5.")
            raise RefusedError("malformed", reason)
        return {"tiles": [str(tile) for tile in tiles]}
