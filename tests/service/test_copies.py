"""A sheet or a club goes from a device to a server as a copy."""

import json
from contextlib import closing

import pytest

from mexican_train.scorepad import Sheet
from mexican_train.scorepad.stored import sheet_to_data
from tests.scorepad.kit import played
from tests.service.doors import JsonDoor

GOOD = sheet_to_data(played(Sheet.new(["Ann", "Bo"]), [0, 31]))
OTHER = sheet_to_data(Sheet.new(["Cy", "Di"]))
KEY = "k" * 32


def put(door, data, number, request="copy_document", **how):
    return door.ask(request, kind="sheet", key=KEY, number=number, file=json.dumps(data).encode(), **how)


def shown(door, made):
    return {player["name"]: player["total"] for player in door.ask("sheet", **made)["players"]}


def test_a_copy_follows_its_original_and_neither_a_late_request_nor_a_repeat_changes_it(door):
    made = put(door, OTHER, 3)
    assert put(door, GOOD, 5, "update_copy") == put(door, GOOD, 5) == made
    assert put(door, OTHER, 4, "update_copy")["code"] == "stale"
    assert shown(door, made) == {"Ann": 0, "Bo": 31}


def test_a_copy_that_an_earlier_version_made_is_still_the_one_that_is_followed(door):
    made = door.ask("new_sheet", names=["1", "2"], key=KEY)
    assert put(door, GOOD, 5, "update_copy") == made
    assert shown(door, made) == {"Ann": 0, "Bo": 31}


def test_what_was_written_on_the_server_is_never_overwritten(door):
    made = put(door, OTHER, 3)
    door.ask("edit_sheet", **made, id="a", edit={"type": "score", "round": "12-12", "seat": 0, "score": 9})
    assert put(door, GOOD, 50)["code"] == "stale"
    assert shown(door, made) == {"Cy": 9, "Di": 0}


@pytest.mark.parametrize("followed_at", [None, 3, 9])
def test_a_sheet_that_has_moved_is_safe_from_other_devices_copies(door, followed_at):
    if followed_at:
        put(door, OTHER, followed_at)
    made = put(door, OTHER, 3, move="phone")
    assert put(door, OTHER, 3, move="phone") == made
    door.ask("delete_copy", **made)
    assert shown(door, made) == {"Cy": 0, "Di": 0}
    assert put(door, GOOD, 20, move="phone") == made  # Scores were typed during the upload.
    door.restart()
    for how in {"request": "update_copy"}, {}, {"move": "tablet"}:
        assert put(door, OTHER, 50, **how)["code"] == "stale"
    assert door.ask("delete_copy", **made) is None
    assert shown(door, made) == {"Ann": 0, "Bo": 31}


def test_a_copy_that_is_only_followed_is_deleted_with_its_token(door):
    made = put(door, GOOD, 3)
    assert door.ask("delete_copy", sheet=made["sheet"])["code"] == "forbidden"
    door.ask("delete_copy", **made)
    assert door.ask("sheet", **made)["code"] == "not_found"


def test_only_the_rationed_request_makes_a_copy(door):
    assert put(door, GOOD, 5, "update_copy")["code"] == "not_found"


def test_a_club_goes_the_same_way_and_lives_on_after_a_restart(door):
    made = door.ask("new_club", name="Hall", names=["Ann", "Bo"])
    assert door.ask("document_file", kind="club", id=made["club"])["code"] == "forbidden"
    file = door.ask("document_file", made["token"], kind="club", id=made["club"])
    with closing(JsonDoor()) as server:
        copy = server.ask("copy_document", kind="club", key=made["token"], number=298, file=file)
        for id in "abcd":
            server.ask("club_settings", **copy, id=id, name=f"Hall {id}")
        with closing(JsonDoor(server.stores)) as restarted:
            state = restarted.ask("club", **copy)
    assert (state["name"], state["loss"]) == ("Hall d", None)
    assert [person["name"] for person in state["people"]] == ["Ann", "Bo"]


@pytest.mark.parametrize("key", GOOD)
@pytest.mark.parametrize("junk", [[[1]], {"a": 1}, "x" * 300_000], ids=["list", "object", "long"])
def test_a_copy_that_is_not_a_sheet_is_refused_and_changes_nothing(door, key, junk):
    made = put(door, OTHER, 3)
    assert put(door, GOOD | {key: junk}, 5)["code"] == "malformed"
    assert shown(door, made) == {"Cy": 0, "Di": 0}


def test_a_copy_cannot_take_a_number_that_postgresql_could_not_store(door):
    assert put(door, GOOD, 2**31)["code"] == "malformed"
