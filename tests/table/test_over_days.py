import json

import pytest

from mexican_train.table import TableError, devices, hosting, play, seating, sections
from mexican_train.table.bot_turns import bot_turn
from mexican_train.table.changes import change_between, restored
from mexican_train.table.missed import since_last_move
from mexican_train.table.over_days import due_at
from mexican_train.table.room import Subscription
from tests.table.tables import lobby, table_at

DAY = 86_400
OVER_DAYS = {"timer_seconds": DAY, "timer_moves": True, "auto_forced": True}
PHONE = Subscription(
    "https://push.example/secret-endpoint", "secret-key", "secret-auth", "es", "https://a.example/"
)


class History:
    """A table that is stored change by change, on a clock of its own."""

    def __init__(self, *hands, options=OVER_DAYS, **keywords):
        self.now, self.table, self.stored = 1000, None, []
        self.add(hosting.set_options(table_at(*hands, hand_size=3, opening="single", **keywords), 0, options))

    def add(self, after, by=None, later=0):
        self.now += later
        self.table, facts = change_between(self.table, after, by, self.now)
        self.stored.append((self.table.number, json.loads(json.dumps(facts))))
        again = restored(self.stored)
        assert (again, again.last_moved) == (self.table, self.table.last_moved)

    def move(self, member, move, later=0):
        self.add(play.move(self.table, member, [move]), member, later)

    def log(self, member):
        events = sections.log_section(self.table, 0, member)["events"]
        return [(event["by"], str(event["text"])) for event in events]


def test_an_only_move_is_made_for_a_person_and_the_log_says_so_once():
    game = History("6-5 6-4 0-0", "1-1 2-1 2-2", boneyard="3-3")
    assert bot_turn(game.table, None) is None
    game.move(0, "6-5@0")
    assert "made for you" in str(sections.you_section(game.table, 1)["status"])
    game.add(play.bot_move(game.table, ["draw"]))
    game.add(play.bot_move(game.table, ["pass"]))
    assert game.log(1)[1:4] == [
        ("forced", "You had no choice, so your move was made for you. You drew a tile."),
        ("forced", "Your marker went on."),
        ("forced", "You passed."),
    ]
    assert game.log(0)[1][1] == "Bo had no choice, so the move was made for them. Bo drew a tile."


def test_without_the_option_nothing_shows_that_a_move_is_the_only_one():
    game = History("6-5 6-4 0-0", "1-1 2-1 2-2", options={"timer_seconds": DAY})
    game.move(0, "6-5@0")
    assert (bot_turn(game.table), due_at(game.table, game.now)) == (None, None)


def test_a_take_back_goes_past_forced_plays_to_the_last_choice():
    game = History("6-5 6-4 0-0", "6-1 2-1 2-2")
    game.move(0, "6-5@0")
    assert play.take_back_point(game.table, 1) is None
    game.add(play.bot_move(game.table, ["6-1@1"]))
    assert game.log(0)[1][0] == "forced"
    assert [play.take_back_point(game.table, member) for member in (0, 1)] == [(0, 0), None]


def test_the_clock_starts_with_each_turn_and_chat_does_not_put_it_back():
    game = History("6-5 6-4 0-0", "6-1 6-2 2-2")
    game.add(seating.chat(game.table, 1, "Hurry up"), 1, later=500)
    assert due_at(game.table, game.now) == 1000 + DAY
    game.move(0, "6-5@0", later=500)
    assert due_at(game.table, game.now) == 2000 + DAY
    game.add(hosting.set_options(game.table, 0, {"timer_seconds": 3600}), 0)
    assert due_at(game.table, game.now) is None
    game.add(hosting.set_options(game.table, 0, {"timer_seconds": 3601}), 0, later=9000)
    assert due_at(game.table, game.now) == 11_000 + 3601


def test_the_timer_goes_up_to_a_week():
    assert hosting.set_options(lobby(), 0, {"timer_seconds": 604_800}).room.options.is_over_days
    with pytest.raises(TableError, match="a week"):
        hosting.set_options(lobby(), 0, {"timer_seconds": 604_801})


def test_coming_back_starts_after_your_own_last_move_and_a_take_back_moves_that_back():
    game = History("6-5 6-4 0-0", "6-1 6-2 2-2")
    game.move(0, "6-5@0")
    game.move(1, "6-1@1")
    assert [since_last_move(game.table, member)["from"] for member in (0, 1)] == [1, 2]
    game.add(play.ask_take_back(game.table, 0), 0)
    game.add(play.answer_take_back(game.table, 1, agree=True), 1)
    game.move(0, "6-4@0")
    assert [since_last_move(game.table, member)["from"] for member in (0, 1)] == [1, 0]


def test_the_results_of_a_round_are_missed_until_you_move_in_a_later_one():
    game = History("6-5 5-4 4-3", "6-1 1-2 2-0", options={"timer_seconds": DAY}, rounds=2)
    for turn, move in enumerate(["6-5@0", "6-1@1", "5-4@0", "1-2@1"]):
        game.move(turn % 2, move)
    game.add(play.bot_move(game.table, ["4-3@0"]))
    game.add(play.dealt(game.table))
    mover = game.table.game.round.turn
    game.move(mover, game.table.game.round.legal_moves()[0])
    [missed] = since_last_move(game.table, 1 - mover)["rounds"]
    assert (missed["number"], missed["result"]["hands"], missed["totals"]) == (1, [[], ["2-0"]], [0, 2])
    assert since_last_move(game.table, mover)["rounds"] == []
    plays = [(event["tile"], event["by"]) for event in missed["events"] if event["kind"] == "played"]
    assert plays == [("1-2", None), ("4-3", "timer")][1 - mover :]


def test_a_subscription_is_stored_but_never_shown_and_stays_behind_when_the_seat_moves():
    game = History("6-5 6-4 0-0", "6-1 6-2 2-2")
    game.add(devices.subscribe(game.table, 1, PHONE))
    table = game.table
    shown = [sections.table_section(table, {1}), sections.you_section(table, 1), sections.summary(table, 1)]
    assert "secret" not in repr(shown)
    assert devices.forget(table, PHONE._replace(endpoint="https://push.example/older")) is table
    assert devices.move_to(table, 1, "new token").room.member(1).subscription is None
