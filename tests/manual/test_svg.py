import re
from importlib.resources import files
from random import Random
from xml.etree import ElementTree

from mexican_train import Game, Rules, best_train
from mexican_train.manual.lanes import lanes
from mexican_train.manual.svg import NUMBER_COLOURS, WIDEST
from mexican_train.rules.tiles import tile_set
from tests.kit import played_game, position, with_hidden_tiles_shuffled

SVG = "{http://www.w3.org/2000/svg}"


def drawn(thing):
    return ElementTree.fromstring(thing._repr_svg_())


def words(thing):
    return [text.text for text in drawn(thing).iter(f"{SVG}text")]


def tile_count(thing):
    return len(list(drawn(thing).iter(f"{SVG}path")))


def test_a_train_shows_its_tiles_in_order_and_then_its_end():
    round = position("6-5 5-2 0-0", "6-4 1-1", moves="6-5@0 5-2@0")
    assert words(round.trains[0]) == words(best_train(["2-5", "6-5"], 6)) == ["6", "5", "5", "2", "2"]
    assert words(best_train([])) == ["no train"]


def test_a_round_shows_every_tile_but_the_boneyard_and_the_engine():
    round = played_game(Rules.classic(5, rounds=1, chicken_foot="shared"), seed=1).round
    assert tile_count(round) == 90 - len(round.boneyard)


def test_a_view_shows_no_hidden_tile():
    round = played_game(Rules.classic(4, rounds=1), seed=1).round.rewound(30)
    other = with_hidden_tiles_shuffled(round, 1, Random(1))
    assert round.view(1)._repr_svg_() == other.view(1)._repr_svg_()
    assert tile_count(round.view(1)) == tile_count(round.view(None)) + len(round.hands[1])


def test_each_further_toe_of_a_foot_has_a_lane():
    moves = "6-5@0 5-5@0 5-1@0 5-2@0 5-3@0"
    train = position("6-5 5-5 5-1 5-2 5-3 0-0", "6-4 1-1", moves=moves, chicken_foot="together").trains[0]
    assert [(" ".join(map(str, lane.tiles)), str(lane.forks_from)) for lane in lanes(train)] == [
        ("6-5 5-5 5-1", "None"),
        ("5-2", "5-5"),
        ("5-3", "5-5"),
    ]


def test_a_long_train_wraps():
    train = best_train(tile_set(18))
    assert tile_count(train) == 190
    assert int(drawn(train).get("width")) <= WIDEST


def test_names_stay_text():
    assert {"<b>&", "a b"} <= set(words(Game.new(Rules.classic(2), ["<b>&", "a\x00b"]).round))


def test_numbers_have_the_colours_that_they_have_in_the_browser():
    styles = (files("mexican_train") / "web/css/tile.css").read_text(encoding="utf-8")
    assert tuple(re.findall(r"\.n\d+ \{\s*--number: (#\w+)", styles)) == NUMBER_COLOURS
