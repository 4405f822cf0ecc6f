"""Nobody loses a seat or a result by being away."""

import pytest

from tests.service.client import PLAIN, Client, join, new_table, on_turn, pair, play_round


def knock(door, table, name):
    return door.ask("knock", table=table, name=name)["token"]


def way_in(door, table, token=None):
    return door.ask("way_in", token, table=table)


def answer(client, agree=True):
    [asked] = client.caught_up()["you"]["knocks"]
    client.do("answer_knock", knock=asked["number"], agree=agree)
    return asked["names"]


def test_a_guest_taps_their_name_and_the_host_lets_them_back_in_even_after_a_restart(door):
    ann, bo = pair(door)
    bo.close()
    assert way_in(door, ann.table)["people"] == [["Ann"], ["Bo"]]
    token = knock(door, ann.table, "Bo")
    assert way_in(door, ann.table, token)["awaits"] == "host"
    assert Client(door, ann.table, token).first["code"] == "forbidden"
    door.restart()
    ann = Client(door, ann.table, ann.token)
    assert answer(ann) == ["Bo"]
    assert ann["chat"][-1]["text"] == "Ann let Bo back in, on another device."
    assert Client(door, ann.table, token)["you"]["hand"] == bo["you"]["hand"]


def test_a_knock_that_is_refused_or_replaced_lets_nobody_in(door):
    ann, bo = pair(door)
    bo.close()
    first = knock(door, ann.table, "Bo")
    [seen] = ann.caught_up()["you"]["knocks"]
    second = knock(door, ann.table, "Bo")
    assert ann.refusal("answer_knock", knock=seen["number"], agree=True)[0] == "stale"
    answer(ann, agree=False)
    for token in first, second:
        found = way_in(door, ann.table, token)
        assert (found["is_in"], found["awaits"]) == (False, None)


def test_while_the_old_device_is_connected_only_it_can_agree(door):
    ann, bo = pair(door)
    token = knock(door, ann.table, "Bo")
    [asked] = bo.caught_up()["you"]["knocks"]
    assert ann.caught_up()["you"]["knocks"] == []
    assert ann.refusal("answer_knock", knock=asked["number"], agree=True)[0] == "forbidden"
    answer(bo)
    assert way_in(door, ann.table, token)["is_in"]


def test_a_private_table_names_nobody_but_takes_a_typed_name(door):
    ann, bo = pair(door)
    bo.close()
    ann.do("set_options", options={"is_private": True})
    assert way_in(door, ann.table)["people"] == []
    assert door.ask("knock", table=ann.table, name="Cy")["code"] == "illegal"
    knock(door, ann.table, " bo ")
    assert answer(ann) == ["Bo"]


def test_nobody_takes_the_hosts_seat_unasked(door):
    ann, bo = pair(door)
    ann.close()
    assert not way_in(door, ann.table, knock(door, ann.table, "Ann"))["is_in"]
    assert bo.caught_up()["you"]["knocks"] == []


@pytest.mark.parametrize("how", ["give_seat", "knock"])
def test_the_old_device_learns_who_has_its_seat_and_takes_it_back(door, how):
    ann, bo = pair(door)
    table = ann.table
    bo.close()
    if how == "knock":
        second, told = knock(door, table, "Bo"), "Ann let another device take the seat of Bo."
        answer(ann)
    else:
        second, told = join(door, table, "Tablet"), "Ann gave the seat of Bo to Tablet."
        ann.do("give_seat", seat=1, member=2)
    Client(door, table, second).do("rename", name="Bob" if how == "give_seat" else "Bo")
    door.restart()
    assert way_in(door, table, bo.token)["loss"].replace("Bob", "Bo") == told
    assert len(door.ask("table_summaries", tokens=[bo.token])["tables"]) == 1
    assert door.ask("take_seats_back", bo.token, table=table) is None
    back = Client(door, table, bo.token)
    assert (back["you"]["hand"], back["chat"][-1]["kind"]) == (bo["you"]["hand"], "took_seat_back")
    assert door.ask("take_seats_back", second, table=table)["code"] == "forbidden"


def test_a_shared_device_is_told_of_the_one_seat_that_it_lost(door):
    ann, bo = pair(door, deal=False)
    bo.do("add_seat", name="Kid")
    ann.do("deal")
    bo.close()
    join(door, ann.table, "Tablet")
    ann.do("give_seat", seat=2, member=2)
    bo = Client(door, ann.table, bo.token)
    assert bo["you"]["loss"] == "Ann gave the seat of Kid to Tablet."
    door.ask("take_seats_back", bo.token, table=ann.table)
    assert (bo.caught_up()["you"]["seats"], bo["you"]["loss"]) == ([1, 2], None)


@pytest.mark.parametrize("steps", ["close", "deal", "reopen", "deal close", "reopen close"])
def test_someone_who_was_away_still_learns_how_the_game_ended(door, steps):
    ann, bo = pair(door)
    play_round(ann, bo)
    totals = ann["game"]["totals"]
    bo.close()
    for step in steps.split():
        ann.do(step)
    door.restart()
    bo = Client(door, ann.table, bo.token)
    assert (bo["game"] if steps == "close" else bo["table"]["last_game"])["totals"] == totals
    assert door.ask("finished_game", bo.token, table=ann.table, game=1)["game"]["totals"] == totals
    if "close" in steps:
        assert ann.next_of("closed")["code"] == "closed"
        assert bo.refusal("ready") == ("forbidden", "The host has closed this table.")
        assert door.ask("join", table=ann.table, name="Cy")["code"] == "not_found"
        for token in ann.token, bo.token:
            door.ask("abandon", token, table=ann.table)
        assert door.run(door.stores["table"].count()) == 0


def test_closing_a_table_keeps_its_game_for_someone_who_was_removed(door):
    ann, bo = pair(door)
    play_round(ann, bo)
    ann.do("remove", member=1)
    ann.do("close")
    assert door.ask("finished_game", bo.token, table=ann.table, game=1)["game"]["own"][0]["seat"] == 1


@pytest.mark.parametrize("how", ["remove", "give_seat"])
@pytest.mark.parametrize("steps", ["", "close", "deal", "reopen"])
def test_a_game_outlasts_the_last_member_for_someone_who_was_put_out(door, how, steps):
    ann, bo = pair(door)
    play_round(ann, bo)
    bo.close()
    tokens = [ann.token]
    if how == "remove":
        ann.do("remove", member=1)
    else:
        tokens.insert(0, join(door, ann.table, "Cy"))
        ann.do("give_seat", seat=1, member=2)
    for step in steps.split():
        ann.do(step)
    door.restart()
    for token in *tokens, ann.token:
        assert door.ask("abandon", token, table=ann.table) is None
    assert door.ask("finished_game", bo.token, table=ann.table, game=1)["game"]["own"][0]["seat"] == 1
    assert door.ask("join", table=ann.table, name="Di")["code"] == "not_found"


def test_someone_who_is_removed_after_a_game_can_still_fetch_it(door):
    ann, bo = pair(door)
    play_round(ann, bo)
    ann.do("remove", member=1)
    tokens = [bo.token, knock(door, ann.table, "Ann")]
    left = [{"table": ann.table, "games_finished": 1}]
    assert door.ask("table_summaries", tokens=tokens) == {"tables": [], "left": left}
    assert door.ask("finished_game", bo.token, table=ann.table, game=1)["game"]["own"][0]["seat"] == 1
    assert door.ask("finished_game", f"{ann.table}.guess", table=ann.table, game=1)["code"] == "forbidden"


def test_the_log_leaves_a_bots_moves_to_the_bot_when_a_latecomer_takes_its_seat(door):
    table, token = new_table(door, seats=[{"name": "Ann"}, {"bot": "greedy"}], rules=PLAIN, start=True)
    ann = Client(door, table, token)
    while not any(event["seat"] == 1 for event in on_turn(ann).log):
        ann.play()
    cy = Client(door, table, join(door, table, "Cy"))
    cy.do("sit", seat=1)
    door.restart()
    for log in cy.log, Client(door, table, cy.token).log:
        moves = [event for event in log if event["kind"] in ("played", "drew", "passed")]
        assert {event["text"][:6] for event in moves if event["seat"] == 1} == {"A bot "}
        assert all(event["by"] is None for event in moves if event["seat"] == 0)


def test_after_a_restart_taking_over_says_only_how_long_is_left(door):
    ann, bo = pair(door)
    assert bo.refusal("take_over")[1] == "Ann is here, and is still the host."
    door.restart()
    reason = Client(door, ann.table, bo.token).refusal("take_over")[1]
    assert reason.startswith("Ann may be on the way back. You can take over in 1")


def test_a_table_keeps_the_name_of_its_rules_until_they_change(door):
    ann, bo = pair(door, rules=PLAIN | {"name": "Sundays"}, deal=False)
    door.restart()
    assert Client(door, ann.table, bo.token)["table"]["rules_name"] == "Sundays"
    ann = Client(door, ann.table, ann.token)
    ann.do("set_rules", preset="quick")
    assert ann["table"]["rules_name"] == ""


def moved_by_the_host(door, ann):
    token = knock(door, ann.table, "Bo")
    answer(ann)
    return token


def test_no_number_of_moves_pushes_out_the_owners_right(door):
    ann, bo = pair(door)
    bo.close()
    for _ in range(12):
        moved_by_the_host(door, ann)
    assert door.ask("take_seats_back", bo.token, table=ann.table) is None


def test_an_earlier_device_has_no_right_to_a_seat_that_its_person_lost(door):
    ann, bo = pair(door)
    bo.close()
    moved_by_the_host(door, ann)
    ann.do("remove", member=1)
    cy = Client(door, ann.table, join(door, ann.table, "Cy"))
    cy.do("sit", seat=1)
    assert door.ask("take_seats_back", bo.token, table=ann.table)["code"] == "forbidden"
    assert cy.caught_up()["you"]["seats"] == [1]


def test_a_device_that_agreed_to_the_move_has_no_right_either(door):
    ann, bo = pair(door)
    knock(door, ann.table, "Bo")
    answer(bo)
    assert door.ask("take_seats_back", bo.token, table=ann.table)["code"] == "forbidden"


def test_a_name_is_known_however_its_apostrophe_is_typed(door):
    table, token = new_table(door)
    join(door, table, "O'Dell")
    knock(door, table, "o’dell")
    assert answer(Client(door, table, token)) == ["O'Dell"]
