"""Making a move: taps, drags, the opening chain, and being told why not."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import TERMS, Player, key, laid, played_until, plays

PLAIN = {"opening": "single", "options": {"hints": False}}


def with_places(count):
    """Finds a tile, not a double, that can go on that many trains and in one way on each."""

    def find(client):
        for tile, moves in plays(client).items():
            trains = {move.split("@")[1] for move in moves}
            if len(moves) == len(trains) == count and len(set(tile.split("-"))) == 2:
                return moves
        return None

    return lambda client: len(client["you"]["hand"]) > 2 and find(client)


def has_played(client, move):
    tile, train = move.split("@")
    client.until(
        lambda: any(each["id"] == train and tile in each["tiles"] for each in client["round"]["trains"])
    )


def test_a_tile_with_one_place_takes_one_tap_and_can_be_undone_for_a_moment(site, phone):
    seat = played_until(site, with_places(1), **PLAIN)
    [move] = with_places(1)(seat)
    tile, train = move.split("@")
    phone.clock.install()
    ann = Player.beside(seat, phone)
    expect(phone).to_have_title(re.compile("^Your turn"))
    expect(ann.button("Hint")).to_be_hidden()
    ann.stop_the_clock()

    ann.tile(tile).press("Enter")
    expect(ann.lane(train).locator(f'[data-laid="{tile}"]')).to_be_visible()
    phone.clock.run_for(400)
    ann.button("Undo").press("Enter")
    expect(ann.lane(train).locator(f'[data-laid="{tile}"]')).to_be_hidden()
    phone.clock.run_for(3000)
    assert tile not in laid(seat)

    phone.clock.resume()
    ann.tile(tile).tap()
    has_played(seat, move)


def test_a_double_and_its_answer_are_both_played_however_quickly_they_are_tapped(site, phone):
    def double_and_answer(client):
        for tile, moves in plays(client).items():
            number, other = tile.split("-")
            if number == other and len(moves) == 1 and len(client["you"]["hand"]) > 2:
                after = client.do("preview", moves=moves)["you"]["moves"]
                tiles = [key(move.split("@")[0]) for move in after if move.startswith(f"{number}-")]
                if tiles and [key(move.split("@")[0]) for move in after].count(tiles[0]) == 1:
                    return tile, tiles[0]
        return None

    seat = played_until(site, double_and_answer, **PLAIN)
    double, answer = double_and_answer(seat)
    phone.clock.install()
    ann = Player.beside(seat, phone)
    ann.stop_the_clock()
    ann.tile(double).tap()
    expect(ann.button("Undo")).to_be_visible()
    ann.tile(answer).tap()
    phone.clock.resume()
    ann.sees(lambda: {double, answer} - set(map(key, laid(seat))), set())


def test_sorting_the_hand_in_the_moment_to_undo_cancels_nothing(site, desktop):
    seat = played_until(site, with_places(1), **PLAIN)
    [move] = with_places(1)(seat)
    tile = move.split("@")[0]
    desktop.clock.install()
    ann = Player.beside(seat, desktop)
    first, second, *_ = (each for each in ann.tiles() if each != key(tile))
    ann.stop_the_clock()
    ann.tile(tile).click()
    ann.drag(ann.tile(first), ann.tile(second), across=0.8)
    ann.sees(lambda: [key(each) for each in ann.tiles() if key(each) in (first, second)], [second, first])
    desktop.clock.resume()
    has_played(seat, move)


def test_a_term_is_explained_once_beside_the_hand(site, phone, check_access):
    seat = played_until(site, lambda client: client["you"]["moves"] == ["draw"], **PLAIN)
    ann = Player.beside(seat, phone, knows=[term for term in TERMS if term != "boneyard"])
    expect(ann.note).to_contain_text("Boneyard: the face-down tiles.")
    ann.sees(lambda: ann.out_of_view(".slot, .actions button, .lane .token"), [])
    check_access(phone)
    ann.button("OK").tap()
    expect(ann.note).to_be_hidden()
    phone.reload()
    expect(ann.button("Draw a tile")).to_be_visible()
    expect(ann.note).to_be_hidden()


def test_a_tile_with_several_places_makes_them_glow(site, phone, check_access):
    seat = played_until(site, with_places(2), **PLAIN)
    moves = with_places(2)(seat)
    ann = Player.beside(seat, phone)
    ann.tile(moves[0].split("@")[0]).tap()
    expect(ann.button(re.compile("^Play here"))).to_have_count(2)
    for move in moves:
        expect(ann.lane(move.split("@")[1]).locator(".ends .is-place")).to_have_text(move.split("-")[0])
    check_access(phone)
    ann.lane(moves[1].split("@")[1]).tap()
    has_played(seat, moves[1])


def test_a_tile_that_fits_two_ends_of_one_train_asks_which(site, phone):
    def both_ways(client):
        pairs = ([move for move in moves if move.endswith("@0")] for moves in plays(client).values())
        return next((pair for pair in pairs if len(pair) == 2), None)

    seat = played_until(site, both_ways, preset="chicken-foot", players=2, hand_size=20, opening="single")
    move = both_ways(seat)[1]
    ann = Player.beside(seat, phone)
    ann.tile(move.split("@")[0]).press("Enter")
    ann.lane("0").press("Enter")
    expect(ann.button(re.compile("^On the ")).first).to_be_focused()
    ann.button(f"On the {move.split('-')[0]}").tap()
    has_played(seat, move)


def test_a_tile_can_be_dragged_to_a_train(site, desktop):
    seat = played_until(site, with_places(2), **PLAIN)
    move = with_places(2)(seat)[1]
    Player.beside(seat, desktop).play_a_tile(move)
    has_played(seat, move)


def test_an_open_double_draws_the_eye_and_is_the_reason_against_all_else(site, phone):
    def is_bound(client):
        round, you = client["round"], client["you"]
        is_stuck = you["moves"] == ["draw"] and not round["is_opening"]
        return is_stuck and round["must_answer"] is not None and round["doubles"][0]["train"] != "0"

    seat = played_until(site, is_bound, **PLAIN)
    number = seat["round"]["must_answer"]
    ann = Player.beside(seat, phone)
    expect(phone.locator(".is-bound .is-binding .ends .is-double")).to_have_text(str(number))
    ann.lane("0").locator(".ends .token").first.tap()
    expect(ann.status).to_contain_text(f"{number}-{number}")
    expect(ann.status).to_contain_text("must be answered first")
    ann.hand.get_by_role("button").first.tap()
    expect(ann.hand.get_by_role("button", pressed=True)).to_have_count(1)
    expect(ann.status).to_contain_text("must be answered first")


def test_drawing_waits_for_a_tap_and_a_forced_pass_does_not(site, phone):
    def has_drawn_in_vain(client):
        return client["you"]["moves"] == ["pass"] and client["you"]["drawn"]

    seat = played_until(site, has_drawn_in_vain, **PLAIN)
    seen = len(seat.log)
    Player.beside(seat, phone)
    seat.until(lambda: len(seat.log) > seen)
    assert seat.log[seen]["kind"] == "passed"

    seat = played_until(site, lambda client: client["you"]["moves"] == ["draw"], **PLAIN)
    seen = len(seat.log)
    phone.evaluate("localStorage.removeItem('mexican-train:tables')")
    other = phone.context.new_page()
    other.clock.install()
    ann = Player.beside(seat, other)
    other.clock.run_for(4000)
    assert len(seat.caught_up().log) == seen
    ann.button("Draw a tile").tap()
    seat.until(lambda: len(seat.log) > seen)
    assert seat.log[seen]["kind"] == "drew"


def test_a_chain_is_lined_up_changed_and_laid_with_one_confirmation(site, phone, check_access):
    def best_chain(client):
        you = client["you"]
        moves = client.do("arrange")["moves"] if you["can_chain"] and not you["drawn"] else []
        return (
            moves
            if 4 <= len(moves) < len(you["hand"]) and not client["round"]["trains"][0]["tiles"]
            else None
        )

    seat = played_until(site, best_chain)
    chain = [move.split("@")[0] for move in best_chain(seat)]
    ann = Player.beside(seat, phone)
    own = ann.lane("0").locator("[data-laid]")

    for count, tile in enumerate(chain[:3], 1):
        ann.tile(tile).tap()
        expect(own).to_have_count(count)
    ann.button("Undo").tap()
    expect(own).to_have_count(2)
    ann.tile(chain[0]).tap()
    expect(own).to_have_count(0)

    ann.button("Arrange for me").tap()
    expect(own).to_have_count(len(chain))
    ann.sees(lambda: ann.tiles()[: len(chain)], chain)
    assert seat.caught_up()["round"]["trains"][0]["tiles"] == []
    check_access(phone)

    ann.button(f"Lay {len(chain)} tiles").tap()
    seat.until(lambda: seat["round"]["trains"][0]["tiles"])
    assert seat["round"]["trains"][0]["tiles"][: len(chain)] == chain


def test_the_order_facing_and_groups_of_a_hand_survive_a_reload(site, desktop):
    def cannot_play(client):
        return client["you"]["moves"] == ["draw"] and len(client["you"]["hand"]) >= 5

    ann = Player.beside(played_until(site, cannot_play, **PLAIN), desktop)
    first, second, third, *rest = map(key, ann.tiles())
    ann.drag(ann.tile(first), ann.tile(third), across=0.8)
    ann.tile(second).press("Shift+ArrowRight")
    expect(ann.tile(second)).to_be_focused()
    ann.sees(lambda: [key(tile) for tile in ann.tiles()], [third, second, first, *rest])

    facing = ann.tiles()[2]
    ann.tile(first).click()
    ann.button("Flip").click()
    ann.button("Group").click()
    flipped = "-".join(reversed(facing.split("-")))
    expect(ann.tile(first)).to_have_accessible_name(f"{flipped}, starts a group")

    arranged = ann.tiles()
    desktop.reload()
    expect(ann.tile(first)).to_have_accessible_name(f"{flipped}, starts a group")
    ann.sees(ann.tiles, arranged)


@pytest.mark.parametrize("tapped", ["train", "tile"])
def test_a_hint_picks_up_the_tile_and_gives_the_reason(site, phone, tapped):
    """The answer is supplied here, since the expert is slow to load and has tests of its own."""
    seat = played_until(site, with_places(2), opening="single")
    move = with_places(2)(seat)[1]

    def answer_hints(socket):
        server = socket.connect_to_server()

        def relay(text):
            if (message := json.loads(text))["type"] != "hint":
                return server.send(text)
            return socket.send(
                json.dumps({"type": "ok", "id": message["id"], "moves": [move], "reason": "Why."})
            )

        socket.on_message(relay)

    phone.route_web_socket(re.compile("socket"), answer_hints)
    ann = Player.beside(seat, phone)
    ann.button("Hint").tap()
    expect(ann.status).to_contain_text("Why.")
    expect(ann.tile(move.split("@")[0])).to_have_attribute("aria-pressed", "true")
    (ann.tile(move.split("@")[0]) if tapped == "tile" else ann.button(re.compile("^Play here"))).tap()
    expect(ann.status).not_to_contain_text("Why.")
    expect(ann.tile(move.split("@")[0])).to_have_count(0)  # The relay runs only while Playwright waits.
    has_played(seat, move)


def test_letters_arrange_undo_and_lay(site, desktop):
    def has_chain(client):
        return client["you"]["can_chain"] and len(client.do("arrange")["moves"]) >= 3

    seat = played_until(site, has_chain)
    count = len(seat.do("arrange")["moves"])
    ann = Player.beside(seat, desktop)
    desktop.keyboard.press("a")
    expect(ann.button(f"Lay {count} tiles")).to_be_visible()
    desktop.keyboard.press("u")
    expect(ann.button(f"Lay {count - 1} tiles")).to_be_visible()
    desktop.keyboard.press("l")
    seat.until(lambda: len(seat["round"]["trains"][0]["tiles"]) >= count - 1)
