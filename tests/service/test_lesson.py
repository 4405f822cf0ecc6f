import pytest

from mexican_train.bots.expert import warm_up
from tests.service.client import INSTANT, Client, on_turn


@pytest.fixture
def learner(door):
    made = door.ask("new_lesson")
    learner = Client(door, made["table"], made["token"])
    learner.do("set_options", options=INSTANT)
    return learner


def test_a_learner_who_follows_the_hints_finishes_the_lesson(learner):
    warm_up()
    assert learner["table"]["is_lesson"]
    while on_turn(learner):
        learner.do("move", moves=learner.do("hint")["moves"])
    assert learner["you"]["lesson"]["topic"] == "scoring"


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("set_options", {"options": {"is_private": False}}),
        ("set_options", {"options": {"timer_seconds": 10, "timer_moves": True}}),
        ("set_bot", {"seat": 1, "bot": "expert"}),
        ("lend", {"seat": 0}),
        ("reopen", {}),
    ],
)
def test_a_lesson_cannot_be_turned_into_a_game(learner, command, fields):
    refusal = learner.refusal(command, **fields)
    assert refusal == ("forbidden", "A lesson's players and rules cannot be changed.")


def test_nobody_can_join_a_lesson(door, learner):
    assert door.ask("join", table=learner.table, name="Bo")["code"] == "forbidden"


@pytest.mark.parametrize("fields", [{"is_lesson": True}, {"options": {"is_lesson": True}}])
def test_an_ordinary_table_cannot_ask_for_the_lessons_deal(door, fields):
    assert door.ask("new_table", **fields)["code"] == "malformed"
