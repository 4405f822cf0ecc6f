"""A reading whose winner does not fit the game is a question, and every question has an answer."""

import pytest

from mexican_train.scorepad.importing import preview

from .kit import imported, refusal, totals
from .made_up import answered, made_up

LATE = "Round,Ann,Bo,Cy / 1,0,20,{0} / 2,31,0,{0} / 3,0,44,{0} / 4,25,18,0 / 5,12,0,30"


def winners(file, **choices):
    sheet = imported(file, **choices).sheet
    return [sheet.names[seat] for seat in sheet.leaders()]


@pytest.mark.parametrize("kind", ["plain", "words", "numbers", "zeros"])
def test_the_right_player_wins_once_the_questions_are_answered(kind):
    for seed in range(40):
        sample = made_up(kind, seed)
        shown = answered(sample)
        assert [each["name"] for each in shown["players"] if each["place"] == 1] == sample.winners, (
            sample.text
        )


@pytest.mark.parametrize(
    ("mark", "answer"),
    [("0", {"D": "absent"}), ("", {"D": "absent"}), ("X", {'"X"': "absent"}), ("-", {})],
)
def test_nobody_wins_by_missing_rounds_unless_a_person_says_so(mark, answer):
    file = LATE.format(mark)
    assert refusal(file)
    assert refusal(file, **answer) == "Cy leads only by missing rounds. What do those count?"
    assert winners(file, **answer, missed="nothing") == ["Cy"]
    assert winners(file, **answer, missed="unplaced") == ["Ann"]
    assert totals(file, **answer, missed="highest") == {"Ann": 68, "Bo": 82, "Cy": 125}


@pytest.mark.parametrize(("mark", "answer"), [("", {"blank": "out"}), ("x", {'"X"': "out"})])
def test_a_blank_or_a_cross_may_be_going_out(mark, answer):
    file = f"Round,Ann,Bo,Cy / 1,{mark},20,7 / 2,31,{mark},9 / 3,5,44,{mark}"
    assert "What does" in refusal(file)
    assert totals(file, **answer) == {"Ann": 36, "Bo": 64, "Cy": 16}


@pytest.mark.parametrize(
    ("head", "cells"), [("Doubles", "2 3 1 2"), ("Kitty", "$1 $1 $1 $1"), ("Kitty", "0.25 0.5 0.25 1")]
)
def test_a_count_or_a_sum_of_money_is_left_out_or_asked_about(head, cells):
    file = "Round,Ann,Bo,{} / 1,0,18,{} / 2,22,0,{} / 3,0,31,{} / 4,17,0,{}".format(head, *cells.split())
    choices = {}
    if "." in cells:
        assert refusal(file).endswith('"Kitty" does not score as the others do. Is it a player?')
        choices = {"D": "ignored"}
    assert totals(file, **choices) == {"Ann": 39, "Bo": 49}


def test_a_column_of_tiles_beside_each_player_is_not_the_rounds_labels():
    file = "Round,Ann,tiles,Bo,tiles / 1,0,0,18,2 / 2,22,3,0,0 / 3,0,0,31,3 / 4,17,2,0,0"
    assert totals(file) == {"Ann": 39, "Bo": 49}


def test_a_no_beside_the_first_scores_is_no_heading():
    rounds = ["no,0,49,70", "no,45,62,0", "yes,24,0,26", "no,30,27,0"] * 3
    file = " / ".join(["Date,Blocked?,Di,Bo,Ann", *(f"3/6/2026,{each}" for each in rounds)])
    assert totals(file) == {"Di": 297, "Bo": 414, "Ann": 288}


@pytest.mark.parametrize("title", ["", "Kitchen table,,,, / ", "# Kept by Jo / # In June / "])
@pytest.mark.parametrize("days", ["3/6 3/6 3/6", "Friday Friday Friday", "Friday Saturday Sunday"])
@pytest.mark.parametrize("head", ["", "Out", "Winner"])
def test_a_square_of_scores_is_not_added_sideways_by_who_went_out(title, days, head):
    file = "Date,Ann,Bo,Cy,{} / {},12,0,4,Bo / {},0,18,9,Ann / {},26,11,0,Cy".format(head, *days.split())
    assert totals(title + file) == {"Ann": 38, "Bo": 29, "Cy": 13}


def test_a_leader_whose_only_zero_is_beside_another_is_asked_about():
    file = "Round,Ann,Bo,Eve / 1,0,22,11 / 2,34,0,0 / 3,18,0,15 / 4,0,13,6"
    assert '"Eve" has zeros in rounds where somebody else went out' in refusal(file)
    assert winners(file, D="player") == ["Eve"]
    assert winners(file, D="absent", missed="highest") == ["Bo"]


def test_max_is_not_dropped_for_having_the_lowest_scores():
    file = "Round,Ann,Bo,Max / 1,0,22,0 / 2,34,0,0 / 3,18,0,0"
    assert '"Max" has zeros in rounds where somebody else went out' in refusal(file)


def test_a_numbered_name_does_not_hand_the_scores_to_the_partners():
    file = "Name,Partner,R1,R2 / Ann 2,Cy,0,34 / Bo,Di,22,0 / Cy,Ann,47,29 / Di,Bo,15,61"
    assert totals(file) == {"Ann 2": 34, "Bo": 22, "Cy": 76, "Di": 76}


def test_no_absence_that_shows_gives_a_wrong_winner_unasked():
    samples = [sample for seed in range(300) if (sample := made_up("zeros", seed)).shows_absence]
    shown = [(sample, preview(sample.text.encode(), {})) for sample in samples]
    read = [(sample, each["players"]) for sample, each in shown if "players" in each]
    assert len(read) > 5
    for sample, players in read:
        assert [each["name"] for each in players if each["place"] == 1] == sample.charged, sample.text


@pytest.mark.parametrize(
    "file",
    [
        "Round,Hal,Bo,Cy / 1,6,16,0 / 2,0,53,24 / 3,0,0,131",  # He may have left.
        "Round,Hal,Bo,Cy / 1,0,0,90 / 2,0,12,24 / 3,20,53,0",  # The 90 would cost him the game.
    ],
)
def test_one_shared_zero_that_decides_the_game_is_asked_about(file):
    assert '"Hal" has zeros in rounds where somebody else went out' in refusal(file)


def test_a_column_that_leads_and_never_goes_out_is_asked_about():
    file = "Round,Ann,Max,Bo,Drawn / 1,38,23,0,13 / 2,0,19,42,11 / 3,13,0,18,9 / 4,0,22,31,14"
    assert '"Drawn" does not score as the others do' in refusal(file)


def test_names_both_ways_are_asked_about():
    file = ",Di,Ann,Bo / Max,29,20,24 / Di,0,22,11 / Bo,100,15,0 / Hal,43,26,0 / Ann,23,0,22"
    assert refusal(file).endswith("Which are the players?")
    assert winners(file, layout="rows") == ["Di"]


def test_a_total_under_the_dates_needs_no_warning():
    file = "Date,Ann,Bo / 3/6/2026,0,20 / 3/6/2026,31,0 / 3/6/2026,0,44 / Total,31,64"
    assert not imported(file).warnings


def test_the_zeros_of_penalties_that_count_are_no_absence():
    file = "Name,R1,R2,R3,Penalty / Mom,0,34,18,25 / Dad,23,0,45,0 / Katie,41,32,0,0"
    assert refusal(file).endswith('"Penalty" is neither a round nor a total. Do its numbers count?')
    assert totals(file, E="round") == {"Mom": 77, "Dad": 68, "Katie": 73}
