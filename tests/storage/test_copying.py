import asyncio
import shutil
from contextlib import closing

import pytest
from typer.testing import CliRunner

from mexican_train.cli.app import app
from mexican_train.server.running import locked_data_folder
from mexican_train.storage.postgres import PostgresDatabase
from mexican_train.storage.secrets import shared_secret
from mexican_train.storage.sqlite import FILE_NAME, SqliteDatabase
from mexican_train.storage.stores import Stores
from tests.frozen.test_games import HERE, SHOWN, holds
from tests.service.client import Client, pair
from tests.service.club_steps import Organiser
from tests.service.doors import JsonDoor
from tests.service.test_sheets import new_sheet, totals, write


@pytest.fixture
def place(postgres):
    return postgres.new_database()


@pytest.fixture
def released(tmp_path):
    shutil.copy(HERE / "database.sqlite3", tmp_path / FILE_NAME)
    return tmp_path


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_the_released_database_moves_into_postgresql_and_is_left_as_it_was(released, place, door):
    result = run("transfer", "--data", released, "--database", place)
    assert result.stdout.startswith("Copied 1 sheet, 1 table, and checked every row.")
    assert (released / FILE_NAME).read_bytes() == (HERE / "database.sqlite3").read_bytes()
    client = Client(door, SHOWN["table"], SHOWN["token"])
    assert holds(
        {
            **client.state,
            "table": client["table"]
            | {
                key: SHOWN["state"]["table"][key]
                for key in ("link", "is_reachable")
                if key in SHOWN["state"]["table"]
            },
        },
        SHOWN["state"],
    )
    assert holds(door.ask("record", table=SHOWN["table"], game=1), SHOWN["first_game"])
    assert client.play()["number"] == SHOWN["state"]["number"] + 1
    undo = {"sheet": SHOWN["sheet"], "token": SHOWN["sheet_token"], "edit": {"type": "undo", "of": "edit-1"}}
    assert totals(door.ask("edit_sheet", id="edit-1", **undo)) == [0, 31]  # That id is known as used.
    assert totals(door.ask("edit_sheet", id="later", **undo)) == [0, 0]
    assert "has games in it already" in run("transfer", "--data", released, "--database", place).stderr


def test_a_copy_that_differs_is_not_kept(released, place, door, sql):
    sql("""CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.at = 0; RETURN NEW; END';
        CREATE TRIGGER spoil BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION spoil()""")
    result = run("transfer", "--data", released, "--database", place)
    assert (result.exit_code, "differs" in result.stderr) == (1, True)
    assert door.run(door.stores["table"].count()) == 0


def test_a_folder_that_a_server_is_using_is_not_copied(released, place):
    with locked_data_folder(released):
        assert "A server is using" in run("transfer", "--data", released, "--database", place).stderr


def test_a_backup_of_postgresql_opens_in_sqlite_and_in_another_postgresql(
    door, database, place, postgres, tmp_path
):
    (ann, _), made = pair(door), new_sheet(door)
    write(door, made, "a", 0, 5)
    club = Organiser(door)
    club.count({"Ann": 1, "Bo": 2})
    for number in range(110):  # Past the point at which a club is stored whole again.
        club.change("settings", name=f"Season {number}")
    door.run(shared_secret(database, "vapid", "first"))
    copy, other = tmp_path / "monday", postgres.new_database()
    assert run("backup", copy, "--database", place).exit_code == 0
    assert "exists already" in run("backup", copy, "--database", place).stderr
    assert run("transfer", copy, "--database", other).stdout.startswith("Copied 1 club, 1 sheet, 1 table,")
    for restored in (PostgresDatabase(other), SqliteDatabase(copy)):
        with closing(JsonDoor(Stores(restored))) as there:
            assert Client(there, ann.table, ann.token)["you"] == ann["you"]
            assert totals(there.ask("sheet", **made)) == [5, 0]
            assert there.ask("club", **club.made) == club.state
            assert there.run(shared_secret(restored, "vapid", "second")) == "first"
        asyncio.run(restored.close())
