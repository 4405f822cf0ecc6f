"""What is hard to arrange from outside: a full disk, a stalled client, the clock."""

import asyncio
import json
import time
from contextlib import asynccontextmanager

import pytest

from mexican_train.server import outbox as outbox_module
from mexican_train.server.outbox import Outbox
from mexican_train.server.refusals import RefusedError
from mexican_train.server.settings import Settings
from mexican_train.server.store import Store
from mexican_train.server.tables import hall as hall_module
from mexican_train.server.tables.audience import Visitor
from mexican_train.server.tables.hall import Hall
from mexican_train.table import Options, hosting, play, seating


class InlineThinkers:
    async def run(self, job, *args):
        return job(*args)


class Socket:
    def __init__(self, is_stalled=False):
        self.is_stalled = is_stalled
        self.heard = []

    async def send(self, message):
        if self.is_stalled:
            await asyncio.Event().wait()
        self.heard.append(json.loads(message["text"]))


@asynccontextmanager
async def opened(tmp_path, **options):
    store = Store(tmp_path / "games.sqlite3")
    hall = Hall(store, InlineThinkers(), Settings(tmp_path, keep_days=30))
    table = seating.join(seating.new_table([("Ann", None)]), "Bo", "")
    await hall.shelf.create("t", play.deal(table.with_room(options=Options(**options)), 0, seed=1))
    try:
        async with asyncio.timeout(60):
            yield store, hall, await hall.table("t")
    finally:
        hall.close()
        await store.close()


async def attend(live, member, socket):
    visitor = Visitor(member, Outbox(socket), {})
    socket.task = asyncio.create_task(visitor.outbox.deliver())
    await live.arrive(visitor)
    return visitor


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.01)


def first_move(table):
    return play.bot_move(table, table.game.round.legal_moves()[:1])


def test_on_a_full_disk_the_move_is_refused_and_the_game_is_intact(tmp_path):
    async def run():
        async with opened(tmp_path) as (store, hall, live):
            await attend(live, 0, socket := Socket())
            # SQLite reports this ceiling exactly as it does a full disk.
            store._writer.execute("PRAGMA max_page_count = 1")
            with pytest.raises(RefusedError, match="disk is full"):
                for _ in range(1000):
                    before = live.table
                    await live.change(lambda table: seating.chat(first_move(table), 0, "x" * 300))
            await asyncio.sleep(0)
            assert live.table is before
            assert socket.heard[-1]["number"] == before.number
            assert (await hall.shelf.load("t")).table == before

            store._writer.execute("PRAGMA max_page_count = 100000")
            assert await live.change(first_move) == before.number + 1

    asyncio.run(run())


def test_one_tables_failed_write_does_not_spoil_its_batch(tmp_path):
    async def run():
        async with opened(tmp_path) as (store, _, live):
            clash = store.write([("INSERT INTO tables VALUES ('t', '1')", ())])
            failed, number = await asyncio.gather(clash, live.change(first_move), return_exceptions=True)
            assert (failed.code, number) == ("not_saved", 2)

    asyncio.run(run())


def test_a_stalled_client_delays_nobody_and_is_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(outbox_module, "MOST_WAITING", 5)

    async def run():
        async with opened(tmp_path) as (_, _, live):
            await attend(live, 0, quick := Socket())
            stalled = await attend(live, 1, Socket(is_stalled=True))
            for _ in range(10):
                await live.change(first_move)
            await until(lambda: quick.heard[-1]["number"] == 11)
            assert stalled.outbox.is_closed

    asyncio.run(run())


def test_a_timer_that_moves_has_a_bot_play_a_turn_that_runs_out(tmp_path):
    async def run():
        async with opened(tmp_path, pace="instant", timer_seconds=0.05, timer_moves=True) as (_, _, live):
            await attend(live, 0, Socket())
            await until(lambda: live.table.game.round.board.turn.number >= 2)
            assert not any(seat.bot for seat in live.table.room.seats)

    asyncio.run(run())


def test_a_host_whose_turn_has_waited_five_minutes_counts_as_away(tmp_path):
    async def run():
        async with opened(tmp_path) as (_, _, live):
            await live.change(lambda table: table.with_room(host=table.game.round.turn))
            await attend(live, live.table.room.host, Socket())
            assert live.host_away_seconds() == 0
            live._turn_began_at -= 300
            assert live.host_away_seconds() >= hosting.HOST_AWAY_SECONDS

    asyncio.run(run())


def test_an_idle_table_leaves_memory_and_loads_again_as_it_was(tmp_path, monkeypatch):
    monkeypatch.setattr(hall_module, "IDLE_SECONDS", 0.05)

    async def run():
        async with opened(tmp_path) as (_, hall, live):
            await live.change(first_move)
            await until(lambda: not hall.in_memory)
            first, second = await asyncio.gather(hall.table("t"), hall.table("t"))
            assert first is second
            assert first.table.game.round == live.table.game.round

    asyncio.run(run())


@pytest.mark.parametrize(("days", "is_kept"), [(29, True), (31, False)])
def test_a_table_expires_once_it_is_untouched_for_the_stated_time(tmp_path, days, is_kept):
    async def run():
        async with opened(tmp_path) as (store, hall, _):
            hall.in_memory.clear()
            await store.write([("UPDATE changes SET at = ?", (time.time() - days * 86_400,))])
            await hall.expire()
            assert bool(await store.read("SELECT * FROM changes")) == is_kept

    asyncio.run(run())
