"""Long timers and Web Push, with two real servers on one PostgreSQL and a push service on loopback."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from mexican_train.storage.postgres import transaction
from mexican_train.storage.stores import insert_document
from tests.server.client import Client
from tests.server.push_service import PushService
from tests.service.days import ANN, BO, DAY, first_entry
from tests.serving import ROOMY, Server


@pytest.fixture
def push(tmp_path):
    with closing(PushService(tmp_path)) as service:
        yield service


@pytest.fixture
def servers(postgres, push, tmp_path):
    """They have the table "days", where Ann is on turn and both have asked to be told of theirs."""
    url = postgres.new_database()
    flags = (*ROOMY, f"--database={url}", "--drain-seconds=0", f"--push-host={push.host}")
    env = os.environ | {"SSL_CERT_FILE": str(push.certificate)}
    both = [Server(tmp_path / name, flags, env=env) for name in ("one", "two")]
    with ExitStack() as running, ThreadPoolExecutor() as threads:
        list(threads.map(running.enter_context, both))
        with transaction(url) as connection:
            insert_document(connection, "table", "days", "123456789", [first_entry()])
        for server, token in zip(both, (ANN, BO), strict=True):
            assert server.ask("subscribe", token, table="days", subscription=push.subscription) is None
        yield both, url
    assert not any("Traceback" in server.log for server in both)


def let_a_day_pass(url):
    """The turn began that much earlier, by a change that is stored as a server would store it."""
    began_at = int(time.time()) - DAY
    with transaction(url) as connection:
        connection.exec_driver_sql(f"UPDATE documents SET number = number + 1, due_at = {began_at + DAY}")
        connection.exec_driver_sql(
            f"""INSERT INTO entries SELECT kind, id, number, 0, NULL,
            '{{"began_at": {began_at}, "concerns": []}}', NULL FROM documents"""
        )


def test_a_turn_that_runs_out_while_no_server_is_up_is_played_once_and_the_next_announced_once(servers, push):
    both, url = servers
    key = both[1].ask("push_key", table="days")["key"]
    for server in both:
        server.kill()
    let_a_day_pass(url)
    with ThreadPoolExecutor() as threads:
        list(threads.map(Server.start, both))
    message, told = push.next_message()
    assert (message["body"], told["key"]) == ("Round 1 of Mexican Train with Ann.", key)
    for server in both:
        with closing(Client(server, "days", BO)) as bo:
            assert [(each["seat"], each["by"]) for each in bo.log if each["tile"]] == [(0, "timer")]
    assert [server.stop() for server in both] == [0, 0]
    assert push.posts.empty()


def test_stopping_servers_announce_the_turn_that_waits_and_none_that_was_taken_elsewhere(servers, push):
    (one, two), _ = servers
    ann, bo = Client(one, "days", ANN), Client(two, "days", BO)
    ann.until(lambda: all(member["is_present"] for member in ann["table"]["members"]))
    ann.do("move", moves=["6-5@0"])  # Bo is connected, so the first server waits before it tells him.
    ann.close()
    bo.until(lambda: bo["you"]["moves"] and not bo["table"]["members"][0]["is_present"])
    ann = Client(two, "days", ANN)
    bo.do("move", moves=["6-1@1"])  # The first server has nobody there now, and does not hear of this.
    assert (one.stop(), two.stop()) == (0, 0)
    assert push.next_message()[0]["body"] == "Round 1 of Mexican Train with Bo."
    assert push.posts.empty()
