"""How results reach a club, and that none counts twice."""

import csv
import io

import openpyxl

from mexican_train import Game, Rules
from mexican_train.record import write_record
from tests.service.club_steps import NIGHT, Organiser, edit, finished_sheet, write_round


def first_table(club):
    club.draw()
    id, names = next(iter(club.tables().items()))
    return id, names, club.ask("club_sheet", game=id)


def names_on(door, sheet):
    return [(each["name"], each["has_left"]) for each in door.ask("sheet", **sheet)["players"]]


def test_a_tables_sheet_has_the_house_rules_and_counts_by_itself_while_it_is_over(door):
    club = Organiser(door, rules={"rounds": 1, "double_blank": 50})
    id, names, sheet = first_table(club)
    assert club.ask("club_sheet", game=id) == sheet
    state = write_round(door, sheet, [0, 10, 20])
    assert (state["rules"]["double_blank"], state["club"]) == (50, club.made["club"])
    assert club.season() == {}
    write_round(door, sheet, [40, 10, 20, 30])
    assert list(club.season()) == [*names[1:], names[0]]
    assert {*club.season().values()} == {1}
    edit(door, sheet, type="add_round")
    assert club.season() == {}


def test_typed_totals_overrule_a_sheet_and_a_sheet_outlasts_its_club(door):
    club = Organiser(door)
    id, names, sheet = first_table(club)
    club.count({name: seat for seat, name in enumerate(names)}, game=id)
    write_round(door, sheet, [40, 30, 20, 10])
    assert list(club.season()) == names
    club.ask("delete_club")
    assert write_round(door, sheet, [1])["players"][0]["total"] == 1


def test_a_sheet_follows_the_seats_of_its_table(door):
    club = Organiser(door)
    id, names, sheet = first_table(club)
    other = list(club.tables().values())[1]
    club.change("go_home", night=NIGHT, draw=1, person=club.id(names[0]))
    edit(door, sheet, type="score", round="12-12", seat=1, score=5)  # Written before the keeper knew.
    club.change("seat", night=NIGHT, draw=1, person=club.id(other[0]), game=id)
    club.change("seat", night=NIGHT, draw=1, person=club.id(names[2]))
    has_left = [True, False, True, False, False]
    assert names_on(door, sheet) == list(zip([*names, other[0]], has_left, strict=True))
    for seat, score in ((3, 7), (4, 9)):
        edit(door, sheet, type="score", round="12-12", seat=seat, score=score)
    assert club.season("points") == {names[1]: 5, names[3]: 7, other[0]: 9}


def test_a_move_to_a_table_whose_sheet_has_no_column_left_is_refused(door):
    club = Organiser(door, names=[f"P{number}" for number in range(28)])
    club.draw(table_size=14)
    (id, names), (_, other) = club.tables().items()
    club.ask("club_sheet", game=id)
    club.change("go_home", night=NIGHT, draw=1, person=club.id(names[0]))  # Their column stays.
    tables = club.tables()
    refusal = club.change("seat", night=NIGHT, draw=1, person=club.id(other[0]), game=id)
    assert "14 players" in refusal["reason"]
    assert club.tables() == tables


def test_a_code_finds_its_table_and_a_corrected_one_replaces_it(door):
    club = Organiser(door)
    club.draw()
    id, names = list(club.tables().items())[1]
    sheet = door.ask("new_sheet", **club.ask("club_sheet_to_start", game=id))
    write_round(door, sheet, [0, 10, 20, 30])
    handed = {"night": NIGHT, **door.ask("sheet_result_code", **sheet)}
    assert club.ask("club_preview_code", **handed)["game"] == id
    club.change("count_code", **handed, game=id)
    club.change("count_code", **handed)
    write_round(door, sheet, [99])
    handed |= door.ask("sheet_result_code", **sheet)
    assert club.ask("club_preview_code", **handed)["corrects_on"] == NIGHT
    club.change("count_code", **handed)
    assert club.season() == dict.fromkeys(names, 1) and club.season("wins")[names[1]] == 1


def test_one_game_as_a_code_a_file_and_typed_totals_counts_once(door):
    club, totals = Organiser(door), {"Ann": 0, "Bo": 7, "Cy": 9}
    sheet = finished_sheet(door, totals)
    club.change("count_code", night=NIGHT, **door.ask("sheet_result_code", **sheet))
    code = door.ask("file_result_code", file=door.ask("export_sheet", **sheet, kind="csv"))["code"]
    assert club.change("count_code", night="2026-12-30", code=code)["code"] == "repeat"
    assert club.count({"cy": 9, "Bo": 7, "Ann": 0})["reason"] == f"This game counts already, on {NIGHT}."
    assert club.season()["Ann"] == 1
    club.count(totals, is_another=True)
    assert club.season()["Ann"] == 2


def test_totals_typed_before_the_tables_sheet_is_finished_do_not_count_as_well(door):
    club = Organiser(door)
    _, names, sheet = first_table(club)
    club.count(dict(zip(names, [0, 10, 20, 30], strict=True)))
    write_round(door, sheet, [0, 10, 20, 30])
    assert club.season() == dict.fromkeys(names, 1)


def test_a_record_becomes_a_sheet_and_counts_under_the_clubs_names(door):
    game = Game.new(Rules.classic(2, highest=6, hand_size=4, rounds=2), ["You", "Casey"], seed=3)
    while not game.is_over:
        game = game.next_round() if game.round.is_over else game.after(game.round.legal_moves()[0])
    record = write_record(game).encode()
    sheet = door.ask("sheet", sheet=door.ask("import_sheet", file=record)["sheet"])
    assert [row["cells"] for row in sheet["rows"]] == game.scores() and sheet["is_over"]
    assert [row["label"] for row in sheet["rows"]] == ["6-6", "5-5"]
    club, code = Organiser(door), door.ask("file_result_code", file=record)["code"]
    for _ in range(2):
        club.change("count_code", night=NIGHT, code=code, names=["Ann", "Casey"])
    assert club.season("points") == dict(zip(["Ann", "Casey"], game.totals(), strict=True))
    assert club.season() == {"Ann": 1, "Casey": 1}
    assert "cut off" in door.ask("file_result_code", file=record[:-20])["reason"]


def test_whoever_left_early_comes_last_and_bad_results_are_refused(door):
    club = Organiser(door)
    totals = [{"name": "Ann", "total": 0, "has_left": True}, {"name": "Bo", "total": 50}]
    club.change("count_totals", night=NIGHT, totals=totals)
    assert club.season("wins") == {"Bo": 1, "Ann": 0}
    code = door.ask("sheet_result_code", **finished_sheet(door, {"Ann": 0, "Bo": 7}))["code"]
    assert "not a whole code" in club.change("count_code", night=NIGHT, code=code[:-9])["reason"]
    assert "two seats" in club.change("count_code", night=NIGHT, code=code, names=["Cy", "cy"])["reason"]
    assert "2 to 14" in club.count({"Ann": 3})["reason"]
    assert "no game could give" in club.count({"Ann": 10**9, "Bo": 3})["reason"]
    assert "No round" in door.ask("sheet_result_code", **door.ask("new_sheet", names=["A", "B"]))["reason"]


def test_standings_and_tables_are_exported_with_names_as_text(door):
    club = Organiser(door, ["=1+1", "Bo; Cy"])
    club.count({"=1+1": 5, "Bo; Cy": 9})

    def lines(part):
        return list(
            csv.reader(io.StringIO(club.ask("export_club", part=part, kind="csv").decode("utf-8-sig")))
        )

    assert lines("season")[1:3] == [["1", "'=1+1", "1", "1", "100", "5"], ["2", "Bo; Cy", "1", "0", "0", "9"]]
    assert lines("draw")[2] == [NIGHT, "", "1", "Bo; Cy", "9", "2"]
    page = openpyxl.load_workbook(io.BytesIO(club.ask("export_club", part="night", kind="xlsx"))).active
    assert (page["B2"].value, page["B2"].data_type, page["E2"].value) == ("=1+1", "s", 100)
