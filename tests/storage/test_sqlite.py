import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from mexican_train.cli.app import app
from mexican_train.storage.errors import DatabaseError
from mexican_train.storage.sqlite import FILE_NAME, back_up, prepare
from tests.service.client import pair

FROZEN = Path(__file__).parents[1] / "frozen"
RELEASED = (FROZEN / "database.sqlite3").read_bytes()
PAGE = 4096


@pytest.fixture
def place(tmp_path):
    return tmp_path / FILE_NAME


def pragma(door, database, words):
    return door.run(database.write(lambda connection: connection.exec_driver_sql(f"PRAGMA {words}").scalar()))


@pytest.mark.parametrize(
    "damaged",
    [RELEASED[: 3 * PAGE] + bytes(PAGE) + RELEASED[4 * PAGE :], RELEASED[:-PAGE], RELEASED[:-100], b""],
    ids=["zeroed page", "lost page", "cut-off end", "empty"],
)
def test_a_damaged_file_is_neither_started_on_nor_backed_up_nor_changed(tmp_path, damaged):
    (file := tmp_path / FILE_NAME).write_bytes(damaged)
    with pytest.raises(DatabaseError, match="is damaged"):
        prepare(file)
    result = CliRunner().invoke(app, ["backup", str(tmp_path / "copy"), "--data", str(tmp_path)])
    assert (result.exit_code, result.stdout, f"{file} is damaged" in result.stderr) == (1, "", True)
    assert ([*tmp_path.glob("copy*")], file.read_bytes()) == ([], damaged)


def test_a_backup_beside_the_log_of_the_database_that_it_replaced_is_refused(door, tmp_path):
    (restored := tmp_path / "restored").mkdir()
    back_up(tmp_path / FILE_NAME, restored / FILE_NAME)
    pair(door)
    log = Path(shutil.copy(tmp_path / f"{FILE_NAME}-wal", restored))
    with pytest.raises(DatabaseError, match="-wal is left over"):
        prepare(restored / FILE_NAME)
    log.unlink()
    prepare(restored / FILE_NAME)


def test_on_a_full_disk_a_change_is_refused_the_game_is_intact_and_the_database_unhealthy(door, database):
    ann, _ = pair(door)
    assert door.run(database.can_write())
    pragma(door, database, "max_page_count = 1")  # SQLite reports this as it does a full disk.
    while (answer := ann.ask("chat", text="x" * 300))["type"] == "ok":
        pass
    assert "disk is full" in answer["reason"]
    assert door.run(door.stores["table"].read(ann.table)).number == ann["number"]
    assert not door.run(database.can_write())

    pragma(door, database, "max_page_count = 100000")
    ann.do("chat", text="x" * 300)
    assert door.run(database.can_write())


def test_a_commit_waits_for_the_drive_itself(database, door):
    assert [pragma(door, database, name) for name in ("synchronous", "fullfsync")] == [2, 1]


@pytest.mark.parametrize("steps", ["[{", "7", '[{"before": 1}]'])
def test_bad_undo_steps_in_the_released_database_hide_no_sheet(request, place, caplog, steps):
    place.write_bytes(RELEASED)
    with closing(sqlite3.connect(place)) as connection, connection:
        connection.execute("UPDATE sheets SET steps = ?", [steps])
    sheet = json.loads((FROZEN / "database.json").read_bytes())["sheet"]
    shown = request.getfixturevalue("door").ask("sheet", sheet=sheet)
    assert ([player["total"] for player in shown["players"]], shown["undos"]) == ([0, 31], [])
    assert sheet in caplog.text
