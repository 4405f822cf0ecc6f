import json
import re

from mexican_train import read_record
from tests.service.client import INSTANT, PLAIN, Client, join, new_table, on_turn, pair, play_round

BOTS = [{"name": "Ann"}, {"bot": "random"}, {"bot": "greedy"}, {"bot": "planner"}]


def test_a_game_against_bots_is_played_to_its_winner_and_its_record_verifies(door):
    table, token = new_table(door, seats=BOTS, rules={"switches": {"rounds": 2}}, start=True)
    ann = Client(door, table, token)
    play_round(ann)
    assert ann["table"]["phase"] == "between_rounds"
    ann.do("ready")
    play_round(ann)

    game = read_record(json.dumps(door.ask("record", table=table)))
    assert ann["table"]["phase"] == "finished"
    assert (ann["game"]["totals"], ann["game"]["winners"]) == (game.totals(), game.winners())
    assert [event["kind"] for event in ann.log] == [event.kind for event in game.round.history]


def test_no_message_holds_a_hidden_tile_or_another_members_token(door):
    ann, bo = pair(door)
    tv = Client(door, ann.table)
    play_round(ann, bo, tv)
    game = read_record(json.dumps(door.ask("record", table=ann.table)))

    for client, seat in ((ann, 0), (bo, 1), (tv, None)):
        messages = [json.loads(text) for text in client.heard]
        states = [m for m in messages if m["type"] == "state" and m.get("round") and not m["round"]["result"]]
        assert states
        for state in states:
            state.get("table", {}).pop("code", None)
            round = game.round.rewound(state["number"] - 3)
            hidden = {*round.boneyard, *(t for s, hand in enumerate(round.hands) if s != seat for t in hand)}
            named = set(re.findall(r"\b\d+-\d+\b", json.dumps(state)))
            assert not named & {str(tile.joining(end)) for tile in hidden for end in (tile.near, tile.far)}
        assert not any(
            token.partition(".")[2] in text for text in client.heard for token in (ann.token, bo.token)
        )


def test_a_record_is_given_out_only_for_finished_rounds(door):
    ann, bo = pair(door, rules={"switches": {"rounds": 2}})
    assert door.ask("record", table=ann.table)["code"] == "not_found"
    play_round(ann, bo)
    ann.do("deal")
    assert len(door.ask("record", table=ann.table)["rounds"]) == 1


def test_a_resent_move_is_stale_and_changes_nothing(door):
    mover = on_turn(*pair(door))
    number, moves = mover["number"], mover["you"]["moves"][:1]
    assert mover.ask("move", moves=moves, number=number)["type"] == "ok"
    assert mover.ask("move", moves=moves, number=number)["code"] == "stale"
    assert mover.caught_up()["number"] == number + 1


def test_someone_elses_chat_does_not_make_a_move_stale(door):
    ann, bo = pair(door)
    mover = on_turn(ann, bo)
    number = mover["number"]
    (bo if mover is ann else ann).do("chat", text="Good luck")
    assert mover.ask("move", moves=mover["you"]["moves"][:1], number=number)["type"] == "ok"


def test_a_move_out_of_turn_or_by_a_watcher_is_refused(door):
    ann, bo = pair(door)
    waiting, name = (bo, "Ann") if on_turn(ann, bo) is ann else (ann, "Bo")
    watcher = Client(door, ann.table, join(door, ann.table, "Cy"))
    assert waiting.refusal("move", moves=["draw"]) == ("illegal", f"It is {name}'s turn.")
    assert watcher.refusal("move", moves=["draw"])[0] == "forbidden"
    assert Client(door, ann.table).refusal("move", moves=["draw"])[0] == "forbidden"


def test_an_arranged_chain_is_previewed_and_then_laid_in_one_move(door):
    # Thirteen tiles each of twenty-seven: someone can always start.
    ann, bo = pair(door, rules={"switches": {"highest": 6, "hand_size": 13}})
    while not (chain := (mover := on_turn(ann, bo)).do("arrange")["moves"]):
        mover.play()
    before = mover["number"]
    preview = mover.do("preview", moves=chain)
    assert mover.caught_up()["number"] == before

    mover.do("move", moves=chain)
    assert mover["round"]["trains"] == preview["round"]["trains"]
    assert mover["you"]["hand"] == preview["you"]["hand"]


def test_why_names_the_rule(door):
    mover = on_turn(*pair(door))
    assert mover.do("why", train="M")["reason"] == "On your first turn you may play on your own train only."
    assert mover.refusal("why", tile="ace")[0] == "malformed"


def test_the_next_round_waits_for_all_who_are_present(door):
    ann, bo = pair(door, rules={"switches": {"rounds": 2}})
    play_round(ann, bo)
    ann.do("ready")
    assert ann["table"]["phase"] == "between_rounds"
    bo.do("ready")
    assert (bo["table"]["phase"], bo["round"]["number"], bo.log) == ("playing", 2, [])


def test_a_rematch_keeps_the_link_and_the_earlier_record(door):
    ann, bo = pair(door)
    play_round(ann, bo)
    first = door.ask("record", table=ann.table)
    ann.do("deal")
    assert (ann["table"]["game"], ann["game"]["scores"]) == (2, [])
    assert door.ask("record", table=ann.table, game=1) == first


def test_a_shared_device_is_shown_only_the_hand_on_turn(door):
    table, token = new_table(door, seats=[{"name": "Ann"}, {"name": "Bo"}], rules=PLAIN, start=True)
    tablet, shown = Client(door, table, token), set()
    while on_turn(tablet):
        assert tablet["you"]["seat"] == tablet["round"]["turn"]
        shown.add(tablet["you"]["seat"])
        tablet.play()
    assert shown == {0, 1}


def test_hints_can_be_turned_off(door):
    mover = on_turn(*pair(door, options=INSTANT | {"hints": False}))
    assert mover.refusal("hint") == ("forbidden", "Hints are turned off at this table.")
