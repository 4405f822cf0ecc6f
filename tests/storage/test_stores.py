"""What `service/store.py` asks of every store, and what the database adds."""

import asyncio
import time

import pytest

from mexican_train.service import MemoryStore, RefusedError
from mexican_train.service.store import ConflictError, Entry
from mexican_train.storage.secrets import shared_secret
from tests.service.client import pair


def entry(number, **more):
    return Entry(number, {"sheet": {"title": f"Zoë {number}"}, "steps": []}, **more)


@pytest.fixture(params=["memory", "sql"])
def stores(request, door):
    return door.stores if request.param == "sql" else {"table": MemoryStore(), "sheet": MemoryStore()}


@pytest.mark.parametrize("kind", ["table", "sheet"])
def test_what_is_taken_is_a_conflict_and_changes_nothing(door, stores, kind):
    store, run = stores[kind], door.run
    run(store.create("a", "key", entry(1, begins=0)))
    run(store.append("a", second := entry(2, begins=0, replaces=kind == "sheet")))
    for clash in (
        store.create("a", "other", entry(1, begins=0)),
        store.create("b", "key", entry(1, begins=0)),
        store.append("a", Entry(2, {"sheet": {}, "steps": []})),
        store.append("gone", entry(2)),
    ):
        with pytest.raises(ConflictError):
            run(clash)
    stored = run(store.read("a"))
    assert (stored.key, stored.number, stored.entries, run(store.count())) == ("key", 2, [second], 1)
    assert (run(store.find(["key", "other"])), run(store.find([]))) == (["a"], [])
    assert [run(store.untouched_since(time.time() + shift)) for shift in (-100, 100)] == [[], ["a"]]
    run(store.delete("a"))
    assert run(store.read("a")) is None


def test_a_table_is_read_from_its_latest_beginning_or_that_of_an_earlier_game(door, stores):
    store, run = stores["table"], door.run
    run(store.create("a", "key", entry(1, begins=1)))
    for number, begins in enumerate([None, 1, None, 2, None], start=2):
        run(store.append("a", entry(number, begins=begins)))
    found = [[each.number for each in run(store.read("a", part)).entries] for part in (None, 1, 2, 3)]
    assert found == [[5, 6], [1, 2], [5, 6], []]


def test_tables_fall_due_as_their_latest_entry_says_and_do_not_expire_meanwhile(door, stores):
    store, run = stores["table"], door.run
    for id, due_at in {"late": 300, "early": 100, "never": None, "put off": 50, "done": 50}.items():
        run(store.create(id, id, entry(1, begins=0, due_at=due_at)))
    run(store.append("put off", entry(2, due_at=301)))
    run(store.append("done", entry(2)))
    assert [run(store.due_by(moment)) for moment in (99, 300)] == [[], ["early", "late"]]
    assert set(run(store.untouched_since(time.time() + 100))) == {"never", "done"}


def test_the_first_secret_offered_is_everyones(door, database):
    async def race():
        return await asyncio.gather(*(shared_secret(database, "push", mine) for mine in "ab"))

    assert door.run(race()) in (["a", "a"], ["b", "b"])
    assert door.run(shared_secret(database, "other", "c")) == "c"


def test_on_a_full_disk_a_change_is_refused_the_game_is_intact_and_the_database_unhealthy(door, database):
    ann, _ = pair(door)
    assert door.run(database.can_write())
    database._writer.execute("PRAGMA max_page_count = 1")  # SQLite reports this as it does a full disk.
    while (answer := ann.ask("chat", text="x" * 300))["type"] == "ok":
        pass
    assert "disk is full" in answer["reason"]
    assert door.run(door.stores["table"].read(ann.table)).number == ann["number"]
    assert not door.run(database.can_write())

    database._writer.execute("PRAGMA max_page_count = 100000")
    ann.do("chat", text="x" * 300)
    assert door.run(database.can_write())


def test_one_failed_write_does_not_spoil_its_batch(door, database):
    async def together():
        bad = database.write([("INSERT INTO tables VALUES ('t', NULL, 1, 1, NULL)", ())])
        good = door.stores["table"].create("a", "key", entry(1, begins=0))
        return await asyncio.gather(bad, good, return_exceptions=True)

    failed, _ = door.run(together())
    assert isinstance(failed, RefusedError)
    assert door.run(door.stores["table"].find(["key"])) == ["a"]


def test_a_commit_waits_for_the_drive_itself(database, door):
    settings = [
        database._writer.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")
    ]
    assert settings == [(2,), (1,)]
