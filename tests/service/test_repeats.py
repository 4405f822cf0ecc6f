"""A request whose answer was lost can be sent again: it is done once, and answered truly."""

from secrets import token_hex

from tests.service.client import Client, join, new_table, pair


def test_making_a_table_twice_makes_one(door):
    fields = {"seats": [{"name": "Ann"}], "key": token_hex(16)}
    made = door.ask("new_table", **fields)
    join(door, made["table"], "Bo")
    assert door.ask("new_table", **fields) == made
    assert door.ask("table_summary", **made)["players"] == ["Ann", "Bo"]


def test_making_a_sheet_twice_makes_one(door):
    fields = {"names": ["Ann", "Bo"], "key": token_hex(16)}
    made = door.ask("new_sheet", **fields)
    door.ask("edit_sheet", **made, id="a", edit={"type": "score", "round": "12-12", "seat": 0, "score": 5})
    assert door.ask("new_sheet", **fields) == made
    assert door.ask("sheet", **made)["players"][0]["total"] == 5
    assert door.ask("new_sheet", **fields | {"key": token_hex(16)})["sheet"] != made["sheet"]


def test_joining_twice_takes_one_seat_even_once_the_table_is_private(door):
    table, token = new_table(door)
    fields = {"table": table, "name": "Bo", "key": token_hex(16)}
    joined = door.ask("join", **fields)
    ann = Client(door, table, token)
    ann.do("set_options", options={"is_private": True})
    assert door.ask("join", **fields) == joined
    assert [seat["name"] for seat in ann.caught_up()["table"]["seats"]] == ["Ann", "Bo"]
    assert door.ask("join", **fields | {"key": token_hex(16)})["code"] == "forbidden"


def claim(door, client, ticket, token=None, **keys):
    return door.ask(
        "claim", token, table=client.table, ticket=ticket["link"].partition("#ticket=")[2], **keys
    )


def test_a_link_to_one_seat_moves_that_seat_once(door):
    table, token = new_table(door, seats=[{"name": "Gran"}, {"name": "Kid"}])
    tablet = Client(door, table, token)
    ticket = tablet.do("ticket", seat=1)
    tablet.do("order_seats", order=[1, 0])
    claim(door, tablet, ticket)  # As if its answer were lost.
    phone = Client(door, table, claim(door, tablet, ticket)["token"])
    assert [member["name"] for member in phone["table"]["members"]] == ["Gran", "Kid"]
    assert (phone["you"]["seats"], tablet.caught_up()["you"]["seats"]) == ([0], [1])
    assert claim(door, tablet, ticket)["code"] == "forbidden"


def test_a_link_opened_on_a_device_with_a_seat_can_ask_first(door):
    ann, bo = pair(door)
    asked = claim(door, bo, bo.do("ticket"), ann.token, may_share=False)
    assert asked == {"token": None, "arriving": ["Bo"], "seated": ["Ann"]}
    assert ann.caught_up()["you"]["seats"] == [0]
