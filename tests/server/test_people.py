import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.client import Client, call, join, new_table, on_turn, play_round


def test_a_short_code_finds_its_table_however_it_is_typed(shared_server, pair):
    ann, _ = pair(shared_server, deal=False)
    code = ann["table"]["code"]
    for typed in (code, code.replace("-", ""), code.replace("-", " ")):
        assert call(shared_server, f"/api/codes/{typed}").json() == {"table": ann.table}


def test_a_private_table_answers_only_its_members(shared_server):
    table, token = new_table(shared_server, options={"is_private": True})
    code = Client(shared_server, table, token)["table"]["code"]
    assert call(shared_server, f"/api/tables/{table}", token=token).json()["players"] == ["Ann"]
    assert call(shared_server, f"/api/tables/{table}").status_code == 403
    assert call(shared_server, f"/api/tables/{table}/record").status_code == 403
    assert call(shared_server, f"/api/tables/{table}/join", {"name": "Eve"}).status_code == 403
    assert call(shared_server, f"/api/codes/{code}").status_code == 404
    assert Client(shared_server, table).first["code"] == "forbidden"


def test_only_the_tables_whose_tokens_are_held_are_listed(shared_server):
    table, token = new_table(shared_server)
    other, _ = new_table(shared_server)
    listed = call(shared_server, "/api/summaries", {"tokens": [token, f"{other}.guess", other, "é"]}).json()
    assert [summary["table"] for summary in listed["tables"]] == [table]


def test_a_dropped_connection_keeps_its_seat_and_catches_up(shared_server, pair):
    ann, bo = pair(shared_server)
    hand = bo["you"]["hand"]
    bo.close()
    ann.until(lambda: not ann["table"]["members"][1]["is_present"])
    ann.do("chat", text="<b>Où es-tu?</b> 你在哪")
    assert ann["table"]["seats"][1]["bot"] is None

    bo = Client(shared_server, ann.table, bo.token)
    assert (bo["you"]["hand"], bo["chat"][-1]["text"]) == (hand, "<b>Où es-tu?</b> 你在哪")


def test_a_lent_seat_is_played_by_a_bot_until_its_holder_returns(shared_server, pair):
    ann, bo = pair(shared_server)
    bo.close()
    ann.do("lend", seat=1)
    play_round(ann)
    bo = Client(shared_server, ann.table, bo.token).caught_up()
    assert bo["table"]["seats"][1] == {"name": "Bo", "member": 1, "bot": None}


def test_a_ticket_moves_a_seat_to_another_device_once(shared_server, pair):
    ann, bo = pair(shared_server)
    claim = {"ticket": bo.do("ticket")["link"].partition("#ticket=")[2]}
    call(shared_server, f"/api/tables/{ann.table}/claim", claim)  # As if its answer were lost.
    token = call(shared_server, f"/api/tables/{ann.table}/claim", claim).json()["token"]

    assert bo.next_of("closed")["code"] == "moved"
    assert Client(shared_server, ann.table, token)["you"]["hand"] == bo["you"]["hand"]
    assert Client(shared_server, ann.table, bo.token).first["code"] == "forbidden"
    assert call(shared_server, f"/api/tables/{ann.table}/claim", claim).status_code == 403


def test_a_ticket_opened_on_another_players_device_shares_that_device(shared_server, pair):
    ann, bo = pair(shared_server)
    claim = {"ticket": bo.do("ticket")["link"].partition("#ticket=")[2]}
    assert call(shared_server, f"/api/tables/{ann.table}/claim", claim, ann.token).json() == {
        "token": ann.token
    }
    assert ann.caught_up()["you"]["seats"] == [0, 1]


def test_someone_removed_is_told_and_cannot_come_back_with_their_token(shared_server, pair):
    ann, bo = pair(shared_server)
    ann.do("remove", member=1)
    assert bo.next_of("closed")["code"] == "removed"
    with pytest.raises(ConnectionClosed, match="4000"):
        bo.receive()
    assert Client(shared_server, ann.table, bo.token).first["code"] == "forbidden"


def test_a_latecomer_watches_and_may_take_a_bots_seat_but_not_a_persons(shared_server, pair):
    ann, _ = pair(shared_server, seats=[{"name": "Ann"}, {"bot": "greedy"}])
    on_turn(ann, _)
    cy = Client(shared_server, ann.table, join(shared_server, ann.table, "Cy"))
    assert (cy["you"]["seats"], cy["you"]["hand"]) == ([], [])
    assert cy.refusal("sit", seat=0)[0] == "forbidden"
    cy.do("sit", seat=1)
    assert len(cy["you"]["hand"]) == cy["round"]["hand_sizes"][1] > 0


def test_a_doubled_order_about_seats_is_applied_once(shared_server, pair):
    ann, _ = pair(shared_server, deal=False)
    number = ann["number"]
    assert [ann.ask("add_seat", bot="greedy", number=number)["type"] for _ in range(2)] == ["ok", "refused"]
    assert len(ann["table"]["seats"]) == 3


def test_closing_a_table_deletes_it(shared_server, pair):
    ann, bo = pair(shared_server)
    assert bo.refusal("close")[0] == "forbidden"
    ann.socket.send(f'{{"type": "close", "id": 1, "number": {ann["number"]}}}')
    assert ann.next_of("ok", "closed")["type"] == "ok"
    assert bo.next_of("closed")["code"] == "closed"
    assert call(shared_server, f"/api/tables/{ann.table}").status_code == 404


def test_someone_who_leaves_gets_an_answer_before_the_door_shuts(shared_server, pair):
    ann, bo = pair(shared_server)
    assert ann.ask("leave")["type"] == "ok"
    assert ann.receive()["code"] == "removed"
    assert bo.caught_up()["table"]["host"] == 1
