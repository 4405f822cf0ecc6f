"""From a cold start, with the host stopped."""

import json
import re

import openpyxl
from playwright.sync_api import expect

from mexican_train import read_record
from tests.browser import score_steps
from tests.browser.app.steps import ask, button, open_game, short_game
from tests.browser.player import Player


def test_play_now_deals_and_the_game_is_listed_and_opens_again(in_flight, check_access):
    page = in_flight
    page.reload()
    expect(page.get_by_text("Ready without a connection")).to_be_visible()
    check_access(page)
    button(page, "Play now").tap()
    hand = page.get_by_role("group", name="Your tiles").get_by_role("button")
    expect(hand).to_have_count(12)
    address = page.url

    page.evaluate("localStorage.clear()")  # The game keeps its own token too.
    page.goto("./")
    page.get_by_role("region", name="Resume a game").get_by_role("link").tap()
    expect(page).to_have_url(address)
    expect(hand).to_have_count(12)


def test_a_round_against_the_expert_gives_a_record_and_a_review(in_flight):
    page = in_flight
    table, token = short_game(page, bot="expert")
    Player(page, table, token).tap_through_round()
    record = json.dumps(ask(page, "record", token, table=table))
    assert read_record(record).is_over
    assert "marks" in ask(page, "marks", file=record, round=1, seat=0)

    page.get_by_role("link", name="Review").tap()
    expect(page.get_by_role("list", name="Hands").get_by_role("listitem")).to_have_count(2)


def test_a_sheet_adds_up_and_goes_out_and_in_as_a_workbook(in_flight):
    page = in_flight
    score_steps.start(page, ["Ann", "Bø"])
    score_steps.type_round(page, [0, 31])
    score_steps.type_round(page, [12, 0])
    page.reload()
    score_steps.expect_totals(page, [12, 31])

    score_steps.press(page, "Menu")
    with page.expect_download() as download:
        score_steps.press(page, "Download for Excel")
    with download.value.path().open("rb") as file:
        rows = list(openpyxl.load_workbook(file).active.values)
    assert ("Double 12", 0, 31) in [row[:3] for row in rows]

    page.goto("score")
    score_steps.upload(page, "scores.xlsx", download.value.path().read_bytes())
    expect(page.get_by_role("row", name="2 Bø 31")).to_be_visible()
    score_steps.upload(page, "old.csv", "Runde;Jürgen;Søren\n1;5;0\n2;0;19\n".encode("cp1252"))
    expect(page.get_by_role("row", name="1 Jürgen 5")).to_be_visible()


def test_the_rules_and_the_best_train_open(in_flight):
    in_flight.goto("rules")
    expect(in_flight.get_by_role("heading", name="Doubles").first).to_be_attached()
    assert len(ask(in_flight, "typed_hand", text="12-5 5-3")["tiles"]) == 2


def test_playing_with_friends_says_why_it_needs_a_server(in_flight):
    button(in_flight, "Play with friends").tap()
    expect(in_flight.get_by_role("dialog")).to_contain_text("needs a server")


def test_a_tap_made_while_python_starts_is_kept(installed, host):
    table, token = short_game(installed, bot=None)
    installed.context.add_init_script(
        """const post = Worker.prototype.postMessage, held = [];
        Worker.prototype.postMessage = function (message) { held.push(() => post.call(this, message)); };
        window.release = () => { Worker.prototype.postMessage = post; held.forEach((send) => send()); };"""
    )
    page = open_game(installed, table, token)
    page.locator(".cover button").tap()
    page.locator(".slot.is-playable, .actions .primary").first.tap()
    expect(page.locator(".dock[data-busy=true]")).to_be_visible()
    page.evaluate("release()")
    button(page, "Log").tap()
    expect(page.get_by_role("listitem").filter(has_text=re.compile("played|drew")).first).to_be_visible()
