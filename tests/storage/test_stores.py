"""What `service/store.py` asks of every store, and what the database adds."""

import asyncio
import time

import pytest

from mexican_train.service import MemoryStore, RefusedError
from mexican_train.service.store import ConflictError, Entry
from mexican_train.storage.secrets import shared_secret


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
    assert (stored.key, stored.number, run(store.count())) == ("key", 2, 1)
    assert [each[:3] for each in stored.entries] == [second[:3]]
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


def test_one_failed_write_does_not_spoil_its_batch(door):
    store = door.stores["table"]
    for id in "abc":
        door.run(store.create(id, id, entry(1, begins=0)))

    async def together():
        writes = store.append("a", entry(2)), store.append("b", entry(1)), store.append("c", entry(2**70))
        return await asyncio.gather(*writes, return_exceptions=True)

    assert list(map(type, door.run(together()))) == [type(None), ConflictError, RefusedError]
    assert [door.run(store.read(id)).number for id in "abc"] == [2, 1, 1]


def test_kinds_keep_apart_and_a_new_one_needs_no_sql(door):
    for kind in ("table", "knitting"):
        door.run(door.stores[kind].create("a", "key", Entry(1, {kind: ["\0", "é"]}, begins=0, edit_id=kind)))
    door.run(door.stores["table"].delete("a"))
    stored = door.run(door.stores["knitting"].read("a"))
    assert (stored.entries[0].data, stored.edit_ids) == ({"knitting": ["\0", "é"]}, {"knitting"})
    assert door.run(door.stores["knitting"].read("a\0")) is None


def test_those_made_in_one_second_are_found_newest_first(door, stores):
    for id in "bca":
        door.run(stores["sheet"].create(id, id, entry(1, begins=0)))
    assert door.run(stores["sheet"].find("abc")) == ["a", "c", "b"]
