import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from mexican_train.cli.app import app
from mexican_train.record import load_record
from tests.scorepad.importing.kit import xlsx

TESTS = Path(__file__).parents[1]
SHEETS = TESTS / "cases" / "sheets"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_a_draw_as_text_and_as_json():
    arguments = ["draw", *"ABCDEFGHI", "--table-size", 3, "--games", 2, "--seed", 1]
    games = json.loads(run(*arguments, "--json").stdout)["games"]
    assert [[len(table) for table in tables] for tables in games] == [[3, 3, 3]] * 2
    lines = run(*arguments).stdout.splitlines()
    assert lines[:2] == ["Game 1", f"  Table 1: {', '.join(games[0][0])}"]
    assert lines[-1] == "No two people meet twice."


@pytest.mark.parametrize(("name", "reason"), [("ann", "on the list twice"), (" ", "needs a name")])
def test_a_draw_that_is_refused(name, reason):
    result = run("draw", "Ann", "Bo", name, "--table-size", 4)
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr


def test_standings_of_sheets_count_a_copy_once():
    files = [SHEETS / name for name in ("plain.csv", "winner-column.csv", "plain.csv")]
    result = run("standings", *files, "--json")
    assert json.loads(result.stdout) == {
        "standings": [
            {"name": "Ann", "games": 2, "wins": 1, "beaten": 5 / 6},
            {"name": "Bo", "games": 2, "wins": 1, "beaten": 5 / 6},
            {"name": "Cy", "games": 2, "wins": 0, "beaten": 1 / 6},
            {"name": "Di", "games": 2, "wins": 0, "beaten": 1 / 6},
        ]
    }
    assert "counts once" in result.stderr
    assert run("standings", *files).stdout.splitlines()[:2] == [
        "          Games  Wins    Beat",
        "  1  Ann      2     1     83%",
    ]


def test_a_record_and_its_sheet_are_one_game(tmp_path):
    record = TESTS / "frozen" / "record.json"
    game = load_record(record)
    rows = [["Round", *game.names], *([number, *row] for number, row in enumerate(game.scores(), 1))]
    (tmp_path / "game.xlsx").write_bytes(xlsx(Scores=rows))
    standings = json.loads(run("standings", record, tmp_path / "game.xlsx", "--json").stdout)["standings"]
    assert {each["games"] for each in standings} == {1}
    assert standings[0]["name"] == game.names[game.totals().index(min(game.totals()))]


def test_each_worksheet_is_a_game_and_an_unfinished_one_is_pointed_out(tmp_path):
    file = tmp_path / "season.xlsx"
    file.write_bytes(xlsx(May=[["Ann", "Bo"], [0, 5]], June=[["Round", "Ann", "Bo"], [12, 0, 7]]))
    result = run("standings", file, "--json")
    assert json.loads(result.stdout)["standings"][0] == {"name": "Ann", "games": 2, "wins": 2, "beaten": 1}
    assert "'June': The game is not finished" in result.stderr


def test_one_bad_file_is_named_and_gives_no_standings():
    result = run("standings", SHEETS / "plain.csv", SHEETS / "letter-for-digit.csv")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "letter-for-digit.csv, row 7, Bo" in result.stderr


def test_too_many_files_are_refused_before_any_is_read():
    assert "at most 5000 games" in run("standings", *range(5001)).stderr
