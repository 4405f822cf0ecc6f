from types import SimpleNamespace

import pytest

from mexican_train.arena import executors


@pytest.mark.parametrize(("platform", "size"), [("win32", 61), ("linux", 128)])
def test_a_pool_on_windows_is_no_larger_than_windows_allows(monkeypatch, platform, size):
    monkeypatch.setattr(executors, "sys", SimpleNamespace(platform=platform))
    with executors.processes(128) as executor:  # No process starts until there is a job.
        assert executor.size == size
