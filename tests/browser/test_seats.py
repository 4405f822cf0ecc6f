"""One person gets one seat, and each seat is one person's, whatever the devices and the line do."""

import json

from playwright.sync_api import expect

from tests.browser.lobby_steps import button, hand, join, open_panel, open_table, seat_names
from tests.browser.player import Player, against_bots
from tests.server.client import PLAIN, Client, new_table
from tests.server.client import join as join_by_protocol


def lose_one_answer(page, path):
    """The server does what is asked, but the page hears nothing. Gives a list that will hold the answer."""
    lost = []
    page.route(path, lambda route: (lost.append(route.fetch().json()), route.abort()), times=1)
    return lost


def test_lost_answers_and_a_second_tab_make_one_table_and_one_seat(phone, tablet, expected_errors):
    expected_errors.append("ERR_FAILED")
    phone.goto("./")
    lost = lose_one_answer(phone, "**/api/ask/new_table")
    button(phone, "Play with friends").tap()
    phone.get_by_label("Your name").fill("Ann")
    button(phone, "Open a table").tap()
    expect(phone.get_by_role("alert")).to_contain_text("cannot be reached")
    button(phone, "Open a table").tap()
    expect(seat_names(phone)).to_have_text(["Ann"])
    assert phone.url.endswith(lost[0]["table"])

    other_tab = tablet.context.new_page()
    other_tab.goto(phone.url)
    other_tab.get_by_label("Your name").fill("Bo")
    lose_one_answer(tablet, "**/api/ask/join")
    join(tablet, phone.url, "Bo")
    expect(tablet.get_by_role("alert")).to_contain_text("cannot be reached")
    for tab in (tablet, other_tab):
        button(tab, "Join").tap()
        expect(seat_names(tab)).to_have_text(["Ann", "Bo"])


def test_a_kept_name_that_the_server_refuses_does_not_block_play_now(phone, expected_errors):
    expected_errors.append("400")
    kept = json.dumps({"version": 1, "value": {"name": "\u200b"}})
    phone.add_init_script(f"localStorage['mexican-train:preferences'] ??= {json.dumps(kept)}")
    phone.goto("./")
    phone.get_by_role("button", name="Play now").tap()
    expect(hand(phone).first).to_be_visible()


def test_in_the_lobby_the_host_gives_a_seat_to_its_owners_second_device(site, phone):
    phone.goto("./")
    table = open_table(phone).partition("id=")[2]
    for name in ("Bo", "Cy", "Bo"):
        join_by_protocol(site, table, name)
    button(phone, "Change Bo").tap()
    button(phone, "Give this seat to Bo 2").tap()
    button(phone, "Give the seat").tap()
    expect(seat_names(phone)).to_have_text(["Ann", "Bo", "Cy"])


def test_people_who_share_a_tablet_move_and_leave_one_at_a_time(site, tablet, phone):
    seats = [{"name": name} for name in ("Gran", "Kid", "Cy")]
    Player(tablet, *new_table(site, seats=seats, rules=PLAIN, options={"pace": "slow"}, start=True))
    open_panel(tablet, "People")
    tablet.get_by_text("Change device, or leave").tap()
    button(tablet, "Leave the table as Cy").tap()
    button(tablet, "Leave").tap()
    notes = tablet.locator(".seat-name small")
    expect(notes).to_have_text(["You, host", "On this device", "Has left, and a bot has the seat"])
    button(tablet, "Move Kid to another device").tap()
    phone.goto(tablet.get_by_label("Link to your seat").input_value())
    expect(hand(phone).first).to_be_visible()
    expect(notes).to_have_text(["You, host", "Here", "Has left, and a bot has the seat"])


def test_a_phrase_tapped_twice_is_said_once_and_half_typed_chat_outlasts_the_deal(site, phone):
    phone.goto("./")
    table = open_table(phone).partition("id=")[2]
    button(phone, "Hello!").dblclick()
    button(phone, "One moment").tap()
    expect(phone.get_by_role("log").locator("p")).to_have_text(["Ann Hello!", "Ann One moment"])
    phone.get_by_label("Your message").fill("Good lu")
    join_by_protocol(site, table, "Bo")
    button(phone, "Start the game").tap()
    phone.get_by_role("banner").get_by_role("button", name="Chat").tap()
    expect(phone.get_by_label("Your message")).to_have_value("Good lu")


def test_the_chat_box_is_in_view_on_a_short_screen_with_fourteen_seats(site, open_page):
    ann = Client(site, *against_bots(site, players=14, preset="quick"))
    join_by_protocol(site, ann.table, "Bo")
    for number in range(6):
        ann.do("chat", text=f"Line {number}")
    page = open_page(viewport={"width": 375, "height": 553})
    Player.beside(ann, page)
    page.get_by_role("banner").get_by_role("button", name="Chat").tap()
    expect(page.get_by_text("Line 5")).to_be_in_viewport(ratio=0.5)
    expect(page.get_by_label("Your message")).to_be_in_viewport(ratio=0.99)
