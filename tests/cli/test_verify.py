import os
import subprocess
import sys

from typer.testing import CliRunner

from mexican_train import Rules, write_record
from mexican_train.cli.app import app
from tests.kit import played_game

GAME = played_game(Rules.preset("quick", 2), seed=1)


def verify(path):
    return CliRunner().invoke(app, ["verify", str(path)])


def test_a_correct_record_gives_its_totals(tmp_path):
    (tmp_path / "game.json").write_text(write_record(GAME))
    result = verify(tmp_path / "game.json")
    assert result.exit_code == 0
    assert f"Totals: Ann {GAME.totals()[0]}, Bo {GAME.totals()[1]}" in result.stdout


def test_a_name_that_the_terminal_cannot_show_is_escaped(tmp_path):
    (tmp_path / "game.json").write_text(write_record(GAME.renamed(["Zoë", "Bo"])), encoding="utf-8")
    command = [sys.executable, "-m", "mexican_train", "verify", tmp_path / "game.json"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert rb"Totals: Zo\xeb" in output


def test_the_first_wrong_move_is_named(tmp_path):
    (tmp_path / "game.json").write_text(write_record(GAME).replace('"moves": [', '"moves": ["pass", '))
    result = verify(tmp_path / "game.json")
    assert result.exit_code == 1
    assert "Round 1, move 1, 'pass'" in result.stderr


def test_a_missing_file_or_a_folder_gets_one_sentence(tmp_path):
    for path in (tmp_path / "none.json", tmp_path):
        result = verify(path)
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
        assert "cannot be read" in result.stderr
