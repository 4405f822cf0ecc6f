"""What is stored of a club, and what it takes to lose it."""

import json

import pytest

from mexican_train.service import RefusedError
from mexican_train.words import msg
from tests.service.club_steps import NIGHT, Organiser, edit


def entries(door, club):
    return door.stores["club"].documents[club.made["club"]].entries


def test_a_club_is_the_same_after_a_restart_and_its_changes_can_still_be_undone(door):
    club = Organiser(door)
    club.draw(games=2)
    for total in range(1, 305):
        before = club.count({"Ann": 0, "Bo": total}, id=f"game-{total}", night=f"{1700 + total}-01-01")
        if total > 295:  # Around the changes that store the whole.
            door.restart()
            assert club.state == before
    assert len(entries(door, club)) < 30
    assert club.count({"Ann": 0, "Bo": 1}, id="game-1") == before
    for total in range(304, 290, -1):
        club.change("undo", of=f"game-{total}")
        door.restart()
    assert club.season()["Ann"] == 290


def test_a_change_stores_only_what_it_changed(door):
    club = Organiser(door)
    for total in range(50):
        club.count({"Ann": 0, "Bo": total})
    assert len(json.dumps(entries(door, club)[-1].data)) < 500


@pytest.mark.parametrize("is_garbled", [False, True])
def test_a_club_that_lost_a_change_keeps_the_later_ones_and_says_so(door, is_garbled):
    club = Organiser(door)
    club.count({"Ann": 0, "Bo": 1})
    club.change("add_people", names=["Zed"])
    assert club.count({"Ann": 0, "Zed": 1})["loss"] is None
    if is_garbled:
        entries(door, club)[-2].data["change"] = 7
    else:
        del entries(door, club)[-2]
    door.restart()
    assert club.season() == {"Ann": 2, "Bo": 1, "?": 1}
    assert "is lost" in club.state["loss"]
    club.change("correct_person", person=club.id("?"), name="Zed")
    door.restart()
    assert (club.season(), club.state["loss"]) == ({"Ann": 2, "Bo": 1, "Zed": 1}, None)


def test_a_club_outlasts_damage_to_the_entry_that_it_is_read_from(door):
    club = Organiser(door)
    club.count({"Ann": 0, "Bo": 1})
    entries(door, club)[0].data.clear()
    door.restart()
    assert club.season() == {"Ann": 1, "Bo": 1}


def test_the_game_after_the_five_thousandth_is_refused(door):
    data = json.loads(Organiser(door).ask("club_file"))
    game = {"night": "2026-01-01", "people": [1, 2], "draw": 0, "scores": [[0, 1], [5, 2]]}
    data |= {"games": dict.fromkeys(range(10, 5009), game), "next_id": 5009}
    club = Organiser(door)
    club.made = door.ask("import_club", file=json.dumps(data).encode())
    assert club.count({"Cy": 0, "Di": 1})["season"]["games"] == 5000
    assert club.count({"Cy": 0, "Di": 2})["reason"] == "A club has at most 5000 games. Start a new season."
    assert club.change("tick", night=NIGHT, people=[1], are_present=False)["type"] == "state"


def merged(old, changes):
    """As docs/protocol.md says."""
    if isinstance(changes, list):
        return changes[0]
    if isinstance(old, dict):
        return old | {key: merged(old[key], change) for key, change in changes.items()}
    known = {item["id"]: item for item in old}
    moved = dict(changes.get("moved", ()))
    ids = [id for id in changes.get("ids", known) if id not in moved]
    for id, at in moved.items():
        ids.insert(at, id)
    for at, item in enumerate(old):
        if item.get("place") and item["id"] in ids:
            known[item["id"]] = item | {"place": item["place"] + ids.index(item["id"]) - at}
    return [merged(known.get(id), changes[str(id)]) if str(id) in changes else known[id] for id in ids]


def test_a_page_can_be_sent_only_what_has_changed(door):
    club = Organiser(door, [f"P{number}" for number in range(60)])
    socket = door.connect("club", club.made["club"])
    state = json.loads(socket.recv(30))
    socket.send(json.dumps({"type": "changes_only"}))
    assert json.loads(socket.recv(30))["type"] == "ok"
    for change in (
        lambda **since: club.draw(**since),
        *(lambda n=n, **since: club.count({"P1": n, f"P{n}": 3}, **since) for n in range(2, 6)),
        lambda **since: club.change("merge_people", person=club.id("P2"), into=club.id("P3"), **since),
        lambda **since: club.change("correct_person", person=club.id("P1"), name="Ann", **since),
    ):
        answer = change(since=state["number"])
        assert json.loads(socket.recv(30)) == answer
        state = merged(state, answer["changes"])
        assert state == club.state
    assert len(json.dumps(answer)) < len(json.dumps(state)) / 10
    door.restart()  # The season is then added up afresh.
    assert state == club.state


def test_a_result_sends_only_the_lines_of_those_who_played(door):
    club = Organiser(door, [f"P{number}" for number in range(40)])
    for first in range(0, 40, 4):
        for turn in range(first // 4 % 3 + 1):
            club.count(
                {f"P{first + seat}": (seat + turn * first) % 5 + first + 50 * turn for seat in range(4)}
            )
    before = club.state
    changes = club.count({"P3": 0, "P0": 9}, since=before["number"])["changes"]
    assert merged(before, changes) == club.state
    places = [{line["id"]: line["place"] for line in s["season"]["standings"]} for s in (before, club.state)]
    assert sum(places[0][id] != places[1][id] for id in places[0]) > 15
    assert len(changes["season"]["standings"]) < 15 and "ids" not in changes["season"]["standings"]


def test_a_move_that_failed_halfway_reaches_the_sheets_when_it_is_tried_again(door, monkeypatch):
    async def full(*_):
        raise RefusedError("not_saved", msg("The disk is full."))

    club = Organiser(door)
    club.draw()
    (one, (mover, *_)), (other, _) = club.tables().items()
    sheets = [club.ask("club_sheet", game=game) for game in (other, one)]
    move = {"id": "move", "night": NIGHT, "draw": 1, "person": club.id(mover), "game": other}
    with monkeypatch.context() as patch:
        patch.setattr(door.stores["sheet"], "append", full)
        assert club.change("seat", **move)["code"] == "not_saved"
    club.change("seat", **move)
    states = [edit(door, sheet, type="score", round="12-12", seat=1, score=5) for sheet in sheets]
    assert states[0]["players"][-1]["name"] == mover
    club.change("seat", **move)  # The answer to the second try was lost.
    assert [door.ask("sheet", **sheet) for sheet in sheets] == states
    assert [mover in names for names in club.tables().values()] == [False, True]
