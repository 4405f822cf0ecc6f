from random import Random

import pytest

from mexican_train.coach.facts import facts
from mexican_train.coach.reasons import reason
from mexican_train.coach.steps import steps
from mexican_train.rules import Move
from tests.coach.claims import MEANINGS, Claims, sentences_of
from tests.kit import played_game, position, random_rules

LARGEST_HAND = 11  # The check finds runs by brute force.


def why(round, choice, *others):
    choice, *others = ([Move.parse(move) for move in moves.split()] for moves in (choice, *others))
    return str(reason(round.view(round.turn), choice, others))


def choices_and_their_tails(game):
    """A hint can be asked for with part of a chain lined up."""
    for step in steps(game, 1):
        round = step.before.round
        for made, move in enumerate(step.moves):
            yield round, step.moves[made:]
            round = round.after(move)


def test_every_claim_is_true_of_the_position_under_any_rules():
    seen = set()
    for seed in range(120):
        rng = Random(seed)
        game = played_game(random_rules(rng, highest=rng.choice([6, 6, 9]), rounds=1), seed)
        for round, moves in choices_and_their_tails(game):
            if len(round.hands[round.turn]) > LARGEST_HAND:
                continue
            view, claims = round.view(round.turn), Claims(round, moves)
            others = [[move] for move in round.legal_moves() if move != moves[0]]
            said = sentences_of(reason(view, moves, others))
            assert 1 <= len(said) <= 2
            if round.legal_moves()[0].tile:
                said += [str(fact.sentence)[:-1] for fact in facts(view, moves).values()]
            seen |= {claims.check(sentence) for sentence in said}
    assert set(MEANINGS) - seen == set()


@pytest.mark.parametrize(
    "lie",
    [
        "Sheds 8 pips",
        "Keeps your run of 2 tiles",
        "Leaves you a tile to follow it",
        "Takes your marker off",
        "Wins",
    ],
)
def test_the_check_catches_a_false_claim(lie):
    round = position("6-1 1-2 2-3 6-5", "4-4", opening="free", mexican_start="any_time")
    with pytest.raises(AssertionError):
        Claims(round, [Move.parse("6-5@M")]).check(lie)


@pytest.fixture
def spare_tile():
    return position("6-1 1-2 2-3 6-5 0-0", "4-4 4-0 4-3", opening="free", mexican_start="any_time")


def test_a_spare_tile_keeps_the_run_and_sheds_its_pips(spare_tile):
    assert why(spare_tile, "6-5@M", "6-1@0") == "Keeps your run of 3 tiles. Sheds 11 pips."


def test_the_reason_is_what_the_runner_up_lacks():
    round = position("6-2 6-1 1-5 3-3", "4-4 4-0 4-3", opening="free", mexican_start="any_time")
    assert why(round, "6-2@M", "6-1@M") == "Keeps your run of 2 tiles. Sheds 8 pips."
    assert why(round, "6-1@M", "6-2@M") == "Leaves a 1 showing, which you can match."


def test_a_fact_that_the_runner_up_betters_does_not_pass_for_the_reason():
    round = position("6-1 6-5 3-3", "4-4 4-0 4-3", opening="free")
    assert why(round, "6-1@0", "6-5@0") == "Sheds 7 pips. Tends to work out best."


def test_a_merit_that_the_runner_up_has_more_of_is_left_unsaid():
    round = position("6-1 1-2 6-5 3-3", "4-4 4-0 4-3", opening="free")
    assert why(round, "6-1@0", "6-5@0") == "Leaves you a tile to follow it."


def test_going_out_needs_no_other_reason():
    assert (
        why(position("6-1 1-2", "4-4"), "6-1@0 1-2@0", "6-1@0 pass")
        == "Plays your whole hand, so you go out."
    )


def test_a_marker_that_would_go_straight_back_on_is_no_merit():
    round = position("6-3 2-1", "6-2 2-0 0-4 4-4", boneyard="3-3", opening="single", moves="6-3@0 6-2@1 draw")
    assert round.trains[0].has_marker
    assert "marker" not in why(round, "3-3@0", "pass")
    assert why(round, "pass", "3-3@0").startswith("Avoids a double that you could not follow")


def test_on_a_branched_train_a_run_that_follows_a_tile_starts_from_that_tile():
    round = position(
        "6-5 5-5 5-1 1-0 2-6 6-3",
        "6-4 5-2 5-4 4-4",
        opening="free",
        chicken_foot="shared",
        boneyard="3-3",
        moves="6-5@0 6-4@1 5-5@0 5-1@0 5-2@0 draw pass 5-4@0",
    )
    assert "follow" not in why(round, "1-0@0")
    assert "Leaves you a tile to follow it." in why(round, "2-6@0", "1-0@0")


def test_a_hint_for_a_chain_that_is_partly_lined_up_counts_only_what_it_adds():
    round = position("6-1 1-2 2-3 3-4 0-0", "5-5 5-0 4-4")
    assert why(round, "6-1@0 1-2@0 2-3@0 3-4@0 pass").startswith("Lays 4 tiles at once.")
    lined_up = round.after("6-1@0").after("1-2@0")
    assert why(lined_up, "2-3@0 3-4@0 pass").startswith("Adds 2 more tiles to your chain.")


@pytest.mark.parametrize(
    ("switch", "tile", "points"), [({"double_blank": 50}, 0, 50), ({"doubles_count": "twice"}, 4, 16)]
)
def test_a_double_is_shed_at_what_it_would_cost_at_this_table(switch, tile, points):
    round = position(
        f"6-{tile} {tile}-{tile} 1-2", "6-5 5-5 3-3 3-2", opening="free", moves=f"6-{tile}@0 6-5@1", **switch
    )
    assert (
        why(round, f"{tile}-{tile}@0") == f"Your only move. Sheds {points} points, by this table's scoring."
    )
