import re

import pytest
from playwright.sync_api import expect

from tests.browser.score_steps import (
    EDITS,
    cell,
    expect_totals,
    link_in,
    press,
    start,
    turn,
    type_round,
)
from tests.scorepad.importing.kit import totals

SIX = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def test_a_whole_game_for_six_with_a_correction_and_a_lost_connection(
    phone, open_page, expected_errors, check_access
):
    expected_errors.append("ERR_INTERNET_DISCONNECTED")
    rounds = [[0 if seat == round % 6 else 5 + 3 * seat + round for seat in range(6)] for round in range(13)]

    def after(count):
        return [sum(column) for column in zip(*rounds[:count], strict=True)]

    start(phone, SIX)
    press(phone, "Menu", "Let others follow")
    follower = open_page("phone", color_scheme="dark")
    follower.goto(link_in(phone, "Link to follow"))
    press(phone, "Close")
    for scores in rounds[:5]:
        type_round(phone, scores)
    expect_totals(follower, after(5))
    expect(turn(follower)).to_contain_text("Round 6 of 13Flo starts")
    expect(follower.locator(".pad-grid button, .pad-main, .pad-undo")).to_have_count(0)

    rounds[1][2] = 40
    cell(phone, "Cy", "11-11").tap()
    press(phone, "4", "0", "Done")
    expect_totals(follower, after(5))

    phone.context.set_offline(True)
    for scores in rounds[5:7]:
        type_round(phone, scores)
    expect(phone.get_by_role("alert")).to_contain_text("12 changes kept")
    expect(phone.locator(".is-pending")).to_have_count(12)
    expect_totals(phone, after(7))
    expect(phone.locator(".is-leader")).to_have_count(0)
    expect_totals(follower, after(5))
    check_access(phone)
    phone.context.set_offline(False)
    expect_totals(follower, after(7))
    expect(phone.locator(".is-pending, [role=alert]")).to_have_count(0)

    for scores in rounds[7:]:
        type_round(phone, scores)
    for page in (phone, follower):
        expect(page.get_by_role("region", name="The result")).to_contain_text(f"Ann winsWith {after(13)[0]}")
        expect_totals(page, after(13))
    follower.get_by_role("radio", name="Standings").check()
    expect(follower.get_by_role("img", name="Points behind the leader")).to_be_visible()
    check_access(follower)
    phone.goto("score")
    expect(phone.get_by_role("table", name="Wins").get_by_role("row").nth(1)).to_have_text("Ann11")
    check_access(phone)


def test_unsent_scores_outlast_a_reload_and_one_whose_answer_was_lost_counts_once(phone, expected_errors):
    expected_errors.append("ERR_FAILED")
    start(phone, ["Ann", "Bo", "Cy"])
    phone.route(EDITS, lambda route: (route.fetch(), route.abort()))
    type_round(phone, [7, 0, 31])
    press(phone, "Undo Cy's score for 12-12")
    expect(phone.get_by_role("alert")).to_contain_text("No connection")
    phone.unroute_all(behavior="wait")
    phone.route(EDITS, lambda route: route.abort())
    phone.reload()
    expect(cell(phone, "Bo", "12-12")).to_contain_text("0, not sent yet")
    expect(cell(phone, "Cy", "12-12")).to_contain_text("no score")
    phone.unroute_all(behavior="wait")
    phone.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.locator(".is-pending")).to_have_count(0)
    press(phone, "Undo Bo's score for 12-12", "Undo Ann's score for 12-12")
    expect(turn(phone)).to_contain_text("Ann starts")
    expect(phone.get_by_role("button", name="Undo")).to_be_disabled()


def test_tapped_tiles_another_round_a_latecomer_and_a_leaver(phone, check_access, expected_errors):
    expected_errors.append("409")
    start(
        phone,
        ["Ann", "Bo"],
        **{"What does the 0-0 cost": "50 points", "a bonus for going out": "5 points off"},
    )
    press(phone, "Change")
    phone.get_by_label("Engine").select_option("4-4")
    phone.get_by_label("Who starts").select_option(label="Bo")
    press(phone, "Play this next")
    expect(turn(phone)).to_contain_text("Bo starts")
    press(phone, "Enter scores")
    phone.get_by_label("Tap the tiles").check()
    press(phone, "12", "5", "0", "0")
    expect(phone.get_by_role("textbox", name="Ann's score")).to_have_value("67")
    check_access(phone)
    press(phone, "Next", "Went out (−5)")
    expect(cell(phone, "Ann", "4-4")).to_contain_text("67")

    press(phone, "Menu", "Players: join, leave, rename", "Someone joins")
    phone.keyboard.type("bo\n")
    expect(phone.get_by_role("alert")).to_contain_text("bo is on the sheet twice")
    phone.get_by_label("Name").fill("<b>Cy</b>")
    press(phone, "Add to the sheet")
    expect_totals(phone, [67, -5, 67])
    press(phone, "Menu", "Players: join, leave, rename", "Bo", "Bo is leaving", "Enter scores")
    phone.get_by_label("Type a total").check()
    press(phone, "9", "Next", "3", "Done", "Menu", "End the game here")
    expect(phone.get_by_role("region", name="The result")).to_contain_text("<b>Cy</b> winsWith 70")


def test_a_sheet_under_way_is_offered_on_the_first_page(phone, check_access):
    start(phone, ["Ann", "Bo"])
    type_round(phone, [0, 12])
    expect_totals(phone, [0, 12])
    phone.goto("./")
    resume = phone.get_by_role("region", name="Resume a game").get_by_role("link")
    expect(resume).to_contain_text("Ann and BoScore sheet, 1 of 13 played")
    check_access(phone)
    resume.tap()
    expect_totals(phone, [0, 12])


def test_export_and_writing_from_another_device(desktop, tablet):
    start(desktop, ["Ann", "Bo"])
    type_round(desktop, [7, 0])
    press(desktop, "Menu", "Write from another device")
    tablet.goto(link_in(desktop, "Link to write"))
    type_round(tablet, [0, 12])
    expect(tablet).not_to_have_url(re.compile("token"))
    expect_totals(desktop, [7, 12])
    press(desktop, "Close", "Menu")
    with desktop.expect_download() as download:
        press(desktop, "Download for Excel")
    assert totals(download.value.path().read_bytes()) == {"Ann": 7, "Bo": 12}
    press(desktop, "Delete this sheet", "Delete it")
    expect(
        tablet.get_by_role("heading", name="This score sheet has been deleted.", exact=True)
    ).to_be_visible()
    desktop.wait_for_url("score")


@pytest.mark.parametrize("kind", ["this", "a blank"])
def test_fourteen_players_fit_a_phone_and_one_sheet_of_paper(phone, kind):
    names = [f"Grandchild {letter}" for letter in "ABCDEFGHIJKLMN"]
    start(phone, names)
    type_round(phone, [123] * 14)
    expect_totals(phone, [123] * 14)
    expect(phone.get_by_role("group", name="Totals").locator("strong").last).to_be_in_viewport(ratio=1)
    expect(phone.locator("html")).to_have_js_property("scrollWidth", 390)
    phone.wait_for_function("() => document.querySelector('.pad-cell')?.offsetWidth >= 44")
    phone.evaluate("() => { window.print = () => {} }")
    press(phone, "Menu", f"Print {kind} sheet")
    expect(phone.locator("#paper thead th")).to_have_text(["Engine", *names])
    expect(phone.locator("#paper td").first).to_have_text("123" if kind == "this" else "")
    assert b"/Count 1\n" in phone.pdf(prefer_css_page_size=True)


def test_seven_players_totals_and_names_can_all_be_read_on_a_phone(phone):
    names = ["Grandma Rose", "Grandma Jo", *SIX[:5]]
    start(phone, names)
    expect(phone.locator(".pad-grid")).to_have_count(1)
    expect(phone.locator(".pad-grid thead bdi")).to_have_text(names)
    expect(phone.locator(".pad-grid tfoot td").last).to_be_in_viewport(ratio=0.9)


def test_house_rules_start_a_sheet_and_its_blank_has_the_same_rounds(phone):
    phone.goto(
        "score?name=Sundays&preset=club&players=3&rule=rounds-2&rule=double_blank-50&rule=marker-on_draw"
    )
    expect(phone.get_by_text("set. The 0-0 counts 50.")).to_be_visible()
    phone.evaluate("() => { window.print = () => {} }")
    press(phone, "Print a blank sheet")
    expect(phone.locator("#paper tbody th")).to_have_text(["12-12", "11-11", "Total"])
    for seat, name in enumerate(SIX[:3], 1):
        phone.get_by_label(f"Player {seat}", exact=True).fill(name)
    press(phone, "Start the sheet")
    expect(turn(phone)).to_contain_text("Round 1 of 2Whoever lays it starts")
    expect(phone.get_by_role("heading", name="Sundays")).to_be_visible()
