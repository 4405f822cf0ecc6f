"""For the review page, and for luck and skill. The `file` is a record, byte for byte as it was saved."""

from dataclasses import field
from typing import Annotated

from ...coach.luck import account, parts
from ...coach.review import review
from ...record import RecordError
from ...rules.moves import MOST_PLAYERS
from ..caller import Caller
from ..refusals import refusing
from ..requests import Answer, Request, Text, Within
from . import jobs
from .queue import ReviewQueue

RoundNumber = Annotated[int, Within(ge=1, lt=1000)]
Seat = Annotated[int, Within(ge=0, lt=MOST_PLAYERS)]


class Replay(Request, name="replay", costs=("thinking",)):
    file: bytes = b""
    round: RoundNumber | None = None
    seat: Seat | None = None
    names: Annotated[list[Text], Within(max_length=MOST_PLAYERS)] = field(default_factory=list)

    async def answer(self, caller: Caller) -> Answer:
        workers = caller.service.workers
        with refusing("malformed", RecordError):
            return await workers.run("files", jobs.replay, self.file, self.round, self.seat, self.names)


class Marks(Request, name="marks", costs=("thinking",)):
    file: bytes = b""
    round: RoundNumber
    seat: Seat

    async def answer(self, caller: Caller) -> Answer:
        workers, asked = caller.service.workers, (self.file, self.round, self.seat)
        with refusing("malformed", RecordError), caller.service.shared(ReviewQueue).place(caller) as run:
            choices = await workers.run("files", jobs.choices, *asked)
            if choices:
                # Only the wait: a busy server takes longer over a review, so that it comes out the same.
                await workers.expert_effort()
            return await workers.run("files", jobs.verdict, *asked, len(choices), await review(choices, run))


class LuckAndSkill(Request, name="luck_and_skill", costs=("thinking",)):
    """Each list has one figure a seat."""

    file: bytes = b""
    round: RoundNumber

    async def answer(self, caller: Caller) -> Answer:
        workers = caller.service.workers
        with refusing("malformed", RecordError), caller.service.shared(ReviewQueue).place(caller) as run:
            chances, scores = await workers.run("files", jobs.chances_and_scores, self.file, self.round)
            await workers.expert_effort()
            found = await account(chances, run)
        split = parts(scores, found)
        return {
            "luck": [round(seat.luck, 1) for seat in split],
            "skill": [round(seat.skill, 1) for seat in split],
            "cost": [round(points, 1) for points in found.cost],
        }
