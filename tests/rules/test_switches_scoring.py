import pytest

from mexican_train.rules import Rules, Tile
from mexican_train.rules.scoring import blocked_scores
from mexican_train.rules.tiles import tile_set
from tests.kit import position


@pytest.mark.parametrize(("doubles_count", "score"), [("pips", 10 + 7 + 25), ("twice", 20 + 7 + 25)])
def test_a_double_may_count_twice_but_not_the_double_blank(doubles_count, score):
    round = position("6-5", "5-5 4-3 0-0", moves="6-5@0", doubles_count=doubles_count, double_blank=25)
    assert round.scores() == [0, score]


def blocked(**switches):
    """Every 6 is on the table, and every train ends in one. Ann and Bo hold 3 pips, and Cy the rest."""
    laid = "6-0@0 0-1@0 1-6@0 pass 6-2@1 2-3@1 3-6@1 pass 6-4@2 4-5@2 5-6@2"
    hands = ["6-0 0-1 1-6 2-1", "6-2 2-3 3-6 3-0", "6-4 4-5 5-6"]
    dealt = {Tile.parse(tile) for hand in [*hands, "6-6"] for tile in hand.split()}
    hands[2] += "".join(f" {tile}" for tile in tile_set(6) if tile not in dealt)
    return position(*hands, moves=laid, **switches)


@pytest.mark.parametrize(("blocked_score", "lowest"), [("pips", 3), ("lowest_zero", 0)])
def test_all_who_share_the_lowest_hand_of_a_blocked_round_may_score_nothing(blocked_score, lowest):
    round = blocked(blocked_score=blocked_score, going_out_bonus=10)
    assert round.is_blocked
    assert round.scores() == [lowest, lowest, 168 - 12 - 66 - 6]


def test_the_lowest_hand_still_scores_when_someone_has_gone_out():
    round = position("6-5", "1-0 2-0", "4-4", moves="6-5@0", blocked_score="lowest_zero", going_out_bonus=10)
    assert round.scores() == [-10, 3, 8]


def test_a_player_who_sat_out_does_not_hold_the_lowest_hand():
    assert blocked_scores([7, None, 4], Rules.classic(3, blocked_score="lowest_zero")) == [7, None, 0]
