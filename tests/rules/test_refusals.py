import pytest

from mexican_train.rules import IllegalMoveError, Tile
from tests.kit import position

OPENED = "6-5@0 pass 6-4@1 pass"


@pytest.mark.parametrize(
    ("hand", "moves", "switches", "move", "reason"),
    [
        ("6-5 6-1", "", {}, "6-1@M", "On your first turn you may play on your own train only."),
        ("6-5 6-1", "", {}, "6-2@0", "You do not hold the 6-2."),
        ("6-5 6-1", "", {}, "5-6@0", "The joining number comes first: 6-5@0."),
        ("6-5 6-1", "", {}, "6-5@7", "There is no seat 7 at this table."),
        ("6-5 2-1", "", {}, "2-1@0", "Your train needs a 6."),
        ("6-5 2-1", "", {}, "draw", "You have a tile that fits, such as the 6-5, so you must play."),
        ("3-1 2-1", "", {}, "pass", "You must draw before you may pass."),
        ("3-1 2-1", "draw", {}, "draw", "You have drawn already."),
        ("6-5 2-1", "6-5@0", {}, "draw", "There is no draw during a chain: add a tile, or stop."),
        ("6-5 4-1 5-1", OPENED, {}, "4-1@1", "Bo's train has no marker."),
        (
            "6-5 6-1 5-1",
            OPENED,
            {},
            "6-1@M",
            "You may start the Mexican train only when you cannot play on your own.",
        ),
        (
            "6-5 2-1",
            f"{OPENED} draw",
            {},
            "6-3@M",
            "A drawn tile may go on your own train only, or answer a double.",
        ),
        (
            "6-5 2-1",
            f"{OPENED} draw",
            {},
            "2-1@0",
            "After a draw you may play only the tile that you drew, the 6-3.",
        ),
        ("6-5 5-5 6-1", f"{OPENED} 5-5@0 6-1@M", {}, "draw", "The round is over."),
        (
            "6-5 5-5 6-1 0-0",
            f"{OPENED} 5-5@0 6-1@M",
            {},
            "4-2@1",
            "Ann's 5-5 must be answered first, with a 5.",
        ),
        (
            "3-1 2-1",
            "draw",
            {"must_play_drawn": True},
            "pass",
            "The 6-3 that you drew fits, so you must play it.",
        ),
        (
            "6-5 5-5 5-1",
            "6-5@0 5-5@0",
            {"chicken_foot": "together"},
            "5-1@0",
            "A chicken foot is laid all at once: you need 3 tiles with a 5.",
        ),
        (
            "6-5 4-1",
            "",
            {"opening": "free", "own_train_first": True, "mexican_start": "any_time"},
            "6-5@M",
            "You must start your own train before you play on another.",
        ),
    ],
)
def test_a_refusal_names_its_rule(hand, moves, switches, move, reason):
    round = position(hand, "6-4 4-2", boneyard="6-3", moves=moves, **switches)
    with pytest.raises(IllegalMoveError) as refusal:
        round.after(move)
    assert str(refusal.value) == reason


@pytest.mark.parametrize("move", ["", "6-5", "6-5@", "19-5@0", "6-5@14", "6-5@-1", None, 7, "x" * 10_000])
def test_what_is_not_a_move_is_refused_briefly(move):
    with pytest.raises(IllegalMoveError, match=r"^.{1,40} is not a move"):
        position("6-5 2-1", "6-4 4-2").after(move)


def test_a_tile_is_refused_for_the_train_that_it_would_fit():
    round = position("6-5 4-1 5-1 3-2", "6-4 4-2", moves=OPENED)
    assert (
        round.view(0).why_not(tile=Tile(4, 1))
        == "The 4-1 fits no train that is open to you. Bo's train has no marker."
    )
    assert round.view(0).why_not(tile=Tile(3, 2)) == "The 3-2 fits no train: none ends in a 3 or a 2."
    assert round.view(1).why_not(tile=Tile(4, 2)) == "It is Ann's turn."
