"""Playing on the hub. Its geometry is tested in tests/web/board/."""

from playwright.sync_api import expect

from tests.browser.player import Player, after_a_play, against_bots, laid, played_until, plays

# Stops every tile at the start of its journey, so that a test can see where that is.
HOLD_TILES = """
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    return animation;
  };
"""


def has_a_choice(client):
    """A tile that fits on two trains, and on each in one way."""
    for tile, moves in plays(client).items():
        if len({move.split("@")[1] for move in moves}) == len(moves) > 1:
            return tile
    return None


def middle(locator):
    box = locator.bounding_box()
    return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)


def test_a_tablet_shows_every_end_on_the_hub_and_a_tap_on_one_plays_there(site, tablet, check_access):
    seat = played_until(site, lambda client: has_a_choice(client) and len(laid(client)) > 35, players=6)
    ann = Player.beside(seat, tablet)
    expect(tablet.locator(".hub")).to_be_visible()
    trains = seat["round"]["trains"]
    ann.sees(ann.ends_shown, {train["id"]: [end["number"] for end in train["ends"]] for train in trains})
    ann.sees(lambda: ann.out_of_view(".token, .plate"), [])
    expect(tablet.locator(".piece .locomotive")).to_have_count(sum(train["has_marker"] for train in trains))
    assert middle(ann.lane("0"))[1] > middle(tablet.locator(".house"))[1]

    tile = has_a_choice(seat)
    moves = plays(seat)[tile]
    ann.tile(tile).tap()
    expect(tablet.get_by_role("button", name="Play here")).to_have_count(len(moves))
    check_access(tablet)
    played, train = moves[-1].split("@")
    ann.lane(train).locator(".token").tap()
    seat.until(
        lambda: played in next(each for each in seat["round"]["trains"] if each["id"] == train)["tiles"]
    )


def test_a_tile_can_be_dropped_on_an_end(site, desktop):
    seat = played_until(site, has_a_choice, opening="single")
    ann = Player.beside(seat, desktop)
    played, train = plays(seat)[has_a_choice(seat)][-1].split("@")
    ann.drag(ann.tile(played), ann.lane(train).locator(".token"))
    seat.until(
        lambda: played in next(each for each in seat["round"]["trains"] if each["id"] == train)["tiles"]
    )


def test_a_tile_travels_from_its_player(site, open_page):
    watcher, mover = after_a_play(site)
    page = open_page("tablet", reduced_motion="no-preference")
    page.add_init_script(HOLD_TILES)
    player = Player.beside(watcher, page)
    move = next(iter(plays(mover).values()))[0]
    mover.do("move", moves=[move])

    tile = page.locator(f'[data-laid="{move.split("@")[0]}"]')
    plate = player.lane(mover["you"]["seat"])
    player.sees(lambda: max(abs(a - b) for a, b in zip(middle(tile), middle(plate), strict=True)) <= 2, True)


def test_lanes_can_be_chosen_and_a_phone_never_fetches_the_hub(site, tablet, phone):
    table = against_bots(site)
    ann = Player(tablet, *table)
    ann.button("Menu").tap()
    tablet.get_by_role("radio", name="Lanes").check()
    expect(tablet.locator(".lane")).to_have_count(5)

    fetched = []
    phone.on("request", lambda request: fetched.append(request.url))
    Player(phone, *table)
    assert [url for url in fetched if "/hub" in url] == []
