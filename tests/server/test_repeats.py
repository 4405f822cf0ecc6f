"""A request whose answer was lost can be sent again: it is done once, and answered truly."""

from concurrent.futures import ThreadPoolExecutor
from secrets import token_hex

from tests.server.client import PLAIN, Client, call, join, new_table, on_turn
from tests.serving import Server


def test_across_a_restart_a_done_request_is_not_done_again_and_a_lost_one_is_done(tmp_path):
    with Server(tmp_path) as server:
        table, token = new_table(server, rules=PLAIN)
        ann, bo = Client(server, table, token), Client(server, table, join(server, table, "Bo"))
        ann.do("deal")
        mover = on_turn(ann, bo)
        talker = bo if mover is ann else ann
        move = {"moves": mover["you"]["moves"][:1], "number": mover["number"], "key": "move"}
        chat = {"text": "Are you there?", "number": talker.caught_up()["number"], "key": "chat"}
        talker.do("chat", **chat)
    with Server(tmp_path) as server:
        mover, talker = Client(server, table, mover.token), Client(server, table, talker.token)
        before = mover["number"]
        for _ in range(2):
            talker.do("chat", **chat)
            mover.do("move", **move)
        assert mover.caught_up()["number"] == before + 1
        assert mover.log[0]["seat"] == mover["you"]["seat"]
        assert mover.ask("move", **move | {"key": "another"})["code"] == "stale"


def twice_at_once(server, path, body):
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: call(server, path, body), range(2))
    assert (first.status_code, first.json()) == (200, second.json())
    return first.json()


def test_making_a_table_twice_makes_one(shared_server):
    body = {"seats": [{"name": "Ann"}], "key": token_hex(16)}
    made = twice_at_once(shared_server, "/api/tables", body)
    assert call(shared_server, "/api/tables", body).json() == made
    assert Client(shared_server, made["table"], made["token"])["you"]["seats"] == [0]


def test_joining_twice_takes_one_seat_even_once_the_table_is_private(shared_server):
    table, token = new_table(shared_server)
    path, body = f"/api/tables/{table}/join", {"name": "Bo", "key": token_hex(16)}
    joined = twice_at_once(shared_server, path, body)
    ann = Client(shared_server, table, token)
    ann.do("set_options", options={"is_private": True})
    assert call(shared_server, path, body).json() == joined
    assert [seat["name"] for seat in ann.caught_up()["table"]["seats"]] == ["Ann", "Bo"]
    assert call(shared_server, path, body | {"key": token_hex(16)}).status_code == 403


def claim(server, client, ticket, token=None, **keys):
    body = {"ticket": ticket["link"].partition("#ticket=")[2], **keys}
    return call(server, f"/api/tables/{client.table}/claim", body, token).json()


def test_a_link_to_one_seat_moves_that_seat_once(shared_server):
    table, token = new_table(shared_server, seats=[{"name": "Gran"}, {"name": "Kid"}])
    tablet = Client(shared_server, table, token)
    ticket = tablet.do("ticket", seat=1)
    tablet.do("order_seats", order=[1, 0])
    claim(shared_server, tablet, ticket)  # As if its answer were lost.
    phone = Client(shared_server, table, claim(shared_server, tablet, ticket)["token"])
    assert [member["name"] for member in phone["table"]["members"]] == ["Gran", "Kid"]
    assert (phone["you"]["seats"], tablet.caught_up()["you"]["seats"]) == ([0], [1])
    assert claim(shared_server, tablet, ticket)["code"] == "forbidden"


def test_a_link_opened_on_a_device_with_a_seat_can_ask_first(shared_server, pair):
    ann, bo = pair(shared_server)
    asked = claim(shared_server, bo, bo.do("ticket"), ann.token, may_share=False)
    assert asked == {"token": None, "arriving": ["Bo"], "seated": ["Ann"]}
    assert ann.caught_up()["you"]["seats"] == [0]
