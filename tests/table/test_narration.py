import pytest

from mexican_train.rules.deal import Deal, Hunt
from mexican_train.table.narration import event_text, set_up_text, status
from mexican_train.table.play import ask_take_back
from tests.table.tables import table_at

OPENED = "6-5@0 pass 6-4@1 pass"


@pytest.mark.parametrize(
    ("hand", "moves", "you", "text"),
    [
        ("6-5 2-1", "", 0, "Your turn. Start your train with a 6, and add as many tiles as you like."),
        ("6-5 2-1", "", None, "Ann's turn."),
        ("3-1 2-1", "", 0, "Your turn. You need a 6 to start your train: draw a tile."),
        ("3-1 2-1", "draw", 0, "Your turn. You drew the 6-3: play it, or pass."),
        ("3-1 2-1", "draw", 1, "Ann's turn."),
        ("6-5 2-1", OPENED, 0, "Your turn. You have no play: draw a tile."),
        ("6-5 6-1", OPENED, 0, "Your turn. Start the Mexican train with a 6."),
        ("6-5 5-5 6-1 0-0", f"{OPENED} 5-5@0 6-1@M", 0, "Bo must answer your 5-5."),
        (
            "6-5 5-5 6-1 0-0",
            f"{OPENED} 5-5@0 6-1@M",
            1,
            "Your turn. Ann's 5-5 needs a 5, which you do not have: draw a tile.",
        ),
    ],
)
def test_the_status_says_who_must_act_and_why(hand, moves, you, text):
    assert status(table_at(hand, "6-4 4-2", boneyard="6-3", moves=moves), you) == text


def test_a_take_back_says_what_would_be_undone():
    table = ask_take_back(table_at("6-5 2-1", "6-4 4-2", moves="6-5@0 pass 6-4@1"), 0)
    assert status(table, 1) == "Ann asks to take back the 6-5, and all since. Waiting for you."


def test_the_log_speaks_to_its_reader():
    round = table_at("6-5 2-1", "6-4 4-2", moves="6-5@0").game.round
    assert [event_text(event, round.names, you) for you in (0, 1) for event in round.history] == [
        "You played the 6-5 on your train.",
        "You have one tile left!",
        "Ann played the 6-5 on their own train.",
        "Ann has one tile left!",
    ]


@pytest.mark.parametrize(
    ("hunt", "you", "text"),
    [
        (None, 0, "You start."),
        (None, 1, "Ann starts."),
        (Hunt(1, 0), 1, "You laid the 6-6. Ann starts."),
        (Hunt(1, 2), 1, "Nobody held an engine. After 2 draws, you laid the 6-6. Ann starts."),
        (Hunt(1, 0), None, "Bo laid the 6-6. Ann starts."),
    ],
)
def test_the_set_up_is_told_to_its_reader(hunt, you, text):
    assert set_up_text(Deal(6, 0, (), (), hunt=hunt), ["Ann", "Bo"], you) == text
