import pytest

from mexican_train.scorepad import Sheet
from mexican_train.scorepad.stored import sheet_to_data
from tests.scorepad.kit import played

GOOD = sheet_to_data(played(Sheet.new(["Ann", "Bo"]), [0, 31]))


@pytest.fixture
def made(door):
    return door.ask("new_sheet", names=["1", "2"])


def shown(door, made):
    return {player["name"]: player["total"] for player in door.ask("sheet", **made)["players"]}


def test_a_copy_follows_its_original_and_ignores_a_late_request(door, made):
    assert door.ask("copy_sheet", **made, number=5, data=GOOD) is None
    assert door.ask("copy_sheet", **made, number=4, data=sheet_to_data(Sheet.new(["Cy", "Di"]))) is None
    assert shown(door, made) == {"Ann": 0, "Bo": 31}


def test_only_its_keeper_can_write_a_copy(door, made):
    assert door.ask("copy_sheet", sheet=made["sheet"], number=5, data=GOOD)["code"] == "forbidden"


@pytest.mark.parametrize("key", GOOD)
@pytest.mark.parametrize("junk", [[[1]], {"a": 1}, "x" * 300_000], ids=["list", "object", "long"])
def test_a_copy_that_is_not_a_sheet_is_refused_and_changes_nothing(door, made, key, junk):
    assert door.ask("copy_sheet", **made, number=5, data=GOOD | {key: junk})["code"] == "malformed"
    assert shown(door, made) == {"1": 0, "2": 0}
