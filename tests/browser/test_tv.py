"""The TV page."""

from playwright.sync_api import expect

from tests.browser.player import against_bots
from tests.server.client import Client, new_table, on_turn, play_round
from tests.serving import Server

NO_NAME_IS_CUT = """() => {
  const names = [...document.querySelectorAll(".owner")];
  return names.length === 15 && names.every((name) => name.scrollWidth <= name.clientWidth);
}"""


def test_the_tv_shows_the_code_then_the_whole_table_then_the_scores(site, desktop, check_access):
    seats = [{"name": "Ann"}, *[{"bot": "planner"}] * 3]
    ann = Client(
        site, *new_table(site, seats=seats, rules={"switches": {"opening": "single", "hand_size": 5}})
    )
    desktop.goto(f"tv?id={ann.table}")
    expect(desktop.get_by_text(ann["table"]["code"])).to_be_visible()
    expect(desktop.get_by_role("listitem")).to_have_count(4)
    check_access(desktop)

    ann.do("deal")
    on_turn(ann)
    expect(desktop.get_by_role("status")).to_contain_text("Ann")
    expect(desktop.locator("[data-train]")).to_have_count(5)
    laid = sum(len(train["tiles"]) for train in ann["round"]["trains"])
    expect(desktop.locator(".tile")).to_have_count(laid + 1)
    check_access(desktop)

    play_round(ann)
    expect(desktop.get_by_role("table", name="Leftover tiles")).to_be_visible()


def test_the_tv_of_a_server_that_phones_can_reach_shows_a_qr_code(tmp_path, desktop):
    with Server(tmp_path / "data", flags=("--public-url", "https://trains.example/club")) as server:
        table, _ = new_table(server)
        desktop.goto(f"{server.url}/tv?id={table}")
        expect(desktop.get_by_text("trains.example/club")).to_be_visible()
        desktop.wait_for_function("() => document.querySelector('img')?.naturalWidth > 0")
        desktop.close()


def test_14_long_names_are_whole_on_the_hub_and_in_lanes(site, desktop):
    seats = [{"name": f"Grandma Wilhelmina {letter}"} for letter in "ABCDEFGHIJKLMN"]
    table, _ = new_table(site, seats=seats, start=True)
    desktop.goto(f"tv?id={table}")
    for width, height, layout in ((1920, 1080, ".hub"), (1280, 720, ".lanes")):
        desktop.set_viewport_size({"width": width, "height": height})
        expect(desktop.locator(layout)).to_be_visible()
        desktop.wait_for_function(NO_NAME_IS_CUT)


def test_the_tv_says_when_it_cannot_stay_awake_and_comes_back_after_a_private_spell(site, desktop):
    ann = Client(site, *against_bots(site))
    desktop.add_init_script("delete Navigator.prototype.wakeLock")
    desktop.goto(f"tv?id={ann.table}")
    expect(desktop.get_by_text("cannot keep the screen awake")).to_be_visible()

    on_turn(ann)
    ann.do("set_options", options={"is_private": True})
    expect(desktop.get_by_role("link", name="Go to the first page")).to_be_visible()
    ann.do("set_options", options={"is_private": False})
    expect(desktop.locator("[data-train]")).to_have_count(5)
