"""A saved file adds to what a device has, and takes nothing away."""

import json
from copy import copy
from functools import partial
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.app.steps import FROZEN, ask, report, restore, save, short_game
from tests.service.club_steps import NIGHT, Organiser, write_round

KEEP = """async ([kind, id, token]) =>
  (await import("./static/js/kept/tokens.js"))[`${kind}Tokens`].keep(id, token)"""
TOKENS = """(kind) => JSON.parse(localStorage[`mexican-train:${kind}s`]).value"""
SHEETS = """async () => (await import("./static/js/device/documents.js")).list("sheet")"""
KEEP_RULES = """async (double_blank) => (await import("./static/js/house-rules/sets.js"))
  .keepSet({ name: "Nana's way", choice: { preset: "classic", switches: { double_blank } } })"""
# Makes one request, if there is one, and gives the state that follows.
AT_TABLE = """([id, token, request]) => new Promise(async (resolve) => {
  const { openDocument } = await import("./static/js/net/client.js");
  let before;
  const table = openDocument("table", id, token, ({ state }) => {
    if (!state?.you) return;
    if (request && before === undefined) (before = state.number), table.request(request.type, request.fields);
    else if (state.number !== before) resolve((table.leave(), state));
  });
})"""


def totals(page, sheet):
    return [player["total"] for player in ask(page, "sheet", sheet=sheet)["players"]]


def score(page, sheet, round, points):
    edit = {"type": "score", "round": round, "seat": 1, "score": points}
    state = ask(page, "edit_sheet", sheet["token"], sheet=sheet["sheet"], id=f"{round}-{points}", edit=edit)
    assert "code" not in state, state


def test_a_file_moves_everything_to_a_new_phone_and_both_keep_what_each_did_since(open_app):
    old, new = open_app(), open_app()
    sheet = ask(old, "new_sheet", names=["Ann", "Bo"])
    club = ask(old, "new_club", name="Elm Street", names=["Ann", "Bo"])
    table, token = short_game(old, bot=None)
    for made in (
        ["sheet", sheet["sheet"], sheet["token"]],
        ["club", club["club"], club["token"]],
        ["table", table, token],
    ):
        old.evaluate(KEEP, made)

    def go_on(page, name, points):
        score(page, sheet, "10-10", points)
        assert "code" not in ask(
            page, "club_add_people", club["token"], club=club["club"], id=name, names=[name]
        )
        page.evaluate(AT_TABLE, [table, token, {"type": "chat", "fields": {"text": name}}])
        page.evaluate(KEEP_RULES, points)

    score(old, sheet, "12-12", 31)
    old.evaluate("localStorage['mexican-train:join-key'] = JSON.stringify('only on this phone')")
    first = save(old)
    assert b"only on this phone" not in first
    restore(new, first)
    expect(report(new)).to_have_text("Restored: 1 table, 1 score sheet and 1 club.")
    restore(new, first[:-40])
    expect(new.get_by_role("alert")).to_contain_text("damaged or cut short")
    expect(report(new)).to_be_hidden()

    score(new, sheet, "11-11", 7)
    restore(new, first)
    expect(report(new)).to_contain_text("already has all")
    restore(old, save(new))
    expect(report(old)).to_have_text("Restored: 1 score sheet.")
    assert totals(old, sheet["sheet"]) == totals(new, sheet["sheet"]) == [0, 38]

    go_on(old, "Cy", 25)
    go_on(new, "Di", 50)
    restore(old, second := save(new))
    for name in ("Elm Street", "Ann, Bo", "Nana's way", "A game"):
        expect(report(old)).to_contain_text(f"{name} (from the file)")
    restore(old, second)
    expect(report(old)).to_contain_text("already has all")

    assert [totals(old, each["id"]) for each in old.evaluate(TOKENS, "sheet")] == [[0, 63], [0, 88]]
    clubs = old.evaluate(TOKENS, "club")
    states = [
        ask(old, "club_add_people", each["token"], club=each["id"], id="Ed", names=["Ed"]) for each in clubs
    ]
    assert [[person["name"] for person in state["people"]][2:] for state in states] == [
        ["Cy", "Ed"],
        ["Di", "Ed"],
    ]
    tables = [
        old.evaluate(AT_TABLE, [each["id"], each["token"], None]) for each in old.evaluate(TOKENS, "table")
    ]
    assert [[line["text"] for line in state["chat"]] for state in tables] == [["Cy"], ["Di"]]
    assert all(state["you"]["moves"] for state in tables)


def test_what_is_restored_is_what_the_next_score_is_added_to(open_app):
    old, new = open_app(), open_app()
    # The worker may hear of a restore late, so here it never hears.
    old.evaluate("() => void (BroadcastChannel.prototype.postMessage = () => {})")
    sheet = ask(old, "new_sheet", names=["Ann", "Bo"])
    old.evaluate(KEEP, ["sheet", sheet["sheet"], sheet["token"]])
    assert totals(old, sheet["sheet"]) == [0, 0]
    restore(new, save(old))
    expect(report(new)).to_have_text("Restored: 1 score sheet.")
    score(new, sheet, "12-12", 31)
    restore(old, save(new))
    expect(report(old)).to_have_text("Restored: 1 score sheet.")
    assert totals(old, sheet["sheet"]) == [0, 31]

    score(old, sheet, "11-11", 1)
    score(new, sheet, "11-11", 7)
    restore(old, save(new))
    expect(report(old)).to_contain_text("Ann, Bo (from the file)")
    # Naming the double was one change and this is one, so the file and the double reach the same number.
    score(new, sheet, "10-10", 50)
    restore(old, b"{}")
    expect(report(old)).to_be_hidden()
    restore(old, save(new))
    expect(report(old)).to_contain_text("Ann, Bo (from the file)")
    double = old.evaluate(TOKENS, "sheet")[1]
    score(old, {"sheet": double["id"], "token": double["token"]}, "9-9", 4)
    assert totals(old, double["id"]) == [0, 92]
    assert ask(old, "sheet", sheet=double["id"])["title"] == "Ann, Bo (from the file)"


def door_of(page):
    return SimpleNamespace(ask=partial(ask, page))


def test_a_club_is_doubled_with_its_sheets_so_that_each_score_stays_with_its_player(open_app):
    old, new = open_app(), open_app()
    here = Organiser(door_of(old), ["Ann", "Bo", "Cy", "Di", "Ed"])
    here.draw(table_size=3)
    earlier, other = here.tables()
    write_round(here.door, here.ask("club_sheet", game=earlier), [0, 1, 2])
    sheet = here.ask("club_sheet", game=other)
    restore(new, save(old))
    expect(report(new)).to_have_text("Restored: 2 score sheets and 1 club.")
    there, double = copy(here), copy(here)
    there.door, double.made = door_of(new), {key: f"{value}-2" for key, value in here.made.items()}

    def bring_back(words):
        restore(old, b"{}")
        expect(report(old)).to_be_hidden()
        restore(old, save(new))
        expect(report(old)).to_contain_text(words)

    # The sheets differ, and only the file's club has changed.
    score(old, sheet, "12-12", 9)
    write_round(there.door, sheet, [0, 30])
    bring_back("Tuesdays (from the file)")
    assert totals(old, here.ask("club_sheet", game=other)["sheet"]) == [0, 9]
    assert totals(old, double.ask("club_sheet", game=other)["sheet"]) == [0, 30]
    assert (sum(here.season().values()), sum(double.season().values())) == (3, 5)
    assert len(old.evaluate(SHEETS)) == 3  # The first table's is the same on both, and is not doubled.

    # Both clubs give one id to a guest, and one to the sheet of the guest's table.
    for club, guest in (here, "Zed"), (there, "Yolanda"):
        club.change("add_people", names=[guest], are_guests=True, night="2026-12-30")
        club.change("tick", night="2026-12-30", people=[club.id("Ann")])
        club.draw(night="2026-12-30")
        [game] = club.tables()
        sheet = club.ask("club_sheet", game=game)
    score(new, sheet, "12-12", 77)
    bring_back("Tuesdays (from the file)")
    bring_back("already has all")
    shown = [ask(old, "sheet", sheet=club.ask("club_sheet", game=game)["sheet"]) for club in (here, double)]
    assert {each["name"]: each["total"] for each in shown[0]["players"]} == {"Ann": 0, "Zed": 0}
    assert shown[1]["players"] == ask(new, "sheet", sheet=sheet["sheet"])["players"]
    write_round(double.door, double.ask("club_sheet", game=game), [0])
    assert double.season()["Yolanda"] == 1 and not here.season().get("Zed")


@pytest.mark.parametrize("deleted", ["sheet", "club"])
def test_a_file_with_only_a_club_or_only_its_sheet_leaves_this_devices_table_alone(open_app, deleted):
    old, new = open_app(), open_app()
    here = Organiser(door_of(old), ["Ann", "Bo"])
    restore(new, save(old))
    expect(report(new)).to_contain_text("Restored")
    there = copy(here)
    there.door = door_of(new)
    for club, guest in (here, "Zed"), (there, "Yolanda"):
        club.change("add_people", names=[guest], night=NIGHT)
        club.draw()
        [game] = club.tables()
        sheet = club.ask("club_sheet", game=game)
    if deleted == "club":
        write_round(there.door, sheet, [0, 5, 9])
    there.door.ask(f"delete_{deleted}", **(sheet if deleted == "sheet" else there.made))
    before = ask(old, "sheet", sheet=sheet["sheet"])
    restore(old, save(new))
    expect(report(old)).to_contain_text("(from the file)")
    if deleted == "sheet":
        there.door, there.made = here.door, {key: f"{value}-2" for key, value in here.made.items()}
        write_round(there.door, there.ask("club_sheet", game=game), [0, 5, 9])
        assert there.season()["Yolanda"] == 1
    assert here.ask("club_sheet", game=game)["sheet"] == sheet["sheet"]
    assert ask(old, "sheet", sheet=sheet["sheet"]) == before
    assert not any(here.season().values())


def test_what_the_first_version_of_the_app_stored_opens_whole(app):
    saved = json.loads((FROZEN / "app-backup.json").read_bytes())
    restore(app, json.dumps(saved).encode())
    expect(report(app)).to_contain_text("Restored")
    table, sheet = (
        next(each for each in saved["documents"] if each["kind"] == kind) for kind in ("table", "sheet")
    )
    [round] = ask(app, "record", table["token"], table=table["id"])["rounds"]
    assert round["moves"] == [move for entry in table["entries"] for move in entry["data"].get("moves", [])]
    assert totals(app, sheet["id"]) == [12, 31]
