import gc
import sys
import weakref

import pytest

from mexican_train.server.garbage import GarbageCollector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def no_other_collection():
    gc.disable()
    yield
    gc.unfreeze()
    gc.enable()


@pytest.mark.parametrize(
    ("load", "blocks", "is_collected"), [(5, 1500, False), (5, 2000, True), (1, 2000, True), (6, 2000, False)]
)
def test_old_cycles_go_once_memory_has_doubled_and_the_load_has_not_risen(
    monkeypatch, load, blocks, is_collected
):
    collector, knot = GarbageCollector(iter([5, load]).__next__), Knot()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 1000)
    collector.collect_the_new()
    collector.collect_all_if_swollen()
    knot = weakref.ref(knot)
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    collector.collect_the_new()
    collector.collect_all_if_swollen()
    assert (knot() is None) == is_collected
