import json
import shutil
import sys

import pytest
from typer.testing import CliRunner

from mexican_train.cli.app import app
from mexican_train.record import load_record
from tests.arena import entered


def simulate(arguments):
    return CliRunner().invoke(app, ["simulate", *arguments.split()])


def test_the_table_has_a_row_for_each_bot_with_intervals():
    result = simulate("--bots planner,greedy,greedy --games 1000 --seed 1")
    assert result.stdout.startswith("1,000 games of 10 rounds, seed 1\n")
    rows = [line for line in result.stdout.splitlines() if line.count("±") == 4]
    assert [row[:8].strip() for row in rows] == ["planner", "greedy 1", "greedy 2"]


def test_an_interval_wider_than_its_figures_range_is_not_shown():
    output = simulate("--bots random,random --games 4 --seed 1").stdout
    assert "% ± ?" in output and "play more games" in output


def test_the_seed_that_is_printed_gives_the_same_games_again():
    first = simulate("--bots random,greedy --games 9 --json").stdout
    assert (
        simulate(f"--bots random,greedy --games 9 --json --seed {json.loads(first)['seed']}").stdout == first
    )


def test_json_has_the_rules_and_shares_that_add_up():
    data = json.loads(simulate("--bots random,greedy --preset boxed --rule rounds=2 --games 5 --json").stdout)
    assert (data["games"], data["rounds"], data["rules"]["hand_size"]) == (5, 10, 16)
    assert [bot["name"] for bot in data["bots"]] == ["random", "greedy"]
    assert sum(bot["round_wins"]["mean"] for bot in data["bots"]) == pytest.approx(1)


def test_records_are_of_the_games_counted_and_replace_no_others(tmp_path):
    command = "--bots planner,random --rule rounds=2 --games 3 --json --seed"
    result = simulate(f"{command} 1 --records {tmp_path}/new")
    assert result.stdout == simulate(f"{command} 1").stdout
    games = [load_record(file) for file in sorted(tmp_path.glob("new/*"))]
    points = sum(game.totals()[game.names.index("planner")] for game in games)
    assert (len(games), points / 6) == (3, json.loads(result.stdout)["bots"][0]["points"]["mean"])

    assert simulate(f"{command} 1 --records {tmp_path}/new").exit_code == 0
    assert (
        "game-1.json already holds another game" in simulate(f"{command} 2 --records {tmp_path}/new").stderr
    )
    assert "cannot be made" in simulate(f"{command} 1 --records {tmp_path}/new/game-1.json").stderr


def test_a_bot_in_the_current_folder_plays_the_same_in_workers_and_may_print(tmp_path, monkeypatch):
    shutil.copy(entered.__file__, tmp_path / "mine.py")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    command = "--bots mine:Chatty,random --preset quick --games 41 --seed 1 --json --workers"
    alone, in_workers = simulate(f"{command} 1"), simulate(f"{command} 2")
    assert json.loads(alone.stdout)["bots"][0]["name"] == "mine:Chatty"
    assert "thinking" in alone.stderr
    assert in_workers.stdout == alone.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--bots greedy", "--bots takes 2 to 14 names"),
        ("--bots greedy,,greedy", "There is no bot ''"),
        ("--bots greedy,greedy --games 0", "--games must be from 1"),
        ("--bots greedy,greedy --workers 0", "--workers must be from 1"),
        ("--bots greedy,greedy --workers 2 --cluster x", "not both"),
        ("--bots greedy,greedy --preset clasic", "Did you mean classic?"),
        ("--bots greedy,greedy --rule hand_size=40", "need 80 tiles"),
        ("--bots greedy,tests.arena.entered:Raises --games 1", "Raises raised ZeroDivisionError"),
    ],
)
def test_bad_input_gets_one_sentence(arguments, message):
    result = simulate(arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert message in result.stderr
