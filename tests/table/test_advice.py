import pytest

from mexican_train.table.advice import arranged
from tests.kit import position


@pytest.mark.parametrize(
    ("hand", "chain"),
    [("6-5 5-5 2-1", "6-5@0"), ("6-5 5-5", "6-5@0 5-5@0"), ("6-5 5-5 5-1 0-0", "6-5@0 5-5@0 5-1@0")],
)
def test_an_arranged_chain_ends_on_a_double_only_to_go_out(hand, chain):
    _, moves = arranged(position(hand, "6-4 4-2").view(0))
    assert " ".join(map(str, moves)) == chain


def test_a_hand_is_arranged_by_what_its_tiles_cost_at_this_table():
    train, _ = arranged(position("6-5 5-4 6-0 0-0", "6-4 4-2", double_blank=50).view(0))
    assert " ".join(map(str, train)) == "6-0 0-0"
