"""Real servers on one real PostgreSQL."""

import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.postgres import PASSWORD, Postgres, free_port
from tests.server.client import PLAIN, Client, call, join, new_table, on_turn
from tests.service.club_steps import NIGHT, Organiser, write_round
from tests.service.test_sheets import new_sheet, totals, write
from tests.serving import ROOMY, Server


@pytest.fixture(scope="module")
def postgres():
    """Its own, since it is stopped here."""
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    """They start together, on an empty database."""
    folder = tmp_path_factory.mktemp("several")
    flags = (*ROOMY, f"--database={postgres.url()}", "--drain-seconds=0")
    both = [Server(folder / name, flags) for name in ("one", "two")]
    with ExitStack() as running, ThreadPoolExecutor() as threads:
        yield list(threads.map(running.enter_context, both))
    for server in both:
        assert not any(word in server.log for word in ("Traceback", PASSWORD)), server.log
        assert not server.data.exists()


def split_pair(servers, deal=True, **fields):
    """Ann, the host, is at the first server, and Bo at the second."""
    table, token = new_table(servers[0], **{"rules": PLAIN, **fields})
    ann, bo = Client(servers[0], table, token), Client(servers[1], table, join(servers[1], table, "Bo"))
    ann.until(lambda: present(ann) == ["Ann", "Bo"])
    if deal:
        ann.do("deal")
    return in_step(ann, bo)


def present(client):
    return [member["name"] for member in client["table"]["members"] if member["is_present"]]


def in_step(*clients):
    number = max(client.caught_up()["number"] for client in clients)
    return [client.until(lambda client=client: client["number"] >= number) for client in clients]


def eventually(condition):
    give_up_at = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up_at
        time.sleep(0.05)


def test_people_at_two_servers_play_a_round_and_see_the_same(servers):
    ann, bo = split_pair(servers, seats=[{"name": "Ann"}, {"bot": "greedy"}])
    while in_step(ann, bo)[0]["table"]["phase"] == "playing":
        for client in (ann, bo):
            if client["you"]["moves"]:
                client.ask("move", moves=client["you"]["moves"][:1])
    in_step(ann, bo)
    assert (ann["round"], ann["game"]) == (bo["round"], bo["game"])
    assert [(each["kind"], each["seat"]) for each in ann.log] == [
        (each["kind"], each["seat"]) for each in bo.log
    ]
    # The pages animate what is new, so a move from the other server must not bring the whole log again.
    # It starts afresh on connecting, at a change of seats, at the deal, and at the first move.
    for client in (ann, bo):
        assert [json.loads(text).get("log", {}).get("from") for text in client.heard].count(0) <= 4


def test_each_server_sees_people_come_and_go_at_the_other(servers):
    ann, bo = split_pair(servers, deal=False)
    assert [member["is_present"] for member in bo.first["table"]["members"]] == [True, True]
    bo.close()
    ann.until(lambda: present(ann) == ["Ann"])


def test_one_of_two_racing_moves_is_made(servers):
    ann, bo = split_pair(servers)
    mover = on_turn(ann, bo)
    twins = [Client(server, mover.table, mover.token) for server in servers]
    for twin in twins:
        twin.socket.send(
            json.dumps({"type": "move", "number": twin["number"], "moves": twin["you"]["moves"][:1]})
        )
    assert sorted(twin.next_of("ok", "refused").get("code", "ok") for twin in twins) == ["ok", "stale"]


def test_closing_a_table_sends_away_those_at_the_other_server(servers):
    ann, bo = split_pair(servers)
    ann.do("close")
    assert "closed" in bo.next_of("closed")["reason"]


def test_a_ticket_from_one_server_is_claimed_at_the_other_and_only_once(servers):
    ann, _ = split_pair(servers)
    claim = {"table": ann.table, "ticket": ann.do("ticket")["link"].partition("#ticket=")[2]}
    moved = Client(servers[0], ann.table, servers[1].ask("claim", **claim)["token"])
    assert (moved["you"]["hand"], ann.next_of("closed")["code"]) == (ann["you"]["hand"], "moved")
    assert servers[1].ask("claim", **claim)["code"] == "forbidden"


def test_a_sheet_is_edited_at_either_server_and_followed_at_either(servers):
    made = new_sheet(servers[0])
    follower = servers[1].connect("sheet", made["sheet"])
    follower.recv(60)
    write(servers[0], made, "a", 0, 5)
    assert totals(json.loads(follower.recv(60))) == [5, 0]
    write(servers[1], made, "b", 1, 7)
    assert totals(servers[0].ask("sheet", **made)) == [5, 7]
    assert write(servers[0], made, "b", 1, 7)["number"] == 2


def test_a_club_is_followed_at_one_server_while_its_sheets_are_kept_at_the_other(servers):
    club = Organiser(servers[0], ["Ann", "Bo"])
    follower = servers[0].connect("club", club.made["club"])
    club.draw()
    [(game, names)] = club.tables().items()
    write_round(servers[1], club.ask("club_sheet", game=game), [9, 0])
    while not (standings := json.loads(follower.recv(60))["season"]["standings"]):
        pass
    assert [line["name"] for line in standings] == names[::-1]


def test_changes_to_a_club_that_race_at_two_servers_are_each_made_once(servers):
    club = Organiser(servers[0], ["Ann"])
    guests = [f"Guest {number}" for number in range(10)]

    def add_guests(server):
        fields = {**club.made, "night": NIGHT}
        return [server.ask("club_add_people", **fields, id=name[-1], names=[name]) for name in guests]

    with ThreadPoolExecutor() as threads:
        assert all("people" in answer for answers in threads.map(add_guests, servers) for answer in answers)
    assert sorted(person["name"] for person in club.state["people"]) == ["Ann", *guests]


def test_wrong_codes_are_counted_across_servers_and_right_ones_are_free(servers):
    def guess(turn, code):
        return call(servers[turn % 2], f"/api/codes/{code}", **{"X-Forwarded-For": "192.0.2.7"}).status_code

    code = split_pair(servers, deal=False)[0]["table"]["code"]
    assert {guess(turn, code) for turn in range(10)} == {200}
    answers = [guess(turn, "0") for turn in range(80)]
    assert (set(answers[:60]), 429 in answers) == ({404}, True)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen"])
def test_the_bots_of_a_server_that_dies_go_on_at_the_other(servers, how):
    ann, bo = split_pair(servers, deal=False, seats=[{"name": "Ann"}, {"bot": "greedy"}])
    ann.do("deal")
    for client in in_step(ann, bo):
        if client is ann:
            ann.do("lend", seat=0, bot="greedy")
    servers[0].process.send_signal(how)
    try:
        bo.until(lambda: present(bo) == ["Bo"])
        bo.until(lambda: bo["you"]["moves"] or bo["round"]["result"])
        turn = bo["round"]["turn_number"]
        while not (bo.caught_up()["round"]["result"] or bo["round"]["turn_number"] >= turn + 3):
            if bo["you"]["moves"]:
                bo.play()
    finally:
        servers[0].restart()


def test_while_postgresql_is_away_changes_are_refused_and_afterwards_all_goes_on(servers, postgres):
    ann, bo = split_pair(servers)
    postgres.stop()
    try:
        code, reason = ann.refusal("chat", text="Lost")
        assert (code, "cannot reach its database" in reason) == ("not_saved", True)
        for _ in range(20):
            ann.refusal("chat", text="Lost")
        assert 0 < servers[0].log.count("A change was refused") < 10
        assert [call(servers[0], path).status_code for path in ("/livez", "/readyz")] == [200, 503]
        assert servers[0].ask("table_summaries", tokens=[ann.token])["code"] == "failed"
    finally:
        postgres.start()
    ann.do("chat", text="Back")
    bo.until(lambda: bo["chat"] and bo["chat"][-1]["text"] == "Back")
    assert "Lost" not in [line["text"] for line in bo["chat"]]
    for server in servers:
        eventually(lambda server=server: call(server, "/readyz").status_code == 200)
    eventually(lambda: present(ann.caught_up()) == present(bo.caught_up()) == ["Ann", "Bo"])


def test_what_was_announced_while_a_server_was_not_listening_reaches_it_later(servers, postgres):
    ann, bo = split_pair(servers)
    with psycopg.connect(postgres.url()) as connection:
        connection.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_locks WHERE locktype = 'advisory'")
    ann.do("chat", text="Unheard")
    bo.until(lambda: bo["chat"] and bo["chat"][-1]["text"] == "Unheard")


def test_after_sigterm_a_server_is_not_ready_but_serves_until_it_has_drained(servers, postgres, tmp_path):
    metrics = free_port()
    flags = (*ROOMY, f"--database={postgres.url()}", "--drain-seconds=200", f"--metrics={metrics}")
    with Server(tmp_path / "leaving", flags) as leaving:
        ann, bo = split_pair([leaving, servers[1]])
        leaving.process.terminate()
        eventually(lambda: call(leaving, "/readyz").status_code == 503)
        ann.do("chat", text="Still here")
        figures = httpx.get(f"http://127.0.0.1:{metrics}/metrics", trust_env=False).text.splitlines()
        assert {"mexican_train_sockets 1.0", "mexican_train_draining 1.0"} <= set(figures)
        assert "mexican_train_changes_total 2.0" in figures
        assert call(leaving, "/metrics").status_code == 404
        assert leaving.stop() == 0  # A second signal ends the wait.
    with pytest.raises(ConnectionClosed) as closed:
        ann.next_of("nothing")
    assert closed.value.rcvd.code == 1012
    bo.until(lambda: present(bo) == ["Bo"])
