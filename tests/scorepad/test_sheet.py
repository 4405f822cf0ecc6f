import pytest

from mexican_train.scorepad import Sheet, SheetError
from mexican_train.scorepad.edits import (
    AddRound,
    ChangePlayer,
    ChangeSettings,
    ChooseRound,
    CountTiles,
    End,
    Join,
    Undo,
    WriteScore,
)
from mexican_train.scorepad.history import MOST_UNDOS, History

from .kit import edited, played, sheet_of


def labels(sheet):
    return [row.key for row in sheet.rows]


def next_starter(sheet):
    return sheet.starter(sheet.next_row.key)


def test_a_new_sheet_has_a_row_for_each_engine_of_a_set_that_suits_the_table():
    assert labels(Sheet.new(["Ann", "Bo"])) == [f"{n}-{n}" for n in range(12, -1, -1)]
    assert len(Sheet.new(list("ABCDEFGHIJKLMN")).rows) == 19


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["Ann"], "2 to 14 players, not 1"),
        (list("ABCDEFGHIJKLMNO"), "not 15"),
        (["Zoë", " ZOE\u0308"], "on the sheet twice"),
        (["Ann", " \u200b"], "needs a name"),
        (["Ann", "x" * 41], "longer than 40"),
    ],
)
def test_names_that_will_not_do(names, reason):
    with pytest.raises(SheetError, match=reason):
        Sheet.new(names)


def test_rounds_stand_in_the_order_that_they_were_played():
    sheet = sheet_of("Ann Bo", highest=6)
    for label in ("2-2", "5-5"):
        sheet = played(edited(sheet, ChooseRound(round=label)), [0, 7])
    sheet = edited(sheet, WriteScore(round="0-0", seat=0, score=3))
    assert labels(sheet) == ["2-2", "5-5", "0-0", "6-6", "4-4", "3-3", "1-1"]
    assert sheet.next_row.key == "0-0"


@pytest.mark.parametrize(("tiles", "score"), [(["12-5", "0-0"], 67), ([], -5), (["1-0"], 1)])
def test_tiles_are_counted_by_the_tables_rules(tiles, score):
    sheet = sheet_of("Ann Bo", double_blank=50, going_out_bonus=5)
    assert edited(sheet, CountTiles(round="12-12", seat=1, tiles=tiles)).totals() == [0, score]


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (CountTiles(round="9-9", seat=0, tiles=["12-5"]), "double-9 set has no 12-5"),
        (CountTiles(round="9-9", seat=0, tiles=["5-2", "2-5"]), "twice"),
        (CountTiles(round="9-9", seat=0, tiles=["five"]), "not a tile"),
        (WriteScore(round="12-12", seat=0, score=1), "round is not on the sheet"),
        (WriteScore(round="9-9", seat=-1, score=1), "player is not on the sheet"),
        (WriteScore(round="9-9", seat=0, score=10_000), "from -999 to 9999"),
        (Join(name="ann"), "twice"),
        (ChooseRound(round="9-9", starter=2), "player is not on the sheet"),
        (End(), "No round has been played"),
    ],
)
def test_an_edit_that_will_not_do_says_why(edit, reason):
    with pytest.raises(SheetError, match=reason):
        edit.apply(sheet_of("Ann Bo", highest=9))


@pytest.mark.parametrize(("tie_break", "leaders"), [("shared", [0, 1]), ("most_zero_rounds", [1])])
def test_a_tie_goes_by_the_tables_tie_break(tie_break, leaders):
    assert sheet_of("Ann Bo", [0, 20], [10, 0], [10, 0], tie_break=tie_break).leaders() == leaders


def test_a_latecomer_starts_with_the_highest_total_or_one_that_is_typed():
    sheet = edited(sheet_of("Ann Bo", [0, 20], [31, 0]), Join(name="Cy"), Join(name="Di", start=25))
    sheet = played(sheet, [5, 9, 0, 1])
    assert sheet.totals() == [36, 29, 31, 26]
    assert sheet.rows[0].cells == (0, 20, "-", "-")
    assert sheet.race()[2] == [None, None, 31, 31]


def test_someone_who_leaves_gets_dashes_and_cannot_win_until_they_are_back():
    sheet = played(
        edited(sheet_of("Ann Bo Cy", [0, 20, 9]), ChangePlayer(seat=0, has_left=True)), [None, 0, 4]
    )
    assert sheet.rows[1].cells == ("-", 0, 4)
    assert sheet.places() == [None, 2, 1]
    assert sheet.race()[0] == [0, 0, None]
    assert edited(sheet, ChangePlayer(seat=0, has_left=False)).places() == [1, 3, 2]


def test_a_round_that_is_rubbed_out_is_unplayed_again():
    before = edited(sheet_of("Ann Bo Cy", [0, 20, 9]), ChangePlayer(seat=0, has_left=True))
    edits = [WriteScore(round="11-11", seat=1, score=score) for score in (4, None)]
    assert edited(before, *edits) == before


def test_no_round_waits_for_someone_who_has_left():
    sheet = edited(sheet_of("Ann Bo Cy", [7, 0, 9]), ChangePlayer(seat=0, has_left=True))
    assert edited(sheet, WriteScore(round="12-12", seat=0, score=None)).rows[0].cells == ("-", 0, 9)


def test_the_start_passes_round_from_whoever_was_chosen_and_skips_who_has_left():
    sheet = edited(sheet_of("Ann Bo Cy"), ChooseRound(round="12-12", starter=1))
    assert next_starter(sheet) == 1
    sheet = played(sheet, [0, 1, 2])
    assert next_starter(sheet) == 2
    assert next_starter(edited(sheet, ChangePlayer(seat=2, has_left=True))) == 0


@pytest.mark.parametrize(("rule", "starter"), [("last_winner", 2), ("drawn", None), ("engine_holder", None)])
def test_other_rules_for_the_starter(rule, starter):
    assert next_starter(sheet_of("Ann Bo Cy", [5, 9, 0], starter=rule)) == starter


def test_a_game_may_end_early_or_run_long():
    ended = edited(sheet_of("Ann Bo", [0, 5]), End())
    assert ended.is_over
    assert edited(ended, WriteScore(round="12-12", seat=1, score=6)).is_over
    assert not edited(ended, WriteScore(round="11-11", seat=1, score=6)).is_over
    with pytest.raises(SheetError, match="Bo has no score for 11-11"):
        End().apply(sheet_of("Ann Bo", [0, 5], [3]))
    whole = sheet_of("Ann Bo", *[[0, 5]] * 7, highest=6)
    assert whole.is_over
    assert edited(whole, AddRound()).next_row.key == "8"


def test_the_set_can_change_while_no_score_is_lost():
    sheet = sheet_of("Ann Bo", [0, 5], highest=9)
    larger = edited(sheet, ChangeSettings(rules={"highest": 12}))
    assert labels(larger)[:5] == ["9-9", "8-8", "7-7", "6-6", "5-5"]
    with pytest.raises(SheetError, match="double-6 set has no 9-9"):
        ChangeSettings(rules={"highest": 6}).apply(sheet)


def test_undo_walks_back_but_only_from_the_latest_change():
    start = History(sheet_of("Ann Bo"))
    first = start.after(WriteScore(round="12-12", seat=0, score=5), "a")
    second = first.after(Join(name="Cy"), "b")
    with pytest.raises(SheetError, match="no longer the latest"):
        second.after(Undo(of="a"), "c")
    assert second.after(Undo(of="b"), "c").sheet == first.sheet
    assert first.after(Undo(of="a"), "d").sheet == start.sheet


def test_history_is_bounded():
    history = History(sheet_of("Ann Bo"))
    for score in range(MOST_UNDOS + 5):
        history = history.after(WriteScore(round="12-12", seat=0, score=score), str(score))
    assert len(history.steps) == MOST_UNDOS
