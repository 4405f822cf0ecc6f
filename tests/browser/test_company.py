"""The game screen among other people: lost lines, shared devices, watchers, the TV, and asking each other."""

import json
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, key, played_until, plays
from tests.server.client import INSTANT, Client, join, new_table, on_turn, play_round
from tests.serving import Server

RULES = {"switches": {"opening": "single", "highest": 6, "hand_size": 7}}


def ann_and_bo(site, name="Bo", **options):
    table, token = new_table(site, rules=RULES, options=INSTANT | options)
    ann, bo = Client(site, table, token), Client(site, table, join(site, table, name))
    ann.do("deal")
    return ann, bo.caught_up()


def after_a_play(site, and_then=plays):
    """Who has just played a tile, and the other, who now has one to play: nothing moves by itself."""
    while True:
        ann, bo = ann_and_bo(site)
        while mover := on_turn(ann, bo):
            other = bo if mover is ann else ann
            mover.play()
            if mover["you"]["can_take_back"] and and_then(other.caught_up()):
                return mover, other


def test_a_move_whose_answer_is_lost_is_made_once_and_the_page_catches_up(site, phone):
    def must_draw_early(client):
        return client["you"]["moves"] == ["draw"] and min(client["round"]["hand_sizes"]) > 6

    seat = played_until(site, must_draw_early, opening="single")
    seen = len(seat.log)
    lines, moves = [], []

    def lose_first_answer(route):
        lines.append(route)
        if len(lines) == 2:
            return
        server = route.connect_to_server()

        def relay(text):
            if json.loads(text)["type"] == "move":
                moves.append(json.loads(text))
            server.send(text)

        route.on_message(relay)
        server.on_message(lambda text: None if moves and len(lines) == 1 else route.send(text))

    phone.route_web_socket(re.compile("socket"), lose_first_answer)
    ann = Player.beside(seat, phone, pace="slow")
    ann.button("Draw a tile").tap()
    while len(seat.caught_up().log) == seen:
        phone.wait_for_timeout(20)
    drawn = seat["you"]["drawn"]

    lines[0].close(code=1001)
    expect(phone.get_by_role("alert")).to_contain_text("The connection is down")
    while len(lines) < 2:
        phone.wait_for_timeout(20)
    lines[1].close(code=1001)
    expect(ann.tile(drawn)).to_be_visible()
    expect(phone.get_by_role("alert")).to_be_hidden()
    expect(phone.locator(".dock")).to_have_attribute("data-busy", "false")
    assert moves[0] == moves[1]


def test_a_passing_refusal_costs_neither_the_token_nor_the_game(site, phone):
    seat = played_until(site, plays)
    lines = []

    def refuse_first(route):
        lines.append(route)
        if len(lines) > 1:
            route.connect_to_server()
            return

        def refuse(_):
            route.send(json.dumps({"type": "closed", "code": "limit", "reason": "Too busy."}))
            route.close(code=1013)

        route.on_message(refuse)

    phone.route_web_socket(re.compile("socket"), refuse_first)
    expect(Player.beside(seat, phone).hand).to_be_visible()
    assert len(lines) == 2
    assert seat.token in phone.evaluate("localStorage['mexican-train:tables']")


def test_a_shared_device_covers_each_hand_until_its_owner_asks(site, tablet, check_access):
    rules = {"switches": {"opening": "single", "highest": 6, "hand_size": 2}}
    seats = [{"name": "Ann"}, {"name": "Bo"}, *[{"bot": "planner"}] * 4]
    table, token = new_table(site, seats=seats, rules=rules, start=True)
    both, device = Client(site, table, token), Player(tablet, table, token)
    check_access(tablet)
    uncovered = []

    def only_the_owner_sees(step):
        if step == "uncover":
            name = both.caught_up()["table"]["seats"][both["round"]["turn"]]["name"]
            expect(device.status).to_have_text(f"{name}'s turn. Pass the device to {name}.")
            expect(device.hand).to_have_count(0)
            uncovered.append(name)
        elif step == "tile":
            assert set(device.tiles()) == {key(tile) for tile in both.caught_up()["you"]["hand"]}

    device.tap_through_round(only_the_owner_sees)
    assert uncovered
    assert all(one != next_one for one, next_one in pairwise(uncovered))


def test_a_take_back_is_asked_for_refused_and_agreed(site, open_page):
    mover, other = after_a_play(site)
    held = len(mover["you"]["hand"])
    asker, answerer = Player.beside(mover, open_page()), Player.beside(other, open_page())

    asker.button("Take back").tap()
    expect(asker.button("Never mind")).to_be_visible()
    answerer.button("No").tap()
    asker.button("Take back").tap()
    assert len(mover.caught_up()["you"]["hand"]) == held
    answerer.button("Agree").tap()
    expect(asker.status).to_contain_text("Your turn")
    assert len(asker.tiles()) > held


def test_a_lent_seat_is_taken_back_and_chat_is_counted_until_read(site, phone):
    seat, friend = after_a_play(site)
    player = Player.beside(seat, phone)
    seat.do("lend", seat=seat["you"]["seat"], bot="planner")
    player.button("I'm back").tap()
    expect(player.button("I'm back")).to_be_hidden()
    assert not any(each["bot"] for each in seat.caught_up()["table"]["seats"])

    friend.do("chat", text="<b>Hello</b>")
    player.button("Chat, 1 unread").tap()
    expect(phone.get_by_role("dialog", name="Chat")).to_contain_text("<b>Hello</b>")
    phone.reload()
    expect(player.button("Chat")).to_be_visible()


def test_the_next_round_waits_for_everyone_who_is_present(site, phone):
    ann, bo = ann_and_bo(site, name="<i>بو</i>")
    play_round(ann, bo)
    player = Player.beside(ann, phone)
    player.button("Next round").tap()
    expect(player.status).to_contain_text("Waiting for <i>بو</i>.")
    bo.do("ready")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Round 2 of 7")


def test_the_timer_counts_down_and_then_only_reminds(site, phone):
    seat = played_until(site, plays, options={"timer_seconds": 600})
    phone.clock.install()
    ann = Player.beside(seat, phone)
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"^(10:00|9:\d\d)$"))
    phone.clock.fast_forward(601_000)
    expect(phone.get_by_role("timer")).to_have_text("Time is up")
    expect(ann.status).to_contain_text("Your turn")


def test_a_watcher_sees_no_hand_and_is_told_when_removed(site, phone, check_access):
    host = played_until(site, plays)
    watcher = Player(phone, host.table, join(site, host.table, "Cy"))
    expect(watcher.status).to_contain_text("Ann")
    expect(watcher.hand).to_have_count(0)
    expect(watcher.button("Take a bot's seat")).to_be_visible()
    check_access(phone)

    host.do("remove", member=host.caught_up()["table"]["members"][-1]["id"])
    expect(phone.get_by_role("link", name="Go to the first page")).to_be_visible()
    phone.wait_for_function("() => !JSON.parse(localStorage['mexican-train:tables']).value.length")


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
    expect(desktop.locator(".lane")).to_have_count(5)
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
        desktop.wait_for_function("() => document.querySelector('img').naturalWidth > 0")
        desktop.close()


def test_a_link_to_no_table_says_so(phone):
    for address in ("table", "tv?id=nowhere"):
        phone.goto(address)
        expect(phone.get_by_role("link", name="Go to the first page")).to_be_visible()


WATCH_SIGNALS = """
  window.signals = [];
  window.speakers = [];
  window.AudioContext = class extends AudioContext { constructor() { super(); speakers.push(this); } };
  navigator.vibrate = () => signals.push("buzz");
  for (const [kind, method, name] of [[OscillatorNode, "start", "sound"], [Element, "animate", "slide"]]) {
    const real = kind.prototype[method];
    kind.prototype[method] = function (...given) { signals.push(name); return real.apply(this, given); };
  }"""


def can_end_the_turn(client):
    tiles = plays(client)
    return tiles and len(client["you"]["hand"]) > 2 and all(len(set(tile.split("-"))) == 2 for tile in tiles)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_your_turn_is_signalled_every_way_and_tiles_slide_if_they_may(site, open_page, motion):
    waiter, mover = after_a_play(site, and_then=can_end_the_turn)
    page = open_page(reduced_motion=motion)
    page.add_init_script(WATCH_SIGNALS)
    player = Player.beside(waiter, page, pace="slow")
    player.status.tap()
    expect(page).to_have_title("Mexican Train")
    page.wait_for_function("() => speakers[0].state === 'running'")

    tile = mover["you"]["moves"][0].split("@")[0]
    mover.play()
    expect(page).to_have_title(re.compile("^Your turn"))
    expect(page.get_by_role("log", name="Moves")).to_contain_text(f"played the {tile}")
    assert set(page.evaluate("signals")) == {"sound", "buzz"} | (set() if motion == "reduce" else {"slide"})
