import json
import subprocess
import sys
from pathlib import Path

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def figures(script, *flags):
    result = subprocess.run(
        [sys.executable, BENCHMARKS / script, *flags, "--json"], capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return json.loads(result.stdout)


def test_kills_during_play_lose_no_move_and_double_none():
    found = figures("crashes.py", "--kills=3", "--tables=4")
    assert (found["lost"], found["applied_twice"], found["refused_but_stored"]) == (0, 0, 0)
    assert found["moves"] > 0


def test_nor_do_kills_of_postgresql_and_of_servers_that_share_tables_and_bots():
    found = figures("crashes.py", "--postgres", "--kills=2", "--database-kills=1", "--tables=4")
    assert (found["lost"], found["applied_twice"], found["bot_moved_out_of_turn"]) == (0, 0, 0)
    assert min(found["moves"], found["bot_moves"], found["database_kills"]) > 0


def test_the_load_benchmark_plays_preloaded_tables():
    found = figures("tables.py", "--tables=2", "--seconds=2", "--round=3")
    assert found["lost"] == 0
    assert found["moves_per_second"] > 0
