"""Finished games are kept, looked at, removed and moved, and unfinished ones abandoned."""

import json
import re

import pytest
from playwright.sync_api import expect

from mexican_train import read_record
from tests.browser.lobby_steps import button, fits_the_screen
from tests.browser.player import Player, against_bots, played_until, plays
from tests.browser.test_lesson import client_beside
from tests.server.client import PLAIN, Client, call, join, new_table, play_round

COMPILING_MS = 200_000  # A fresh checkout waits for the kernel.
SMALL = {"players": 3, "highest": 6, "hand_size": 5, "opening": "single", "rounds": 1}


def holding(page, *clients):
    """As a phone that has these seats, and has been shut since it took them."""
    kept = {"version": 1, "value": [{"id": each.table, "token": each.token} for each in clients]}
    page.add_init_script(f"localStorage['mexican-train:tables'] ??= {json.dumps(json.dumps(kept))}")
    return page


def rows(page, region="Finished games"):
    return page.get_by_role("region", name=region).get_by_role("listitem")


def pair(site):
    table, token = new_table(site, rules=PLAIN)
    ann, bo = Client(site, table, token), Client(site, table, join(site, table, "Bo"))
    ann.do("deal")
    return ann, bo


def finished(site):
    ann = Client(site, *against_bots(site, **SMALL))
    play_round(ann)
    return ann


def test_games_that_ended_while_the_phone_was_shut_outlast_their_table(site, phone, check_access):
    ann, bo = pair(site)
    play_round(ann, bo)
    totals = ann["game"]["totals"]
    ann.do("deal")
    play_round(ann, bo)
    holding(phone, bo).goto("./")
    phone.get_by_role("link", name="My games").tap()
    expect(rows(phone)).to_have_count(2)
    expect(rows(phone).last).to_contain_text(f"You {totals[1]}")
    expect(rows(phone).last).to_contain_text(f"Ann {totals[0]}")
    check_access(phone)

    ann.do("close")
    rows(phone).last.get_by_role("link").tap()
    expect(phone.get_by_role("table", name="Score sheet").locator("tfoot td")).to_have_text(
        list(map(str, totals))
    )
    expect(phone.get_by_role("region", name="Luck and skill")).to_contain_text(
        "Details", timeout=COMPILING_MS
    )
    assert fits_the_screen(phone)
    check_access(phone)
    with phone.expect_download() as download:
        button(phone, "Download").tap()
    assert read_record(download.value.path().read_bytes()).totals() == totals
    phone.get_by_role("link", name="Review", exact=True).tap()
    expect(phone.get_by_label("Seat")).to_have_value("1")
    phone.get_by_role("link", name="My games").tap()
    expect(phone.get_by_role("table", name="Standings")).to_be_visible()


@pytest.mark.parametrize("way_back", ["first page", "table"])
def test_someone_who_was_removed_while_the_phone_was_shut_keeps_their_game(
    site, phone, expected_errors, way_back
):
    expected_errors.append("403")
    ann, bo = pair(site)
    play_round(ann, bo)
    totals = ann["game"]["totals"]
    ann.do("remove", member=1)
    ann.do("deal")
    play_round(ann)
    if way_back == "table":
        holding(phone, bo).goto(f"table?id={bo.table}")
        expect(phone.get_by_label("Your name")).to_be_visible()
        assert bo.token not in phone.evaluate("localStorage['mexican-train:tables']")
        phone.goto("./")
    else:
        holding(phone, bo).goto("./")
    phone.get_by_role("link", name="My games").tap()
    expect(rows(phone)).to_contain_text([f"You {totals[1]}"])
    expect(rows(phone)).to_have_count(1)


def test_a_full_phone_is_let_in_and_copies_its_game_once_there_is_room(site, phone):
    ann, bo = pair(site)
    play_round(ann, bo)
    ann.do("remove", member=1)
    phone.add_init_script("""if (location.pathname.includes("table"))
      IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError"); }""")
    holding(phone, bo).goto(f"table?id={bo.table}")
    expect(phone.get_by_label("Your name")).to_be_visible()
    phone.goto("games")
    expect(rows(phone)).to_have_count(1)


def test_a_double_tap_removes_one_game_which_can_be_had_back_and_otherwise_stays_away(site, phone):
    holding(phone, finished(site), finished(site)).goto("games")
    other_tab = phone.context.new_page()
    other_tab.goto("games")
    expect(rows(phone)).to_have_count(2)
    rows(phone).first.get_by_role("button").dblclick(delay=80)
    expect(phone.get_by_role("status")).to_have_text("The game is removed.")
    expect(rows(other_tab)).to_have_count(1)
    button(phone, "Undo").tap()
    expect(rows(other_tab)).to_have_count(2)

    rows(other_tab).first.get_by_role("button").tap()
    expect(rows(phone)).to_have_count(1)
    with phone.expect_response("**/api/ask/table_summaries"):
        phone.reload()
    phone.get_by_role("radio", name="Progress").check()
    expect(phone.get_by_role("row", name="Against Steady bots")).to_contain_text(" of 1")
    expect(phone.get_by_role("region", name="Is the deal fair?")).to_contain_text("This is from 1 deal.")


def test_a_game_alone_is_abandoned_with_undo_and_its_table_goes_later(site, phone):
    ann = Client(site, *against_bots(site))
    phone.clock.install()
    holding(phone, ann).goto("games")
    abandon = phone.get_by_role("button", name="Abandon the game of Ann")
    abandon.tap()
    expect(abandon).to_have_count(0)
    button(phone, "Undo").tap()
    phone.clock.fast_forward(1000)
    abandon.tap()
    expect(phone.get_by_role("status")).to_have_text("The game is abandoned.")
    phone.clock.fast_forward("11:00")
    with phone.expect_response("**/api/ask/abandon"):
        phone.reload()
    assert call(site, f"/api/tables/{ann.table}").status_code == 404


def test_leaving_other_people_asks_first(site, phone):
    ann, bo = pair(site)
    holding(phone, bo).goto("./")
    phone.get_by_role("button", name="Abandon the game of Ann and Bo").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("A bot will take your seat for good")
    button(phone, "Leave").tap()
    expect(phone.get_by_role("region", name="Resume a game")).to_have_count(0)
    assert ann.caught_up()["table"]["left_seats"] == [1]


def test_the_finish_shows_luck_and_skill_and_a_hint_marks_its_round(site, phone, check_access):
    ann = played_until(site, plays, **SMALL)
    with_hint = Player.beside(ann, phone)
    with_hint.button("Hint").tap()
    phone.wait_for_function("() => localStorage['mexican-train:hints-taken']")
    play_round(ann)
    phone.get_by_text("Details").tap(timeout=COMPILING_MS)
    expect(phone.get_by_role("table", name="Luck and skill").locator("tbody tr")).to_have_count(3)
    check_access(phone)
    phone.goto("games#progress")
    expect(phone.get_by_role("img", name="Points a round")).to_be_visible()
    check_access(phone)
    phone.get_by_label("Count rounds with hints or take-backs").uncheck()
    expect(phone.get_by_role("img", name="Points a round")).to_have_count(0)


def restore(page, content):
    button(page, "Save or restore").tap()
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Restore from a file").tap()
    chooser.value.set_files({"name": "saved.json", "mimeType": "application/json", "buffer": content})


def test_the_games_move_in_the_file_of_everything_unless_one_is_damaged(site, phone, tablet):
    ann = finished(site)
    holding(phone, ann).goto("games")
    expect(rows(phone)).to_have_count(1)
    button(phone, "Save or restore").tap()
    with phone.expect_download() as download:
        button(phone, "Save everything to a file").tap()
    saved = download.value.path().read_bytes()
    ann.do("close")

    tablet.goto("games")
    restore(tablet, saved.replace(b'"totals":[', b'"totals":[null,'))
    expect(tablet.get_by_role("alert")).to_contain_text("damaged")
    tablet.reload()
    restore(tablet, saved)
    expect(tablet.get_by_role("dialog").get_by_role("status")).to_contain_text(
        "Restored: 1 finished game and 1 table."
    )
    tablet.reload()
    expect(rows(tablet)).to_have_text(rows(phone).all_text_contents())


def test_todays_deal_is_ticked_off_makes_a_run_with_a_past_one_and_stays_out_of_progress(
    site, phone, check_access
):
    def play():
        ann = client_beside(site, phone)
        ann.do("set_options", options={"pace": "instant"})
        play_round(ann)
        expect(phone.get_by_text("Share", exact=True)).to_be_visible(timeout=COMPILING_MS)
        return ann["game"]["totals"][0]

    phone.clock.set_fixed_time("2027-01-03T12:00")
    phone.goto("./")
    button(phone, "Today’s deal").tap()
    expect(phone.get_by_text("Ines scored")).to_be_visible(timeout=COMPILING_MS)
    table = phone.url
    phone.goto("./")
    button(phone, "Today’s deal").tap()
    expect(phone).to_have_url(table)
    score = play()
    expect(phone.get_by_role("heading", level=3)).to_contain_text(re.compile(f"^You .* {score}"))
    expect(phone.get_by_label("A line to share")).to_have_value(re.compile(f": I scored {score}[.]"))
    check_access(phone)

    button(phone, "Done").tap()
    expect(phone.locator(".is-done")).to_contain_text(f"You scored {score}.")
    expect(button(phone, "Learn to play")).to_be_hidden()
    phone.get_by_role("link", name="Today’s deal").tap()
    expect(button(phone, "Jan 4, 2027")).to_be_disabled()
    check_access(phone)
    button(phone, "Jan 1, 2027").tap()
    play()
    expect(phone.get_by_text("A run of 2 days.")).to_be_visible()
    phone.goto("games#progress")
    expect(phone.get_by_text("Finish a game, and your progress will show here.")).to_be_visible()
