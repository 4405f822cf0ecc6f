"""A club's people, nights and settings."""

import json
from itertools import combinations

from tests.service.club_steps import EIGHT, NIGHT, Organiser, finished_sheet


def test_a_follower_of_a_club_hears_each_change_and_the_end_but_cannot_write(door):
    club = Organiser(door)
    socket = door.connect("club", club.made["club"])
    assert json.loads(socket.recv(30))["night"]["games"] == []
    club.draw()
    assert len(json.loads(socket.recv(30))["night"]["games"]) == 2
    assert club.change("add_people", names=["Ivy"], token=None)["code"] == "forbidden"
    for request in ("club_file", "delete_club"):
        assert club.ask(request, token="another")["code"] == "forbidden"
    assert club.ask("delete_club") is None
    assert json.loads(socket.recv(30))["reason"] == "This club has been deleted."


def test_a_draw_seats_those_who_came_and_their_guest(door):
    club = Organiser(door)
    club.change("tick", night=NIGHT, people=[club.id("Ann"), club.id("Bo")], are_present=False)
    club.change("add_people", names=["Zed"], are_guests=True, night=NIGHT)
    club.draw()
    tables = club.tables().values()
    assert [len(table) for table in tables] == [4, 3]
    assert sorted(name for table in tables for name in table) == [*EIGHT[2:], "Zed"]


def test_people_who_met_on_an_earlier_night_are_kept_apart(door):
    club = Organiser(door, EIGHT[:4])
    club.count({"Ann": 1, "Bo": 2}, night="2026-12-01")
    club.count({"Ann": 1, "Cy": 2}, night="2026-12-08")
    club.draw(table_size=2)
    assert sorted(map(sorted, club.tables().values())) == [["Ann", "Di"], ["Bo", "Cy"]]


def test_games_drawn_one_at_a_time_repeat_no_pair(door):
    club = Organiser(door, [*EIGHT, "Ivy"])
    for draw in (1, 2, 3):
        state = club.draw(3, draw)
    tables = [sorted(table) for draw in (1, 2, 3) for table in club.tables(draw).values()]
    assert len({pair for table in tables for pair in combinations(table, 2)}) == 27
    assert state["night"]["repeats"] == 0


def test_a_draw_that_is_sent_twice_or_from_a_second_tab_is_made_once(door):
    club = Organiser(door)
    first = club.draw(id="same")
    assert club.draw(id="same")["night"] == first["night"]
    assert "changed on another device" in club.draw()["reason"]


def test_the_lowest_scores_move_up_once_every_table_has_a_result(door):
    club = Organiser(door)
    club.draw()
    (top_id, top), (bottom_id, bottom) = club.tables().items()
    club.count(dict(zip(top, (10, 20, 30, 40), strict=True)), game=top_id)
    assert "every table" in club.draw(draw=2, moves_up=True)["reason"]
    club.count(dict(zip(bottom, (99, 98, 97, 96), strict=True)), game=bottom_id)
    club.draw(draw=2, moves_up=True)
    assert [{*table} for table in club.tables(2).values()] == [
        {*top[:2], *bottom[2:]},
        {*top[2:], *bottom[:2]},
    ]


def test_people_are_moved_come_late_and_go_home(door):
    club = Organiser(door)
    club.draw(games=2)
    (_, first), (second_id, second) = club.tables().items()
    club.change("add_people", names=["Ivy"])
    for name in (first[0], "Ivy"):
        club.change("seat", night=NIGHT, draw=1, person=club.id(name), game=second_id)
    assert list(club.tables().values()) == [first[1:], [*second, first[0], "Ivy"]]
    present = club.change("go_home", night=NIGHT, draw=1, person=club.id("Ann"))["night"]["present"]
    assert club.id("Ivy") in present and club.id("Ann") not in present
    assert not any("Ann" in table for draw in (1, 2) for table in club.tables(draw).values())


def test_a_table_with_a_result_keeps_its_seats_and_its_draw(door):
    club = Organiser(door)
    club.draw()
    (id, table), (other, _) = club.tables().items()
    club.count({name: seat for seat, name in enumerate(table)}, game=id)
    assert (
        "has a result"
        in club.change("seat", night=NIGHT, draw=1, person=club.id(table[0]), game=other)["reason"]
    )
    assert "has a result" in club.change("take_back_draw", night=NIGHT, draw=1)["reason"]
    club.change("remove_result", game=id)
    assert club.change("take_back_draw", night=NIGHT, draw=1)["night"]["games"] == []


def test_a_guest_has_a_place_on_the_night_and_none_in_the_season(door):
    club = Organiser(door)
    night = club.count({"Zed": 0, "Ann": 5, "Bo": 9})["night"]
    assert [(line["name"], line["place"]) for line in night["standings"]] == [
        ("Zed", 1),
        ("Ann", 2),
        ("Bo", 3),
    ]
    assert club.season("place") == {"Ann": 1, "Bo": 2, "Zed": None}
    club.change("correct_person", person=club.id("Zed"), name="Zed", is_guest=False)
    assert club.season("place")["Zed"] == 1


def test_the_club_chooses_its_ranking_and_says_so(door):
    club = Organiser(door)
    club.count({"Ann": 100, "Bo": 101})
    club.count({"Cy": 1, "Bo": 9})
    club.count({"Cy": 7, "Di": 5})
    assert next(iter(club.season())) == "Ann"
    season = club.change("settings", name="Tuesdays", ranking="points", least_games=2)["season"]
    assert club.season("place") == {"Cy": 1, "Bo": 2, "Di": None, "Ann": None}
    assert "average total" in season["how_ranked"][0] and "2 games" in season["how_ranked"][1]


def test_merged_names_share_their_games_and_the_old_name_still_finds_them(door):
    club = Organiser(door)
    club.count({"Ann": 1, "Bo": 2})
    club.count({"Annie": 1, "Bo": 2})  # The same game, handed in under another spelling.
    club.count({"Annie": 3, "Cy": 2})
    club.change("merge_people", person=club.id("Annie"), into=club.id("Ann"))
    assert club.season() == {"Ann": 2, "Bo": 1, "Cy": 1}
    code = door.ask("sheet_result_code", **finished_sheet(door, {"annie": 0, "Di": 4}))["code"]
    club.change("count_code", night=NIGHT, code=code)
    assert club.season()["Ann"] == 3
    assert "two people" in club.change("merge_people", person=club.id("Bo"), into=club.id("Ann"))["reason"]


def test_the_latest_change_can_be_undone(door):
    club = Organiser(door)
    club.count({"Ann": 1, "Bo": 2}, id="count")
    before = club.state
    assert "has games" in club.change("remove_person", person=club.id("Ann"))["reason"]
    club.change("merge_people", person=club.id("Ann"), into=club.id("Cy"), id="merge")
    assert "no longer the latest" in club.change("undo", of="count")["reason"]
    after = club.change("undo", of="merge")
    assert after["season"] == before["season"] and after["night"] == before["night"]


def test_bad_names_dates_and_sizes_are_refused_by_name(door):
    club = Organiser(door)
    assert "needs a name" in door.ask("new_club", name=" ")["reason"]
    assert "twice" in club.change("add_people", names=["ANN"])["reason"]
    assert "twice" in club.change("correct_person", person=club.id("Bo"), name="ann")["reason"]
    assert "at most 300" in club.change("add_people", names=[f"P{n}" for n in range(293)])["reason"]
    assert "year, month and day" in club.change("tick", night="2026-02-30", people=[])["reason"]
    assert "no longer in the club" in club.change("tick", night=NIGHT, people=[999])["reason"]
    assert "2 to 14" in club.draw(table_size=15)["reason"]
    assert "double_blank" in club.change("settings", name="x", rules={"double_blank": -1})["reason"]
    assert len(club.change("add_people", names=[f"P{n}" for n in range(292)])["people"]) == 300


def test_a_club_moves_as_a_file(door):
    club = Organiser(door)
    club.draw()
    club.count({"Ann": 1, "Zoë": 2})
    file = club.ask("club_file")
    copy = door.ask("import_club", file=file)
    state, original = door.ask("club", **copy), club.state
    assert [state[key] for key in ("people", "night", "season")] == [
        original[key] for key in ("people", "night", "season")
    ]
    assert [each["games"] for each in door.ask("club_summaries", tokens=[copy["token"]])["clubs"]] == [1]
    for damaged in (file[:-9], file.replace(b'"people":[1,', b'"people":[77,'), b"[]"):
        assert "damaged" in door.ask("import_club", file=damaged)["reason"]


def test_a_file_whose_totals_cannot_be_added_up_is_refused_as_damaged(door):
    club = Organiser(door)
    club.count({"Ann": 1, "Zoë": 2})
    data = json.loads(club.ask("club_file"))
    [game] = data["games"].values()
    game["scores"] = [[0.5, 1], [10**400, 2]]
    assert "damaged" in door.ask("import_club", file=json.dumps(data).encode())["reason"]
