"""What the board shows, and that all of it fits."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, against_bots, key, played_until, plays
from tests.server.client import Client, play_round

TOO_SMALL = """() => [...document.querySelectorAll("button, a")].filter((each) => {
  const { width, height } = each.getBoundingClientRect();
  return width && Math.min(width, height) < 43.9;
}).map((each) => each.outerHTML.slice(0, 120))"""


def tiles_laid(client):
    return sum(len(train["tiles"]) for train in client["round"]["trains"])


def with_24_tiles(route):
    """No deal gives 14 players 24 tiles each, and drawing that many is rare, so the hand is added to."""
    server = route.connect_to_server()

    def relay(text):
        message = json.loads(text)
        if "you" in message:
            held = {key(tile) for tile in message["you"]["hand"]}
            message["you"]["hand"] = sorted([*held, *(SPARE - held)][:24])
        route.send(json.dumps(message))

    server.on_message(relay)


SPARE = {f"{high}-{low}" for high in (17, 18) for low in range(17)}


@pytest.mark.parametrize("preset", ["classic", "chicken-foot"])
def test_14_players_ends_and_24_tiles_all_show_on_a_phone(site, phone, check_access, preset):
    seat = played_until(
        site, lambda client: plays(client) and tiles_laid(client) > 90, players=14, preset=preset
    )
    phone.route_web_socket(re.compile("socket"), with_24_tiles)
    ann = Player.beside(seat, phone)

    trains = seat["round"]["trains"]
    ends = {
        train["id"]: list(dict.fromkeys(end["number"] for end in train["ends"][::-1])) for train in trains
    }
    assert ann.ends_shown() == ends
    assert len(ann.tiles()) == 24
    assert ann.out_of_view(".lane .token, .slot .tile, .actions button") == []
    assert phone.evaluate(TOO_SMALL) == []
    assert phone.locator(".lane .locomotive:visible").count() == sum(train["has_marker"] for train in trains)
    check_access(phone)

    longest = max(trains, key=lambda train: len(train["tiles"]))
    ann.lane(longest["id"]).locator(".plate").tap()
    expect(phone.get_by_role("dialog").get_by_role("img")).to_have_count(len(longest["tiles"]))
    assert ann.out_of_view(".slot .tile") == []


def test_a_wide_screen_shows_every_tile_with_doubles_crosswise_and_a_lane_for_each_toe(
    site, open_page, check_access
):
    def has_foot(client):
        return plays(client) and any(len(train["ends"]) == 3 for train in client["round"]["trains"])

    seat = played_until(site, has_foot, players=2, preset="chicken-foot", opening="single", hand_size=10)
    page = open_page("desktop", color_scheme="dark")
    ann = Player.beside(seat, page, faces="pips")
    assert page.locator(".lane .tile:visible").count() == tiles_laid(seat)
    assert ann.out_of_view(".lane .token") == []

    foot = next(train for train in seat["round"]["trains"] if len(train["ends"]) == 3)
    boxes = [ann.lane(foot["id"]).locator(f'[data-laid="{tile}"]').bounding_box() for tile in foot["tiles"]]
    assert len({round(boxes[end["at"]]["y"]) for end in foot["ends"]}) == 3
    for tile, box in zip(foot["tiles"], boxes, strict=True):
        assert (box["height"] > box["width"]) == (len(set(tile.split("-"))) == 1)
    check_access(page)


def test_every_number_has_its_own_colour_and_as_many_pips(site, phone):
    Player(phone, *against_bots(site), faces="pips")
    faces = phone.evaluate(
        """async () => {
          const [{ h, render }, { Tile }] = await Promise.all([
            import("./static/vendor/preact.js"), import("./static/js/ui/tile.js")]);
          const shelf = document.body.appendChild(document.createElement("div"));
          render(Array.from({ length: 19 }, (_, number) => h(Tile, { tile: `${number}-0` })), shelf);
          return [...shelf.querySelectorAll(".half:first-child")].map((half) => [
            getComputedStyle(half).color,
            new Set(half.querySelector("path").getAttribute("d").match(/M[^M]+/g)).size,
          ]);
        }"""
    )
    assert len({colour for colour, _ in faces}) == 19
    assert [pips for _, pips in faces] == list(range(19))


def test_what_was_played_since_your_turn_is_lit_and_the_log_goes_back_to_the_deal(site, tablet, check_access):
    def is_settled(client):
        return plays(client) and client["round"]["turn_number"] > 12 and client.log[-1]["seat"] != 0

    seat = played_until(site, is_settled, opening="single")
    last_own = max(at for at, event in enumerate(seat.log) if event["seat"] == 0)
    since = {event["tile"] for event in seat.log[last_own + 1 :] if event["kind"] == "played"}
    ann = Player.beside(seat, tablet)
    lit = tablet.locator(".is-fresh").evaluate_all("(all) => all.map((each) => each.dataset.laid)")
    assert set(lit) == since

    ann.button("Log").tap()
    lines = tablet.get_by_role("dialog").get_by_role("listitem")
    expect(lines.last).to_have_text(seat.first["log"]["set_up"])
    check_access(tablet)


def test_one_tile_left_is_announced(site, phone):
    def is_threatened(client):
        if client["round"]["hand_sizes"][1] > 1:
            return False
        last_own = max((at for at, event in enumerate(client.log) if event["seat"] == 0), default=-1)
        return plays(client) and any(event["kind"] == "one_tile_left" for event in client.log[last_own + 1 :])

    Player.beside(played_until(site, is_threatened, players=2, opening="single"), phone)
    expect(phone.locator(".news.is-urgent")).to_contain_text("has one tile left!")


def test_the_sheet_for_14_players_is_whole_on_a_phone(site, phone, check_access):
    seat = Client(site, *against_bots(site, players=14, rounds=1, hand_size=2))
    play_round(seat)
    ann = Player.beside(seat, phone)
    is_narrow_enough = "(body) => body.scrollWidth <= body.clientWidth"
    expect(phone.get_by_role("table", name="Standings")).to_be_visible()
    assert phone.locator(".panel-body").evaluate(is_narrow_enough)

    ann.button("Scores").tap()
    expect(phone.locator(".score-sheet tfoot td")).to_have_text(
        [str(total) for total in seat["game"]["totals"]]
    )
    assert phone.locator(".panel-body").evaluate(is_narrow_enough)
    check_access(phone)


def test_preferences_take_effect_at_once_and_are_kept(site, phone, check_access):
    seat = played_until(site, plays)
    ann = Player.beside(seat, phone)
    ann.button("Menu").tap()
    for choice in ("Pips", "Dark", "Slow"):
        phone.get_by_role("radio", name=choice).check()
    expect(ann.hand.locator("svg")).to_have_count(2 * len(seat["you"]["hand"]))
    seat.until(lambda: seat["table"]["options"]["pace"] == "slow")
    check_access(phone)
    phone.reload()
    expect(ann.hand.locator("svg").first).to_be_visible()
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_hand_of_more_than_25_tiles_scrolls(site, phone):
    ann = Player(phone, *against_bots(site, players=2, highest=15, hand_size=40, opening="single"))
    assert ann.hand.evaluate("(hand) => hand.scrollHeight > hand.clientHeight")
    last = ann.tiles()[-1]
    ann.tile(last).scroll_into_view_if_needed()
    assert ann.out_of_view(f'[data-tile="{last}"] .tile, .lane .token') == []
