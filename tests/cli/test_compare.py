import json
import re

import pytest
from typer.testing import CliRunner

from mexican_train.cli.app import app


def compare(arguments):
    return CliRunner().invoke(app, ["compare", *arguments.split()])


@pytest.mark.parametrize(
    ("arguments", "verdict", "table"),
    [
        ("planner greedy", "planner is better than greedy.", "head to head"),
        ("random greedy --against planner", "greedy is better than random.", "each against planner"),
        (
            "greedy greedy --tolerance 2",
            "greedy and greedy are even, to within 2 points a round.",
            "head to head",
        ),
        ("planner greedy --games 3", "The answer is not clear yet: allow more --games.", "head to head"),
    ],
)
def test_it_gives_a_verdict_a_lead_and_the_games_played(arguments, verdict, table):
    said, lead, games = compare(f"{arguments} --seed 1").stdout.splitlines()
    assert said == verdict
    assert re.fullmatch(r"\w+ leads by [\d.]+ ± ([\d.]+|\?) points a round \(95% interval\)\.", lead)
    assert re.fullmatch(rf"\d+ games, {table}, seed 1", games)


def test_json_has_the_first_bots_lead_and_a_seed_that_gives_it_again():
    command = "random planner --players 2 --preset boxed --json"
    data = json.loads(compare(command).stdout)
    assert (data["verdict"], data["against"], data["rules"]["hand_size"]) == ("second", None, 16)
    assert data["lead"]["mean"] + data["lead"]["margin"] < 0
    assert json.loads(compare(f"{command} --seed {data['seed']}").stdout) == data


def test_the_expert_is_entered_at_the_effort_in_its_name():
    def lead(bots):
        options = "--against greedy --rule rounds=2 --games 4 --seed 1 --workers 1 --json"
        return json.loads(compare(f"{bots} {options}").stdout)["lead"]["mean"]

    assert lead("expert:200 expert:200") == 0
    assert lead("expert:200 expert:1") != 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("greedy genius", "There is no bot 'genius'"),
        ("greedy planner --against expert:0", "expert:0 cannot be entered"),
        ("greedy planner --games 1", "--games must be 2 or more"),
        ("greedy planner --players 1", "players"),
        ("greedy planner --tolerance -1", "--tolerance must be 0 or more"),
        ("greedy planner --tolerance nan", "--tolerance must be 0 or more"),
        ("greedy planner --move-seconds 0", "--move-seconds must be 0.1 or more"),
        ("greedy planner --move-seconds nan", "--move-seconds must be 0.1 or more"),
        ("greedy tests.arena.entered:Hangs --move-seconds 0.5 --workers 1", "took more than 0.5 s"),
    ],
)
def test_bad_input_gets_one_sentence(arguments, message):
    result = compare(arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert message in result.stderr
