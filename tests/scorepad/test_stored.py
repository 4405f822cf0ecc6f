import json

import pytest

from mexican_train.scorepad import SheetError
from mexican_train.scorepad.edits import CountTiles, Join, Redo, Undo, WriteScore
from mexican_train.scorepad.history import History
from mexican_train.scorepad.stored import history_from_data, sheet_from_data, sheet_to_data, steps_to_data
from mexican_train.scorepad.view import sheet_view

from .kit import sheet_of


def as_0_1_0_stored_it(cells):
    return {
        "players": [{"name": name, "start": 0, "has_left": False} for name in ("Ann", "Bo")],
        "rows": [
            {"label": "0-0", "cells": [0, 9], "starter": None},
            {"label": "Round 14", "cells": cells, "starter": 1},
        ],
        "rules": {
            "highest": 12,
            "double_blank": 0,
            "going_out_bonus": 0,
            "tie_break": "shared",
            "starter": "rotates",
        },
        "title": "",
        "is_ended_early": False,
    }


def test_a_sheet_and_its_steps_from_version_0_1_0_open_with_no_english_key():
    steps = [{"id": "a", "what": "Ann's score for Round 14", "before": as_0_1_0_stored_it([None, None])}]
    history = history_from_data(as_0_1_0_stored_it([4, None]), steps)
    assert [(row.key, row.engine, row.starter) for row in history.sheet.rows] == [
        ("0-0", 0, None),
        ("14", None, 1),
    ]
    assert str(sheet_view(history)["undos"][0]["what"]) == "Ann's score for Round 14"
    assert history.after(Undo("a"), "b").sheet.totals() == [0, 9]
    assert "Round" not in json.dumps([sheet_to_data(history.sheet), steps_to_data(history)])


def test_hands_a_latecomers_arrival_and_redo_outlast_storing():
    history = History(sheet_of("Ann Bo", [0, 300], rounds=4))
    for id, edit in enumerate(
        [Join("Cy"), CountTiles("11-11", 0, ["9-2"]), WriteScore("11-11", 1, 6), Undo("2")]
    ):
        history = history.after(edit, str(id))
    back = history_from_data(*json.loads(json.dumps([sheet_to_data(history.sheet), steps_to_data(history)])))
    assert back == history
    assert back.sheet.rows[1].hands == {0: ("9-2",)}
    assert back.after(Redo("2"), "x").after(WriteScore("12-12", 1, 30), "y").sheet.totals() == [11, 36, 30]


@pytest.mark.parametrize("damaged", [None, {}, as_0_1_0_stored_it([1]), as_0_1_0_stored_it([1, "x"])])
def test_damage_is_named(damaged):
    with pytest.raises(SheetError, match="damaged"):
        sheet_from_data(damaged)
