"""A kernel of two tiny files stands in for the real one, which takes far longer to compile."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mexican_train.kernel import compiling

CALLEE = """
from .compiling import jitted

@jitted
def factor():
    return {}
"""
CALLER = """
from .callee import factor
from .compiling import entry

@entry
def times(n):
    return n * factor()
"""


@pytest.fixture
def kernel(tmp_path):
    folder = tmp_path / "tiny"
    folder.mkdir()
    shutil.copy(compiling.__file__, folder)
    (folder / "callee.py").write_text(CALLEE.format(2))
    (folder / "caller.py").write_text(CALLER)
    return folder


def run(kernel: Path):
    """What it worked out, and whether it came from the cache."""
    home = kernel.parent / "home"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA")}
    environment |= {"NUMBA_DEBUG_CACHE": "1", "HOME": str(home), "XDG_CACHE_HOME": str(home)}
    command = [sys.executable, "-B", "-c", "from tiny.caller import times; print(times(10))"]
    output = subprocess.check_output(command, cwd=kernel.parent, env=environment, text=True)
    return int(output.split()[-1]), "data loaded" in output


def test_the_cache_is_used_until_any_file_changes_or_it_is_damaged(kernel):
    assert run(kernel) == (20, False)
    assert run(kernel) == (20, True)
    (kernel / "callee.py").write_text(CALLEE.format(3))
    assert run(kernel) == (30, False)
    [index] = kernel.glob("__pycache__/*.nbi")
    index.write_bytes(index.read_bytes()[:20])
    assert run(kernel) == (30, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Its cache folder is not set by the environment")
def test_a_read_only_install_keeps_its_cache_with_the_user_or_does_without(kernel):
    # A file in a folder's place stops even root from writing there.
    (kernel / "__pycache__").touch()
    assert run(kernel) == (20, False)
    assert run(kernel) == (20, True)
    shutil.rmtree(kernel.parent / "home")
    (kernel.parent / "home").touch()
    assert run(kernel) == (20, False)
