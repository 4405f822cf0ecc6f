"""Exports, and a sheet as the server stores it, from version 0.1.0. Every later version must open them."""

import json
from pathlib import Path

import pytest

from mexican_train.scorepad import Player, SheetRules
from mexican_train.scorepad.importing import import_sheet
from mexican_train.scorepad.stored import sheet_from_data


@pytest.mark.parametrize("name", ["sheet.csv", "sheet.xlsx", "sheet.json"])
def test_a_frozen_sheet_opens_as_it_was_written(name):
    data = (Path(__file__).parent / name).read_bytes()
    sheet = sheet_from_data(json.loads(data)) if name.endswith(".json") else import_sheet(data).sheet
    assert sheet.title == "Friday at Zoë's"
    assert sheet.rules == SheetRules(9, 50, 5, "most_zero_rounds", "rotates")
    assert sheet.players == (
        Player("Zoë"),
        Player("=SUM(A1)"),
        Player("007"),
        Player("Total", has_left=True),
        Player("Di", start=81),
    )
    assert [(row.key, row.cells, row.starter) for row in sheet.played] == [
        ("9-9", (-5, 20, 31, 8, "-"), 2),
        ("8-8", (14, -5, 50, 22, "-"), None),
        ("3-3", (6, 0, -5, "-", 12), None),
        ("7-7", (9, "-", None, "-", None), None),
    ]
    assert [row.engine for row in sheet.rows[4:]] == [6, 5, 4, 2, 1, 0]
    assert sheet.totals() == [24, 15, 76, 30, 93]
    assert sheet.places() == [2, 1, 3, None, 4]
