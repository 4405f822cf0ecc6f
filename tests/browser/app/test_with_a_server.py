"""`serve --site`: one address for games on the device and tables with friends."""

import pytest
from playwright.sync_api import expect

from tests.browser import score_steps
from tests.browser.app.steps import button, report, restore
from tests.browser.club_steps import draw, seated, start_club
from tests.browser.waiting import visit
from tests.serving import ROOMY, Server

SAVED = """async () => (await (await import("./static/js/kept/backup.js")).backUp()).text()"""
HOLD_UPLOADS = """() => {
  const send = fetch;
  delete window.release;
  window.fetch = async (address, ...rest) => {
    if (`${address}`.includes("copy_document") && !window.release)
      await new Promise((release) => (window.release = release));
    return send(address, ...rest);
  };
}"""


@pytest.fixture
def server(built, tmp_path):
    with Server(tmp_path / "data", flags=(*ROOMY, "--site", str(built))) as server:
        yield server


@pytest.fixture
def page(server, open_page, expected_errors):
    expected_errors.extend(["net::ERR_", "fetching the script", "409"])
    page = open_page(base_url=f"{server.url}/")
    page.goto("./")
    expect(page.get_by_text("Ready without a connection")).to_be_visible(timeout=60_000)
    return page


def one_list_shows_both_and_the_game_with_bots_outlives_the_server(page, server):
    button(page, "Play now").tap()
    expect(page.get_by_role("group", name="Your tiles")).to_be_visible()
    visit(page, "./")
    button(page, "Play with friends").tap()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Open a table").tap()
    expect(page.get_by_role("heading", name="Invite friends")).to_be_visible()
    visit(page, "./")
    games = page.get_by_role("region", name="Resume a game").get_by_role("link")
    expect(games).to_have_count(1)
    expect(button(page, "Continue")).to_be_visible()

    server.kill()
    page.reload()
    expect(games).to_have_count(0)
    button(page, "Continue").tap()
    expect(page.get_by_role("group", name="Your tiles")).to_be_visible()


def a_sheet_on_the_device_is_followed_live_and_catches_up_after_a_gap(page, server, follower):
    score_steps.start(page, ["Ann", "Bo"])
    score_steps.type_round(page, [0, 31])
    score_steps.press(page, "Menu", "Let others follow")
    follower.goto(score_steps.link_in(page, "Link to follow"))
    score_steps.expect_totals(follower, [0, 31])
    score_steps.press(page, "Close")

    server.kill()
    score_steps.type_round(page, [12, 0])
    score_steps.expect_totals(page, [12, 31])
    server.start()
    score_steps.expect_totals(follower, [12, 31])


def a_slow_move_takes_every_score_and_outlives_an_old_version(page, follower):
    address, file = page.url, page.evaluate(SAVED).encode()
    page.evaluate(HOLD_UPLOADS)
    score_steps.press(page, "Menu", "Write from another device", "Move it to the server")
    page.wait_for_function("() => !!window.release")
    score_steps.press(page, "Close")
    score_steps.type_round(page, [1, 0])
    score_steps.expect_totals(page, [13, 31])
    page.wait_for_function("""() => !localStorage["mexican-train:unsent-scores"].includes("edit")""")
    page.evaluate("release()")
    expect(page).to_have_url(follower.url)
    score_steps.type_round(page, [5, 0])
    score_steps.expect_totals(follower, [18, 31])

    visit(page, "./")
    restore(page, file)
    expect(report(page)).to_contain_text("Restored")
    visit(page, address)
    score_steps.expect_totals(page, [12, 31])
    score_steps.press(page, "Menu", "Delete this sheet", "Delete it")
    page.wait_for_function("""() => !localStorage["mexican-train:copies"].includes("token")""")
    follower.reload()
    score_steps.expect_totals(follower, [18, 31])


def a_club_moves_to_the_server(page, follower):
    start_club(page)
    page.evaluate(HOLD_UPLOADS)
    address = page.url
    score_steps.press(page, "Menu", "Let others follow", "Move it to the server")
    page.wait_for_function("() => !!window.release")
    score_steps.press(page, "Close")
    draw(page)
    first = seated(page, 1, 4)
    page.evaluate("release()")
    expect(page).not_to_have_url(address)
    score_steps.press(page, "Menu", "Let others follow")
    follower.goto(score_steps.link_in(page, "Link to follow"))
    assert seated(follower, 1, 4) == first


def test_the_device_and_the_server_share_the_work(page, server, open_page):
    """One test, since storing the app takes longer than any of its parts."""
    one_list_shows_both_and_the_game_with_bots_outlives_the_server(page, server)
    server.start()
    follower = open_page(service_workers="block")
    a_sheet_on_the_device_is_followed_live_and_catches_up_after_a_gap(page, server, follower)
    a_slow_move_takes_every_score_and_outlives_an_old_version(page, follower)
    a_club_moves_to_the_server(page, follower)
