"""Today's deal, and trying a recorded position again."""

import json

import pytest

from mexican_train import Game, Rules, bots, read_record, write_record
from tests.service.client import Client, on_turn, play_round


def seated(door, name, **fields):
    made = door.ask(name, pace="instant", **fields)
    return Client(door, made["table"], made["token"])


def record_of(door, client):
    return door.ask("record", client.token, table=client.table)


def recorded(**switches):
    game, bot = (
        Game.new(Rules.classic(3, highest=6, hand_size=5, rounds=3, **switches), seed=4),
        bots.make("greedy"),
    )
    while not game.is_over:
        game = game.next_round() if game.round.is_over else game.after(bot.choose(game.view(game.round.turn)))
    return game


def test_the_same_day_and_the_same_moves_give_the_same_round_and_another_day_does_not(door):
    def played(day):
        ann = seated(door, "new_daily_table", day=day)
        play_round(ann)
        assert ann["table"]["fixed_deal"] == {"day": day, "move_count": 0, "first_score": None}
        return record_of(door, ann)["rounds"]

    first = played("2027-01-01")
    assert first == played("2027-01-01") != played("2027-01-02")
    # Every version, on every device, must deal a day alike.
    assert first[0]["hands"][0][:3] == ["2-2", "4-4", "11-5"]


def test_the_target_is_what_the_expert_scores_in_the_players_seat(door):
    ann, expert = seated(door, "new_daily_table", day="2027-01-01"), bots.make("expert", seed=0)
    play_round(ann)
    round = read_record(json.dumps(record_of(door, ann))).round.rewound(0)
    ann.do("ready")
    while on_turn(ann):
        while round.turn != 0:
            round = round.after(bots.make("planner").choose(round.view(round.turn)))
        round = round.after(move := expert.choose(round.view(0)))
        ann.do("move", moves=[str(move)])
    assert door.ask("daily_target", day="2027-01-01") == {"score": ann["game"]["totals"][0]}


@pytest.mark.parametrize(
    "switches", [{}, {"engine": "highest_held"}, {"engine_order": "up", "starter": "rotates"}]
)
def test_trying_again_begins_at_that_position_every_time_and_leaves_a_valid_record(door, switches):
    game = recorded(**switches)
    position = game.round.rewound(5)
    ann = seated(door, "try_again", file=write_record(game).encode(), round=3, at=5, bot="greedy")
    for _ in range(2):
        assert ann["you"]["seats"] == [position.turn]
        assert ann["you"]["hand"] == [str(tile) for tile in position.hands[position.turn]]
        assert not ann["you"]["can_take_back"]
        play_round(ann)
        assert read_record(json.dumps(record_of(door, ann))).round.moves[:5] == position.moves
        door.restart()
        ann = Client(door, ann.table, ann.token)
        ann.do("ready")
    kept = door.ask("finished_game", ann.token, table=ann.table, game=1)["game"]
    first_score = game.round.scores()[position.turn]
    assert kept["fixed_deal"] == {"day": None, "move_count": 5, "first_score": first_score}


def test_nobody_can_be_brought_to_a_table_whose_deal_was_chosen(door):
    ann = seated(door, "try_again", file=write_record(recorded()).encode(), round=1, at=0)
    assert door.ask("join", table=ann.table, name="Bo")["code"] == "forbidden"
    assert ann.refusal("set_options", options={"is_private": False})[0] == "forbidden"
    assert ann.refusal("set_bot", seat=0, bot="random")[0] == "forbidden"


def test_a_position_or_a_day_that_does_not_exist_is_named(door):
    file = write_record(recorded()).encode()
    for round, at in (4, 0), (1, 500):
        assert (
            door.ask("try_again", file=file, round=round, at=at)["reason"]
            == "The record has no such position."
        )
    assert door.ask("try_again", file=b"{", round=1, at=0)["code"] == "malformed"
    assert "such as 2026-12-25" in door.ask("new_daily_table", day="2027-02-30")["reason"]
