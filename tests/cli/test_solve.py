import json

import pytest
from typer.testing import CliRunner

from mexican_train.cli.app import app
from tests.kit import cases


def solve(arguments, typed=None):
    return CliRunner().invoke(app, ["solve", *arguments.split()], input=typed)


def test_json_has_the_train_and_what_is_left():
    result = solve("--start 12 --json 5-12 5/0 10x0 3:3")
    assert json.loads(result.stdout) == {
        "train": ["12-5", "5-0", "0-10"],
        "tiles": 3,
        "pips": 32,
        "left": ["3-3"],
    }


@pytest.mark.parametrize("case", cases("typed-hands.json"), ids=lambda case: case["typed"])
def test_the_sample_hands_on_standard_input(case):
    result = solve(f"--start {case['start']} --json", case["typed"].encode())
    if "refused" in case:
        assert (result.exit_code, result.stdout) == (1, "")
        assert case["refused"] in result.stderr
    else:
        found = json.loads(result.stdout)
        assert (found["train"], found["left"]) == (case["train"], case["left"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_hand_saved_on_windows(encoding):
    result = solve("--start 12 --json", "12–5\r\n5×0\r\n".encode(encoding))
    assert json.loads(result.stdout)["train"] == ["12-5", "5-0"]


def test_both_goals_are_shown_when_they_differ_with_the_chosen_one_first():
    assert solve("--start 6 --goal tiles 6-12 6-1 1-0 0-2").stdout.splitlines() == [
        "Most tiles (3 tiles, 10 pips): 6-1 1-0 0-2",
        "Left over (1 tile, 18 pips): 6-12",
        "",
        "Most pips (1 tile, 18 pips): 6-12",
        "Left over (3 tiles, 10 pips): 6-1 1-0 0-2",
    ]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--start 6 --no-final-double 6-5 5-5 2-1", "Best train (1 tile, 11 pips): 6-5\n"),
        ("--start 6 --no-final-double 6-5 5-5", "it goes out"),
        ("--start 6 --no-final-double 6-6 2-1", "no train that does not end on a double"),
        ("--start 0 6-5", "no tile has a blank"),
        ("1-2 9-8 8-7", "(2 tiles, 32 pips): 9-8 8-7"),
    ],
)
def test_options_and_their_words(arguments, said):
    result = solve(arguments)
    assert result.exit_code == 0
    assert said in result.stdout


@pytest.mark.parametrize(
    ("arguments", "typed", "reason"),
    [
        ("--start 19 1-2", None, "from 0 to 18, not 19"),
        ("", "", "no tiles"),
        ("", b"\x89PNG\x00\xff", "is not a tile"),
        pytest.param("", "1-2 " * 1_000_000, "too long", id="huge"),
    ],
)
def test_bad_input_gets_one_sentence(arguments, typed, reason):
    result = solve(arguments, typed)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert reason in result.stderr
