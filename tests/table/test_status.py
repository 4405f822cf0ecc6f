import pytest

from mexican_train.table import play, seating
from mexican_train.table.status import status
from tests.table.tables import shared_tablet, table_at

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
    assert str(status(table_at(hand, "6-4 4-2", boneyard="6-3", moves=moves), you)) == text


def test_a_take_back_says_what_would_be_undone():
    table = play.ask_take_back(table_at("6-5 2-1", "6-4 4-2", moves="6-5@0 pass 6-4@1"), 0)
    assert str(status(table, 1)) == "Ann asks to take back the 6-5, and all since. Waiting for you."


def test_a_shared_device_with_a_lent_seat_is_asked_about_a_take_back():
    table = play.ask_take_back(seating.lend(shared_tablet("6-5@0 pass"), 1, 2), 0)
    assert table.waiting_for(present={0, 1}) == [1]
    assert str(status(table, 1)) == "Ann asks to take back the 6-5. Waiting for you."


def test_someone_who_is_ready_is_told_who_is_not():
    over = play.move(table_at("6-5", "6-4", "6-3", "6-2"), 0, ["6-5@0"])
    table = play.ready(seating.lend(over, 2, 2), 0, present={0, 1, 2})
    assert table.waiting_for(present={0, 1, 2}) == [1]
    assert str(status(table, 0, present={0, 1, 2})) == "You win round 1. Waiting for Bo."
    assert str(status(table, 1, present={0, 1, 2})) == "Ann wins round 1."


def test_a_leavers_turn_is_said_to_be_a_bots():
    assert str(status(seating.leave(table_at("6-5", "6-4"), 0), 1)) == "A bot is playing Ann's turn."


def test_under_until_able_a_tile_that_does_not_fit_means_another_draw():
    table = table_at("3-1 2-1", "6-4 4-2", boneyard="0-0 6-3", moves="draw", draws="until_able")
    assert str(status(table, 0)) == "Your turn. You drew the 0-0, which cannot be played, so you draw again."
