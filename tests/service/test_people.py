from tests.service.client import Client, join, new_table, on_turn, pair, play_round


def test_a_short_code_finds_its_table_however_it_is_typed(door):
    ann, _ = pair(door, deal=False)
    code = ann["table"]["code"]
    for typed in (code, code.replace("-", ""), code.replace("-", " ")):
        assert door.ask("find_table", code=typed) == {"table": ann.table}


def test_a_private_table_answers_only_its_members(door):
    table, token = new_table(door, options={"is_private": True})
    code = Client(door, table, token)["table"]["code"]
    assert door.ask("table_summary", table=table, token=token)["players"] == ["Ann"]
    assert door.ask("table_summary", table=table)["code"] == "forbidden"
    assert door.ask("record", table=table)["code"] == "forbidden"
    assert door.ask("join", table=table, name="Eve")["code"] == "forbidden"
    assert door.ask("find_table", code=code)["code"] == "not_found"
    assert Client(door, table).first["code"] == "forbidden"


def test_only_the_tables_whose_tokens_are_held_are_listed(door):
    table, token = new_table(door)
    other, _ = new_table(door)
    listed = door.ask("table_summaries", tokens=[token, f"{other}.guess", other, "é"])
    assert [summary["table"] for summary in listed["tables"]] == [table]


def test_a_dropped_connection_keeps_its_seat_and_catches_up(door):
    ann, bo = pair(door)
    hand = bo["you"]["hand"]
    bo.close()
    ann.until(lambda: not ann["table"]["members"][1]["is_present"])
    ann.do("chat", text="<b>Où es-tu?</b> 你在哪")
    assert ann["table"]["seats"][1]["bot"] is None

    bo = Client(door, ann.table, bo.token)
    assert (bo["you"]["hand"], bo["chat"][-1]["text"]) == (hand, "<b>Où es-tu?</b> 你在哪")


def test_a_lent_seat_is_played_by_a_bot_until_its_holder_returns(door):
    ann, bo = pair(door)
    bo.close()
    ann.do("lend", seat=1)
    play_round(ann)
    bo = Client(door, ann.table, bo.token).caught_up()
    assert bo["table"]["seats"][1] == {"name": "Bo", "member": 1, "bot": None}


def test_a_ticket_moves_a_seat_to_another_device_once(door):
    ann, bo = pair(door)
    claim = {"ticket": bo.do("ticket")["link"].partition("#ticket=")[2]}
    door.ask("claim", table=ann.table, **claim)  # As if its answer were lost.
    token = door.ask("claim", table=ann.table, **claim)["token"]

    assert bo.next_of("closed")["code"] == "moved"
    assert Client(door, ann.table, token)["you"]["hand"] == bo["you"]["hand"]
    assert Client(door, ann.table, bo.token).first["code"] == "forbidden"
    assert door.ask("claim", table=ann.table, **claim)["code"] == "forbidden"


def test_a_ticket_opened_on_another_players_device_shares_that_device(door):
    ann, bo = pair(door)
    claim = {"ticket": bo.do("ticket")["link"].partition("#ticket=")[2]}
    assert door.ask("claim", ann.token, table=ann.table, **claim) == {"token": ann.token}
    assert ann.caught_up()["you"]["seats"] == [0, 1]


def test_someone_removed_is_told_and_cannot_come_back_with_their_token(door):
    ann, bo = pair(door)
    ann.do("remove", member=1)
    assert bo.next_of("closed")["code"] == "removed"
    assert Client(door, ann.table, bo.token).first["code"] == "forbidden"


def test_a_latecomer_watches_and_may_take_a_bots_seat_but_not_a_persons(door):
    ann, _ = pair(door, seats=[{"name": "Ann"}, {"bot": "greedy"}])
    on_turn(ann, _)
    cy = Client(door, ann.table, join(door, ann.table, "Cy"))
    assert (cy["you"]["seats"], cy["you"]["hand"]) == ([], [])
    assert cy.refusal("sit", seat=0)[0] == "forbidden"
    cy.do("sit", seat=1)
    assert len(cy["you"]["hand"]) == cy["round"]["hand_sizes"][1] > 0


def test_a_doubled_order_about_seats_is_applied_once(door):
    ann, _ = pair(door, deal=False)
    number = ann["number"]
    assert [ann.ask("add_seat", bot="greedy", number=number)["type"] for _ in range(2)] == ["ok", "refused"]
    assert len(ann["table"]["seats"]) == 3


def test_closing_a_table_deletes_it(door):
    ann, bo = pair(door)
    assert bo.refusal("close")[0] == "forbidden"
    ann.socket.send(f'{{"type": "close", "id": 1, "number": {ann["number"]}}}')
    assert ann.next_of("ok", "closed")["type"] == "ok"
    assert bo.next_of("closed")["code"] == "closed"
    assert door.ask("table_summary", table=ann.table)["code"] == "not_found"


def test_someone_who_leaves_gets_an_answer_before_the_door_shuts(door):
    ann, bo = pair(door)
    assert ann.ask("leave")["type"] == "ok"
    assert ann.receive()["code"] == "removed"
    assert bo.caught_up()["table"]["host"] == 1
