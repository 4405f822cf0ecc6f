"""What only PostgreSQL has. tests/server/test_several_servers.py has it under real servers."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from typer.testing import CliRunner

from mexican_train.cli.app import app
from mexican_train.service import Service
from mexican_train.service.store import Entry
from mexican_train.service.tables.live import LiveTable
from mexican_train.storage import peers, schema
from mexican_train.storage.errors import DatabaseError
from mexican_train.storage.postgres import PostgresDatabase
from tests.postgres import PASSWORD, free_port
from tests.service.client import Client, new_table, on_turn, pair


@pytest.fixture
def place(postgres):
    return postgres.new_database()


@pytest.fixture
def two_services(door, place):
    """On the door's loop and stores, each with its own connection for news."""
    databases = [PostgresDatabase(place) for _ in range(2)]
    both = [Service(door.stores, door.service.workers, peers=peers.PostgresPeers(each)) for each in databases]

    def start():
        for service in both:
            door.run(service.peers.start())
        return both

    async def close():
        await asyncio.gather(*(service.peers.close() for service in both))
        await asyncio.gather(*(database.close() for database in databases))

    yield start
    door.run(close())


def client_at(door, service, table):
    alone, door.service = door.service, service
    client, door.service = Client(door, table), alone
    return client


def test_servers_that_start_together_migrate_once(place, monkeypatch):
    versions, migrate = [], schema.migrate
    monkeypatch.setattr(schema, "migrate", lambda *given: (versions.append(given[1]), migrate(*given)))
    with ThreadPoolExecutor(4) as threads:
        for database in threads.map(PostgresDatabase, [place] * 4):
            asyncio.run(database.close())
    assert versions == [0]


def test_a_newer_database_is_refused(door, sql, place):
    sql("UPDATE schema_version SET number = 99")
    with pytest.raises(DatabaseError, match="newer version"):
        PostgresDatabase(place)


def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    with pytest.raises(DatabaseError, match="UTF8"):
        PostgresDatabase(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"))


def test_a_pooler_that_lends_one_session_to_two_connections_is_refused(place, monkeypatch):
    with psycopg.connect(place) as only, monkeypatch.context() as patch:
        patch.setattr(psycopg.Connection, "close", lambda _: None)
        patch.setattr("mexican_train.storage.postgres.connect", lambda *_: only)
        with pytest.raises(DatabaseError, match="pooler in transaction mode"):
            PostgresDatabase(place)


@pytest.mark.parametrize("was_committed", [True, False])
def test_a_move_whose_commit_gets_no_answer_is_made_once_and_answered(door, monkeypatch, was_committed):
    mover, commit = on_turn(*pair(door)), psycopg.Connection.commit

    def cut_off(connection):
        monkeypatch.undo()
        if was_committed:
            commit(connection)
        connection.close()
        raise psycopg.OperationalError("server closed the connection unexpectedly")

    before = mover["number"]
    monkeypatch.setattr(psycopg.Connection, "commit", cut_off)
    assert mover.play()["number"] == before + 1
    assert psycopg.Connection.commit is commit
    assert door.run(door.stores["table"].read(mover.table)).number == before + 1


def test_one_server_runs_a_table_and_the_next_takes_over_when_its_people_leave(door, two_services):
    services, (table, _) = two_services(), new_table(door)
    first, _ = (client_at(door, service, table) for service in services)
    copies = [service.all(LiveTable).in_memory[table] for service in services]
    assert [copy.is_runner for copy in copies] == [True, False]
    first.close()
    while not copies[1].is_runner:
        door.run(asyncio.sleep(0.01))
    assert not copies[0].is_runner


def test_a_table_that_is_due_is_woken_by_one_server_only(door, two_services):
    services, (attended, _) = two_services(), new_table(door)
    door.run(door.stores["table"].create("alone", "key", Entry(1, {}, begins=0)))
    client_at(door, services[1], attended)
    while not any(found := [door.run(each.peers.due_here("table", ["alone"])) for each in services]):
        pass
    assert sorted(found) == [[], ["alone"]]
    assert [door.run(each.peers.due_here("table", [attended])) for each in services] == [[], [attended]]


def test_a_change_that_nobody_announced_is_found_by_the_sweep(door, database, two_services, monkeypatch):
    monkeypatch.setattr(peers, "SWEEP_SECONDS", 0.05)
    monkeypatch.setattr(database, "announce", lambda *_: None)
    ann, _ = pair(door)
    tv = client_at(door, two_services()[0], ann.table)
    ann.do("chat", text="Hello")
    assert tv.receive()["chat"][-1]["text"] == "Hello"


def test_a_server_hears_nothing_of_a_table_that_it_has_nobody_at(door, two_services):
    service, (unseen, _), (seen, _) = two_services()[0], pair(door), pair(door)
    tv = client_at(door, service, seen.table)
    unseen.do("chat", text="Hello")
    seen.do("chat", text="Hello")
    tv.receive()
    assert (service.peers._database.counts["notifications"], [*service.all(LiveTable).in_memory]) == (
        1,
        [seen.table],
    )


@pytest.mark.parametrize("command", [["serve", "--no-browser", "--port=0"], ["backup", "copy"]])
@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://train:sesame@127.0.0.1:{port}/postgres", "user name or the password"),
        ("postgresql://train:{password}@127.0.0.1:{port}/absent", "no such database"),
        ("postgresql://train:sesame@127.0.0.1:{closed}/postgres", "cannot be reached"),
        ("postgresql://train:open@sesame@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("postgresql://127.0.0.1:open/sesame@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("postgresql://train:sesame%zz@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("mysql://train:sesame@127.0.0.1:{port}/postgres", "such as postgresql://"),
    ],
)
def test_a_wrong_url_gets_one_sentence_without_its_password(
    postgres, monkeypatch, tmp_path, caplog, command, url, cause
):
    monkeypatch.chdir(tmp_path)
    url = url.format(port=postgres.port, password=PASSWORD, closed=free_port())
    result = CliRunner().invoke(app, [*command, "--database", url])
    assert (result.exit_code, result.stderr.count("\n"), cause in result.stderr) == (1, 1, True)
    assert not any(secret in result.output + caplog.text for secret in ("sesame", PASSWORD))
    assert [*tmp_path.iterdir()] == []
