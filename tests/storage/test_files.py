import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from mexican_train.cli.app import app
from mexican_train.storage.files import FILE_NAME, DatabaseError, back_up, prepare
from tests.service.client import pair

RELEASED = (Path(__file__).parents[1] / "frozen" / "database.sqlite3").read_bytes()
PAGE = 4096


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
