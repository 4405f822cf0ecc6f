import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection

import psutil
import pytest

from mexican_train.storage.sqlite import FILE_NAME
from tests.server.client import PLAIN, Client, call, new_table, on_turn, play_round
from tests.serving import Server


def run(*arguments):
    command = [sys.executable, "-m", "mexican_train", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_a_game_survives_being_killed(own_server, pair):
    ann, bo = pair(own_server)
    for _ in range(4):
        on_turn(ann, bo).play()
    ann.caught_up()
    own_server.restart()
    again = Client(own_server, ann.table, ann.token)
    assert (again["round"], again["you"], again.log) == (ann["round"], ann["you"], ann.log)


def test_no_worker_outlives_a_killed_server(own_server):
    seats = [{"name": "Ann"}, {"bot": "greedy"}]
    play_round(Client(own_server, *new_table(own_server, seats=seats, rules=PLAIN, start=True)))
    workers = psutil.Process(own_server.process.pid).children()
    own_server.kill()
    _, left = psutil.wait_procs(workers, timeout=3)
    assert workers
    assert [worker for worker in left if worker.is_running() and worker.status() != "zombie"] == []


def test_a_clean_shutdown_ends_with_status_0_and_no_token_is_stored_or_logged(own_server, pair):
    ann, bo = pair(own_server)
    assert own_server.stop() == 0
    kept = b"".join(file.read_bytes() for file in own_server.data.iterdir()) + own_server.log.encode()
    assert ann.table.encode() in kept
    assert not any(client.token.partition(".")[2].encode() in kept for client in (ann, bo))


@pytest.mark.parametrize("again", [signal.SIGINT, signal.SIGTERM])
def test_someone_who_goes_on_asking_it_to_stop_sees_no_traceback(own_server, again):
    new_table(own_server)
    own_server.process.send_signal(signal.SIGINT)
    while own_server.process.poll() is None:
        own_server.process.send_signal(again)
        with suppress(subprocess.TimeoutExpired):
            own_server.process.wait(0.002)
    assert own_server.log == ""


def test_a_request_that_outlasts_the_stop_is_told_to_try_again(own_server):
    path, sheet = "/api/ask/preview_import", b"Ann,Bo\n0,5\n7,0\n"
    with closing(HTTPConnection("127.0.0.1", own_server.port, timeout=60)) as asking:
        asking.request("POST", path, sheet)
        assert b"Ann" in asking.getresponse().read()
        workers = psutil.Process(own_server.process.pid).children()
        for worker in workers:
            worker.suspend()
        try:
            asking.request("POST", path, sheet)
            call(own_server, "/healthz")  # By its answer, the request before it has been read.
            own_server.process.terminate()
            answer = asking.getresponse()
        finally:
            for worker in workers:
                worker.resume()
        assert (answer.status, json.load(answer)["code"]) == (429, "limit")
    assert own_server.process.wait(30) == 0


def test_a_backup_made_during_a_game_opens_in_another_server(own_server, pair, tmp_path):
    ann, bo = pair(own_server)
    on_turn(ann, bo).play()
    (tmp_path / "restored").mkdir()
    copy = tmp_path / "restored" / FILE_NAME
    assert run("backup", copy, "--data", own_server.data).returncode == 0
    assert "exists already" in run("backup", copy, "--data", own_server.data).stderr
    with Server(copy.parent) as restored:
        assert Client(restored, ann.table, ann.token)["round"] == ann.caught_up()["round"]


def test_a_taken_port_leads_to_a_later_one(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        server = Server(tmp_path / "data")
        server.port = taken.getsockname()[1]
        with server:
            assert server.port > taken.getsockname()[1]
            assert call(server, "/healthz").json() == {"status": "ok"}


def test_the_bare_command_serves_with_settings_from_the_environment(tmp_path):
    settings = {"DATA": str(tmp_path), "PORT": "0", "NO_BROWSER": "1"}
    env = os.environ | {f"MEXICAN_TRAIN_{name}": value for name, value in settings.items()}
    with subprocess.Popen(
        [sys.executable, "-m", "mexican_train"], env=env, stdout=subprocess.PIPE
    ) as process:
        line = process.stdout.readline()
        process.terminate()
    assert line.startswith(b"Mexican Train is at http://127.0.0.1:")
    assert (tmp_path / FILE_NAME).exists()


def test_a_second_server_on_the_same_data_is_refused(own_server):
    second = run("serve", "--no-browser", "--port", 0, "--data", own_server.data)
    assert second.returncode == 1
    assert own_server.url in second.stderr


@pytest.mark.parametrize("fault", ["newer", "not a database"])
def test_a_database_that_cannot_be_used_is_named_and_left_alone(tmp_path, fault):
    file = tmp_path / FILE_NAME
    if fault == "newer":
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("PRAGMA user_version = 99")
    else:
        file.write_text("shopping list " * 20)
    before = file.read_bytes()
    result = run("serve", "--no-browser", "--port", 0, "--data", tmp_path)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert fault in result.stderr
    assert file.read_bytes() == before
