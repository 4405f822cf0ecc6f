import asyncio
from collections import defaultdict
from contextlib import ExitStack

import pytest

from mexican_train.service import Caller, MemoryStore, RefusedError, Service
from mexican_train.service.review.queue import MOST_AT_ONCE, ReviewQueue


def test_reviews_take_turns_at_one_worker_and_one_that_is_left_stops():
    done, running, queue = [], set(), ReviewQueue()

    class Workers:
        async def run(self, _queue, _job, name):
            assert not running
            running.add(name)
            await asyncio.sleep(0)
            running.remove(name)
            done.append(name)

    async def review(name, count, leaves_after=99):
        async def has_left():
            return done.count(name) >= leaves_after

        with queue.place(Caller(Service(defaultdict(MemoryStore), Workers()), has_left=has_left)) as run:
            for _ in range(count):
                await run(print, name)

    async def together():
        reviews = review("L", 5), review("s", 2), review("x", 9, leaves_after=1)
        return await asyncio.gather(*reviews, return_exceptions=True)

    *_, left = asyncio.run(together())
    assert "".join(done) == "LsxLsLLL"
    assert isinstance(left, RefusedError)


def test_past_the_most_reviews_at_once_another_is_refused_until_one_ends():
    queue = ReviewQueue()
    with ExitStack() as places:
        for _ in range(MOST_AT_ONCE):
            places.enter_context(queue.place(None))
        with pytest.raises(RefusedError, match="try again in a moment"), queue.place(None):
            pass
    with queue.place(None) as run:
        assert callable(run)
