"""Whatever is done to a sheet, in whatever order, it stays one that can be shown and stored."""

import json
from contextlib import suppress
from random import Random

from mexican_train.scorepad import SheetError, edits
from mexican_train.scorepad.history import History
from mexican_train.scorepad.stored import sheet_from_data, sheet_to_data
from mexican_train.scorepad.view import sheet_view

from .kit import sheet_of

RULES = {
    "highest": [6, 9],
    "rounds": [None, 1, 3],
    "first_engine": [None, 0, 2],
    "engine_order": ["down", "up", "down_and_up"],
    "starter": ["rotates", "last_winner"],
}


def random_edit(rng, sheet):
    seat, rule = rng.randrange(len(sheet.players)), rng.choice(list(RULES))
    row = rng.choice([sheet.next_row or sheet.rows[0], rng.choice([*sheet.rows, *sheet.other_doubles()])])
    return rng.choice(
        [
            *(edits.WriteScore(row.key, seat, rng.choice([0, 7, 31, "-", None])) for _ in range(10)),
            edits.ChangePlayer(seat, has_left=rng.random() < 0.5),
            edits.ChangeSettings(rules={rule: rng.choice(RULES[rule])}),
            edits.ChooseRound(row.key, seat),
            edits.End(rng.random() < 0.5),
            rng.choice([edits.Join(f"Guest {seat}"), edits.AddRound(), edits.MakeUpRounds(seat)]),
        ]
    )


def scores(sheet):
    return {
        (row.key, seat): cell
        for row in sheet.rows
        for seat, cell in enumerate(row.cells)
        if type(cell) is int
    }


def test_no_edit_touches_another_score_and_the_sheet_agrees_with_itself():
    rng = Random(1)
    for _ in range(12):
        sheet = sheet_of("Ann Bo Cy", highest=6)
        for _ in range(60):
            before, edit = sheet, random_edit(rng, sheet)
            with suppress(SheetError):
                sheet = edit.apply(sheet)
            lost = dict(scores(before).items() - scores(sheet).items())
            assert set(lost) <= ({(edit.round, edit.seat)} if type(edit) is edits.WriteScore else set())
            assert len({row.key for row in sheet.rows}) == len(sheet.rows)
            assert sheet_from_data(json.loads(json.dumps(sheet_to_data(sheet)))) == sheet
            view = sheet_view(History(sheet))
            for seat, player in enumerate(view["players"]):
                own = [cell for (_, at), cell in scores(sheet).items() if at == seat]
                assert player["total"] == player["start"] + sum(own)
                if player["has_left"]:
                    assert player["place"] is None
                    assert seat not in [row["starter"] for row in view["rows"][len(sheet.played) :]]
                    assert all(row.cells[seat] is not None for row in sheet.played)
