"""What the server adds to the service: its own routes, languages, health, and slow clients and uploads."""

import asyncio
import json
import socket
import sqlite3
import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from mexican_train.server.workers import ProcessWorkers
from mexican_train.storage.sqlite import FILE_NAME
from tests.server.client import PLAIN, Client, call, open_socket, play_round


def test_each_published_route_answers(shared_server):
    def answer(path, body=None):
        response = call(shared_server, f"/api/{path}", body)
        assert response.status_code == 200, response.text
        return response

    made = answer("tables", {"seats": [{"name": "Ann"}], "rules": PLAIN}).json()
    table = made["table"]
    ann = Client(shared_server, table, made["token"])
    bo = Client(shared_server, table, answer(f"tables/{table}/join", {"name": "Bo"}).json()["token"])
    ann.do("deal")
    play_round(ann, bo)
    assert answer(f"codes/{ann['table']['code']}").json() == {"table": table}
    assert answer(f"tables/{table}").json()["players"] == ["Ann", "Bo"]
    assert answer("summaries", {"tokens": [bo.token]}).json()["tables"][0]["your_seats"] == [1]
    assert len(answer(f"tables/{table}/record?game=1").json()["rounds"]) == 1
    assert call(shared_server, f"/api/tables/{table}/record?game=2").status_code == 404
    assert answer(f"tables/{table}/qr.svg").headers["content-type"] == "image/svg+xml"
    answer(f"tables/{table}/claim", {"ticket": bo.do("ticket")["link"].partition("#ticket=")[2]})
    assert bo.next_of("closed")["code"] == "moved"
    with pytest.raises(ConnectionClosed, match="4000"):
        bo.receive()


def test_the_hello_and_accept_language_choose_the_language(shared_server, pair):
    ann, _ = pair(shared_server)
    for asked, word in (("es-MX", "mesa"), ("", "table")):
        assert word in shared_server.ask("find_table", code="1", language=asked)["reason"]
    statuses = [Client(shared_server, ann.table, language=asked)["you"]["status"] for asked in ("es-MX", "")]
    assert (statuses[0].startswith("Le toca a"), statuses[1].endswith("'s turn.")) == (True, True)


def test_a_language_that_we_lack_reads_english(shared_server, pair):
    ann, _ = pair(shared_server)
    assert Client(shared_server, ann.table, ann.token, language="../tlh")["you"] == ann["you"]
    assert shared_server.ask("find_table", code="1", language="tlh")["reason"].startswith("No table has")


def test_health_fails_while_writes_do(own_server):
    assert call(own_server, "/healthz").json() == {"status": "ok"}
    with closing(sqlite3.connect(own_server.data / FILE_NAME, isolation_level=None)) as connection:
        connection.execute("CREATE TRIGGER no BEFORE INSERT ON documents BEGIN SELECT raise(FAIL, ''); END")
        assert own_server.ask("new_table")["code"] == "not_saved"
        assert call(own_server, "/healthz").status_code == 503
        connection.execute("DROP TRIGGER no")
    assert "table" in own_server.ask("new_table")
    assert call(own_server, "/healthz").status_code == 200


def test_a_client_that_never_reads_delays_nobody_and_is_dropped(shared_server, pair):
    ann, bo = pair(shared_server)
    bo.close()
    ann.until(lambda: not ann["table"]["members"][1]["is_present"])
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", shared_server.port))
    deaf = open_socket(shared_server, ann.table, sock=narrow, max_queue=1)
    deaf.send(json.dumps({"type": "hello", "token": bo.token}))
    ann.until(lambda: ann["table"]["members"][1]["is_present"])
    for sent in range(400):
        if not ann["table"]["members"][1]["is_present"]:
            break
        assert ann.ask("chat", text=f"{sent} {'x' * 250}")["type"] == "ok"
    assert 250_000 < sum(map(len, ann.heard)) < 1_000_000


def test_slow_uploads_hold_up_no_bot():
    async def race():
        workers = ProcessWorkers()
        uploads = [asyncio.create_task(workers.run("files", time.sleep, 600)) for _ in range(8)]
        await asyncio.sleep(0)
        try:
            return await asyncio.wait_for(workers.run("games", abs, -1), 120)
        finally:
            workers.close()
            await asyncio.gather(*uploads, return_exceptions=True)

    assert asyncio.run(race()) == 1
