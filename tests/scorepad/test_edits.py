import pytest

from mexican_train.scorepad import SheetError
from mexican_train.scorepad.edits import (
    AddRound,
    ChangePlayer,
    ChangeSettings,
    ChooseRound,
    CountTiles,
    End,
    Join,
    MakeUpRounds,
    WriteScore,
    edit_of,
)
from mexican_train.scorepad.errors import MalformedEditError, OverwriteError

from .kit import edited, played, sheet_of


def engines(sheet):
    return [row.engine for row in sheet.rows]


@pytest.mark.parametrize(("tiles", "score"), [(["12-5", "0-0"], 67), ([], -5), (["1-0"], 1)])
def test_tiles_are_counted_by_the_tables_rules(tiles, score):
    sheet = sheet_of("Ann Bo", double_blank=50, going_out_bonus=5)
    assert edited(sheet, CountTiles("12-12", 1, tiles)).totals() == [0, score]


def test_a_tapped_hand_is_kept_until_a_score_is_typed_over_it():
    sheet = edited(sheet_of("Ann Bo"), CountTiles("12-12", 1, ["12-5", "6-6"]), WriteScore("12-12", 0, 0))
    assert sheet.rows[0].hands == {1: ("12-5", "6-6")}
    assert edited(sheet, WriteScore("12-12", 1, 8)).rows[0].hands == {}


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (CountTiles("9-9", 0, ["12-5"]), "double-9 set has no 12-5"),
        (CountTiles("9-9", 0, ["5-2", "2-5"]), "twice"),
        (CountTiles("9-9", 0, ["five"]), "not a tile"),
        (WriteScore("12-12", 0, 1), "round is not on the sheet"),
        (WriteScore("9-9", -1, 1), "player is not on the sheet"),
        (WriteScore("9-9", 0, 10_000), "from -999 to 9999"),
        (Join("ann"), "twice"),
        (MakeUpRounds(2), "player is not on the sheet"),
        (ChooseRound("9-9", starter=2), "player is not on the sheet"),
        (End(), "No round has been played"),
        (ChangeSettings(rules={"marker": "on_pass"}), "no rule 'marker'"),
    ],
)
def test_an_edit_that_will_not_do_says_why(edit, reason):
    with pytest.raises(SheetError, match=reason):
        edit.apply(sheet_of("Ann Bo", highest=9))


def test_an_edit_is_read_from_what_a_page_sends():
    sent = {"type": "score", "round": "9-9", "seat": 1, "score": "-", "over": None}
    assert edit_of(sent) == WriteScore("9-9", 1, "-", over=None)


@pytest.mark.parametrize(
    "sent",
    [
        {},
        {"type": ["end"]},
        {"type": "end", "colour": "red"},
        {"type": "score", "round": "9-9", "seat": 0},
        {"type": "score", "round": "9-9", "seat": 0, "score": True},
        {"type": "score", "round": "9-9", "seat": 0, "score": "12"},
        {"type": "tiles", "round": "9-9", "seat": 0, "tiles": [12]},
        {"type": "settings", "rules": []},
    ],
)
def test_anything_else_is_malformed(sent):
    with pytest.raises(MalformedEditError):
        edit_of(sent)


def test_a_score_cannot_replace_one_that_its_writer_has_not_seen():
    sheet = sheet_of("Ann Bo", [0, 20])
    for late in (WriteScore("12-12", 1, 15, over=None), CountTiles("12-12", 1, ["9-6"], over=7)):
        with pytest.raises(OverwriteError, match="Bo's score for 12-12 was written as 20 on another device"):
            late.apply(sheet)
    assert edited(sheet, WriteScore("12-12", 1, 20, over=None)) == sheet
    assert edited(sheet, WriteScore("12-12", 1, 15, over=20)).totals() == [0, 15]


def test_a_round_that_is_rubbed_out_is_unplayed_again():
    before = edited(sheet_of("Ann Bo Cy", [0, 20, 9]), ChangePlayer(0, has_left=True))
    assert edited(before, WriteScore("11-11", 1, 4), WriteScore("11-11", 1, None)) == before


def test_no_round_waits_for_someone_who_has_left():
    sheet = edited(sheet_of("Ann Bo Cy", [7, 0, 9]), ChangePlayer(0, has_left=True))
    assert edited(sheet, WriteScore("12-12", 0, None)).rows[0].cells == ("-", 0, 9)


def test_missed_rounds_are_made_up_with_the_highest_score_of_each():
    sheet = edited(sheet_of("Ann Bo Cy", [0, 20, 9]), ChangePlayer(2, has_left=True))
    sheet = edited(played(sheet, [30, 0], [0, 11], [4, 0]), ChangePlayer(2, has_left=False))
    assert sheet.leaders() == [2]
    sheet = edited(sheet, MakeUpRounds(2))
    assert (sheet.totals(), sheet.leaders()) == ([34, 31, 54], [1])


def test_a_game_may_end_early_or_run_long():
    assert edited(sheet_of("Ann Bo", [0, 5]), End()).is_over
    with pytest.raises(SheetError, match="Bo has no score for 11-11"):
        End().apply(sheet_of("Ann Bo", [0, 5], [3]))
    whole = sheet_of("Ann Bo", *[[0, 5]] * 7, highest=6)
    assert whole.is_over
    assert str(edited(whole, AddRound()).next_row.label) == "Round 8"


@pytest.mark.parametrize("rubbed_out", [[], [1], [0, 1]])
def test_correcting_a_game_that_was_ended_early_leaves_it_ended(rubbed_out):
    sheet = edited(
        sheet_of("Ann Bo", [0, 5], [8, 0]), End(), *(WriteScore("11-11", seat, None) for seat in rubbed_out)
    )
    sheet = edited(sheet, WriteScore("11-11", 0, 0), WriteScore("11-11", 1, 8))
    assert (sheet.is_over, sheet.totals()) == (True, [0, 13])


def test_an_ended_game_has_no_winner_while_a_score_is_rubbed_out():
    sheet = edited(sheet_of("Ann Bo", [0, 5]), End(), WriteScore("12-12", 1, None))
    assert sheet.next_row.key == "12-12"


@pytest.mark.parametrize(
    ("rules", "to_play"),
    [
        ({"highest": 9}, [4, 3, 2, 1, 0, 9, 8, 7]),
        ({"rounds": 3}, [4]),
        ({"rounds": 1}, []),
        ({"first_engine": 2}, [2, 1, 0]),
        ({"double_blank": 50}, [4, 3, 2, 1, 0]),
    ],
)
def test_new_rules_carry_on_from_where_the_game_is(rules, to_play):
    sheet = edited(sheet_of("Ann Bo", [0, 5], [3, 0], highest=6), ChangeSettings(rules=rules))
    assert (engines(sheet), sheet.totals()) == ([6, 5, *to_play], [3, 5])


def test_a_larger_set_leads_a_game_not_yet_begun_and_does_not_reopen_one_that_is_over():
    larger = ChangeSettings(rules={"highest": 9})
    assert engines(edited(sheet_of("Ann Bo", highest=6), larger)) == [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]
    assert edited(sheet_of("Ann Bo", *[[0, 5]] * 7, highest=6), larger).is_over


def test_a_smaller_set_may_not_lose_a_score():
    with pytest.raises(SheetError, match="double-6 set has no 9-9"):
        ChangeSettings(rules={"highest": 6}).apply(sheet_of("Ann Bo", [0, 5], highest=9))


def test_a_short_game_may_be_played_on_any_doubles_and_stays_as_short():
    sheet = played(edited(sheet_of("Ann Bo", rounds=3), ChooseRound("7-7")), [0, 5])
    assert engines(edited(sheet, ChooseRound("10-10"))) == [7, 10, 12]
