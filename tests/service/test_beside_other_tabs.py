"""On a device, the store also changes behind the service's back: by a restore, or by another tab."""

import json
from contextlib import closing
from copy import deepcopy
from dataclasses import replace

import pytest

from mexican_train import service
from mexican_train.device.store import BrowserStore, Tabs
from mexican_train.service.peers import Peers
from mexican_train.service.store import Entry
from tests.service.club_steps import Organiser, write_round
from tests.service.doors import JsonDoor

SCORE = {"type": "score", "round": "12-12", "seat": 0, "score": 9}


class OtherWriters(Peers):
    has_other_writers = True


@pytest.fixture
def door():
    with closing(JsonDoor()) as door:
        door.service = service.Service(door.stores, service.InlineWorkers(), peers=OtherWriters())
        yield door


def test_a_follower_gets_the_whole_of_a_club_that_was_restored_under_the_same_number(door):
    with closing(JsonDoor()) as other:
        for each, name in (door, "Bo"), (other, "Cy"):
            made = each.ask("new_club", name="Hall", names=["Ann"], key="k" * 32)
            each.ask("club_add_people", **made, id=name, names=[name])
    follower = door.connect("club", id := made["club"])
    follower.recv(1)
    follower.send(json.dumps({"type": "changes_only", "id": 1}))
    follower.recv(1)
    door.stores["club"].documents[id] = replace(other.stores["club"].documents[id], restored_at=1)
    for state in door.ask("club", **made), json.loads(follower.recv(1)):
        assert [person["name"] for person in state["people"]] == ["Ann", "Cy"]


def test_what_cannot_be_read_is_not_written_over_with_an_older_sheet(door):
    made = door.ask("new_sheet", names=["Ann", "Bo"])
    door.ask("sheet", **made)
    unreadable = Entry(5, {"sheet": {"players": "of another format"}}, 0, True)
    door.run(door.stores["sheet"].append(made["sheet"], unreadable))
    for id in "ab":
        assert door.ask("edit_sheet", **made, id=id, edit=SCORE)["code"] == "not_found"
    assert door.stores["sheet"].documents[made["sheet"]].entries == [unreadable]


def test_an_open_sheet_can_be_exported_after_the_browsers_store_has_failed(door):
    async def failing(*_):
        return json.dumps({"failure": "UnknownError"})

    tabs = Tabs({"sheet": BrowserStore("sheet", failing)})
    door.service = service.Service(door.stores, service.InlineWorkers(), peers=tabs)
    made = door.ask("new_sheet", names=["Ann", "Bo"])
    door.ask("sheet", **made)
    assert b"Ann,Bo" in door.ask("export_sheet", **made, kind="csv")


def test_a_look_at_an_old_sheet_that_came_back_from_a_file_wipes_no_result(door):
    club, sheets = Organiser(door, ["Ann", "Bo"]), door.stores["sheet"].documents
    club.draw()
    [game] = club.tables()
    made = club.ask("club_sheet", game=game)
    saved = deepcopy(sheets)
    write_round(door, made, [0, 5])
    door.ask("delete_sheet", **made)
    sheets.update(saved)
    club.ask("club_sheet", game=game)
    assert club.season() == {"Ann": 1, "Bo": 1}


def test_a_sheets_double_is_the_same_game_to_a_club(door):
    made, sheets = door.ask("new_sheet", names=["Ann", "Bo"]), door.stores["sheet"].documents
    write_round(door, made, [0, 5])
    sheets[double := f"{made['sheet']}-2-3"] = sheets[made["sheet"]]
    assert door.ask("sheet_result_code", sheet=double) == door.ask("sheet_result_code", **made)


def test_the_double_of_a_double_gets_a_name_of_its_own(door):
    made, sheets = door.ask("new_sheet", names=["Ann", "Bo"]), door.stores["sheet"].documents
    door.ask("name_apart", **made, ending=" again")
    sheets["double"] = replace(sheets[made["sheet"]], edit_ids={*sheets[made["sheet"]].edit_ids})
    door.ask("name_apart", made["token"], sheet="double", ending=" again")
    assert door.ask("sheet", sheet="double")["title"] == "Ann, Bo again again"
