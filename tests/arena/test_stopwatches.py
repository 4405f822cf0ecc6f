"""A bot that hangs is named: by `--move-seconds`, and on Ctrl-C."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import active_children
from pathlib import Path
from threading import Event

import pytest

from mexican_train import Rules
from mexican_train.arena import ArenaError, Contest, run, stopwatches
from mexican_train.kernel import compiling
from tests.arena import entered

QUICK = Rules.preset("quick", 2)
OURS = "tests.arena.entered"


@pytest.mark.parametrize(
    ("bot", "workers", "where"),
    [
        ("Hangs", 1, r"In game 1 of seed 1, round 1, move \d+, "),
        ("HangsWhenBuilt", 2, r"Before game \d+ of seed 1, the constructor of "),
    ],
)
def test_a_bot_that_takes_too_long_is_named_with_its_line_and_stopped(bot, workers, where):
    others = set(active_children())
    with pytest.raises(
        ArenaError, match=rf"^{where}{OURS}:{bot} took more than 1 s \(entered.py, line \d+\)\.$"
    ):
        run(Contest(QUICK, ("greedy", f"{OURS}:{bot}"), 100, seed=1), workers=workers, move_seconds=1)
    assert set(active_children()) <= others


def test_a_limit_that_is_kept_changes_no_result():
    contest = Contest(QUICK, ("greedy", f"{OURS}:First"), 6, seed=1)
    assert run(contest, workers=1, move_seconds=60) == run(contest, workers=1)


def test_compiling_the_kernel_is_not_counted_as_thinking(monkeypatch):
    has_begun, may_end = Event(), Event()
    monkeypatch.setattr(compiling, "_from_any_cache", lambda *_: has_begun.set() or may_end.wait())
    with ThreadPoolExecutor(1) as pool:
        pool.submit(stopwatches.timed, "Ann", lambda _: compiling.compile_or_load(None, ()), None)
        has_begun.wait()
        time.sleep(stopwatches.GLANCE)
        thinking = stopwatches.look_in()
        may_end.set()
    assert [bot.seconds for bot in thinking if bot.where == "Ann"] == [0]


def said_on_ctrl_c(arguments, folder):
    """Presses it as a terminal does, for every process of the command, once a bot says that it hangs."""
    command = [sys.executable, "-m", "mexican_train", *arguments.split()]
    with subprocess.Popen(
        command,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
    ) as process:
        try:
            while not (folder / "hanging").exists():
                assert process.poll() is None, process.stderr.read()
                time.sleep(0.02)
            os.killpg(process.pid, signal.SIGINT)
            results, said = process.communicate(timeout=60)  # Until the last of them has closed the pipes.
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert (process.returncode, results) == (130, "")
    return said.splitlines()


@pytest.mark.skipif(sys.platform == "win32", reason="Signals cannot be sent to a group there.")
class TestCtrlC:
    @pytest.mark.parametrize(
        "arguments",
        [
            "simulate --bots mine:SaysThatItHangs,greedy --workers 1",
            "compare greedy mine:SaysThatItHangs --workers 2",
        ],
    )
    def test_it_says_where_each_bot_was(self, arguments, tmp_path):
        source = Path(shutil.copy(entered.__file__, tmp_path / "mine.py")).read_text()
        line = source.count("\n", 0, source.index('Path("hanging")')) + 1
        first, *bots = said_on_ctrl_c(f"{arguments} --seed 1", tmp_path)
        assert first == "Stopped. Games finished: 0."
        assert all(re.match(r"In game 1 of seed 1, round 1, move \d+, mine:Says", bot) for bot in bots)
        assert any(
            re.search(rf"had been thinking for [\d.]+ s \(mine.py, line {line}\)\.$", bot) for bot in bots
        )

    def test_it_names_a_module_that_hangs_as_it_is_imported(self, tmp_path):
        (tmp_path / "slow.py").write_text("import time\nopen('hanging', 'w').close(), time.sleep(600)\n")
        _, bot = said_on_ctrl_c("simulate --bots slow:Bot,greedy", tmp_path)
        assert re.fullmatch(r"Before any game, the module of slow:Bot had been .* \(slow.py, line 2\)\.", bot)
