"""For each value of each switch of play, a position where it changes the legal moves or the round's end."""

import pytest

from mexican_train.rules.tiles import Tile, tile_set
from tests.kit import legal, position

# Both players have started their trains: Ann's shows a 5, Bo's a 4, and it is Ann's turn.
STARTED = "6-5@0 pass 6-4@1 pass"


def each(name, **expected):
    return pytest.mark.parametrize((name, "expected"), expected.items())


def yes_or_no(name, no, yes):
    return pytest.mark.parametrize((name, "expected"), [(False, no), (True, yes)])


@each("opening", chain=(0, {"5-3@0", "pass"}), single=(1, {"6-4@1"}), free=(1, {"6-4@1"}))
def test_only_a_chain_goes_on_after_the_first_tile(opening, expected):
    round = position("6-5 5-3 0-0", "6-4 1-1", opening=opening, moves="6-5@0")
    assert (round.turn, legal(round)) == expected


@each("opening", chain={"6-4@1"}, single={"6-4@1"}, free={"6-4@1", "6-4@0"})
def test_only_a_free_opening_may_use_a_marked_train(opening, expected):
    round = position("5-3 0-0", "6-4 1-1", boneyard="2-1", opening=opening, moves="draw pass")
    assert legal(round) == expected


@each("mexican_start", when_stuck={"5-3@0"}, any_time={"5-3@0", "6-1@M"})
def test_starting_the_mexican_train_while_you_can_play_at_home(mexican_start, expected):
    round = position("6-5 5-3 6-1", "6-4 1-1", mexican_start=mexican_start, moves=STARTED)
    assert legal(round) == expected


@each("drawn_tile", own_train={"pass"}, any_train={"6-2@M", "pass"})
def test_a_drawn_tile_that_fits_only_another_train(drawn_tile, expected):
    round = position("6-5 0-0", "6-4 1-1", boneyard="6-2", drawn_tile=drawn_tile, moves=f"{STARTED} draw")
    assert legal(round) == expected


@yes_or_no("must_play_drawn", no={"5-2@0", "pass"}, yes={"5-2@0"})
def test_keeping_a_drawn_tile_that_fits(must_play_drawn, expected):
    round = position(
        "6-5 0-0", "6-4 1-1", boneyard="5-2", must_play_drawn=must_play_drawn, moves=f"{STARTED} draw"
    )
    assert legal(round) == expected


@each("marker", on_draw={"5-1@0"}, on_pass={"draw"})
def test_whether_a_draw_opens_your_train_when_the_tile_is_played_elsewhere(marker, expected):
    round = position(
        "6-5 0-0",
        "6-4 5-1",
        boneyard="6-2",
        marker=marker,
        drawn_tile="any_train",
        moves=f"{STARTED} draw 6-2@M",
    )
    assert legal(round) == expected


@each("trains", private={"5-4@0"}, public={"5-4@0", "4-5@1"})
def test_playing_on_a_train_with_no_marker(trains, expected):
    assert legal(position("6-5 5-4 0-0", "6-4 1-1", trains=trains, moves=STARTED)) == expected


def test_public_trains_stay_closed_during_opening_turns():
    assert legal(position("6-5 0-0", "6-4 5-1", trains="public", moves="6-5@0 pass")) == {"6-4@1"}


@yes_or_no("own_train_first", no={"5-3@0"}, yes={"draw"})
def test_playing_elsewhere_while_your_own_train_is_empty(own_train_first, expected):
    round = position(
        "6-5 0-0", "5-3 1-1", opening="free", trains="public", own_train_first=own_train_first, moves="6-5@0"
    )
    assert legal(round) == expected


def test_a_double_binds_a_player_who_must_start_their_own_train():
    moves = "6-5@0 5-5@0 draw pass draw pass draw pass"
    round = position("6-5 5-5 0-0", "5-3 1-1", boneyard="2-1 2-0 3-0", own_train_first=True, moves=moves)
    assert legal(round) == {"5-3@0"}


@yes_or_no("own_train_first", no=False, yes=True)
def test_a_tile_that_its_holder_may_not_play_does_not_stop_a_block(own_train_first, expected):
    # Ann plays every 6 but one, which starts Bo's train. Cy holds all the rest, so can never start one.
    chain = "6-1 1-2 2-6 6-3 3-4 4-6 6-5"
    held = {Tile.parse(tile) for tile in f"6-6 {chain} 2-2 6-0 3-3".split()}
    rest = " ".join(str(tile) for tile in tile_set(6) if tile not in held)
    moves = " ".join(f"{tile}@0" for tile in chain.split()) + " pass 6-0@1"
    round = position(f"{chain} 2-2", "6-0 3-3", rest, own_train_first=own_train_first, moves=moves)
    assert round.is_blocked == expected


@each("second_tile", anywhere={"5-2@0", "6-1@M"}, answer={"5-2@0"}, answer_unless_drawn={"5-2@0"})
def test_the_tile_from_your_hand_after_your_double(second_tile, expected):
    round = position(
        "6-5 5-5 5-2 6-1",
        "6-4 1-1",
        second_tile=second_tile,
        mexican_start="any_time",
        moves=f"{STARTED} 5-5@0",
    )
    assert legal(round) == expected


@pytest.mark.parametrize(
    ("second_tile", "drawn_tile", "expected"),
    [
        ("anywhere", "own_train", {"pass"}),
        ("anywhere", "any_train", {"6-1@M", "pass"}),
        ("answer", "any_train", {"pass"}),
        ("answer_unless_drawn", "own_train", {"6-1@M", "pass"}),
    ],
)
def test_the_tile_drawn_after_your_double(second_tile, drawn_tile, expected):
    round = position(
        "6-5 5-5 0-0",
        "6-4 1-1",
        boneyard="6-1",
        second_tile=second_tile,
        drawn_tile=drawn_tile,
        moves=f"{STARTED} 5-5@0 draw",
    )
    assert legal(round) == expected


@each("open_doubles", oldest_first={"5-2@1"}, newest_first={"4-2@2"}, optional={"5-2@1", "4-2@2", "3-1@0"})
def test_which_of_two_open_doubles_binds(open_doubles, expected):
    round = position(
        "6-3 5-2 4-2 3-1",
        "6-5 5-5 0-0",
        "6-4 4-4 1-1",
        boneyard="2-1 2-0",
        open_doubles=open_doubles,
        moves="6-3@0 pass 6-5@1 5-5@1 draw pass 6-4@2 4-4@2 draw pass",
    )
    assert legal(round) == expected


@each("chicken_foot", off=(1, {"draw"}), together=(0, {"5-2@0", "5-3@0"}), shared=(1, {"5-0@0"}))
def test_what_follows_the_first_tile_on_a_double(chicken_foot, expected):
    round = position(
        "6-5 5-5 5-1 5-2 5-3 0-0", "6-4 5-0", chicken_foot=chicken_foot, moves=f"{STARTED} 5-5@0 5-1@0"
    )
    assert (round.turn, legal(round)) == expected


@each("last_double", ends_round=(True, set()), must_answer=(False, {"draw"}))
def test_a_double_as_the_last_tile(last_double, expected):
    round = position("6-5 5-5", "6-4 1-1", last_double=last_double, moves=f"{STARTED} 5-5@0")
    assert (round.is_over, legal(round)) == expected


@yes_or_no("finish_opening", no=set(), yes={"6-4@1"})
def test_the_others_turns_when_someone_goes_out_in_their_opening(finish_opening, expected):
    round = position("6-5 5-3", "6-4 1-1", finish_opening=finish_opening, moves="6-5@0 5-3@0")
    assert legal(round) == expected


def test_a_finished_opening_ends_the_round_with_everyone_who_went_out():
    moves = "6-5@0 5-3@0 6-4@1 4-1@1 6-2@2 pass"
    round = position("6-5 5-3", "6-4 4-1", "6-2 3-3", finish_opening=True, going_out_bonus=10, moves=moves)
    assert round.is_over
    assert round.scores() == [-10, -10, 6]


@each("draws", one={"pass"}, until_able={"draw"})
def test_a_drawn_tile_that_does_not_fit_may_call_for_another(draws, expected):
    round = position("3-1 0-0", "6-4 1-1", boneyard="2-1", draws=draws, moves="draw")
    assert legal(round) == expected


def test_drawing_stops_at_the_first_tile_that_can_be_played():
    round = position("3-1 0-0", "6-4 1-1", boneyard="2-1 6-2", draws="until_able", moves="draw draw")
    assert legal(round) == {"6-2@0", "pass"}


def test_drawing_goes_on_past_a_tile_that_fits_only_where_a_drawn_tile_may_not_go():
    moves = f"{STARTED} draw"
    round = position("6-5 0-0", "6-4 1-1", boneyard="6-2", draws="until_able", moves=moves)
    assert legal(round) == {"draw"}


def test_drawing_stops_when_the_boneyard_is_empty():
    others = " ".join(str(tile) for tile in tile_set(6) if str(tile) not in ("0-0", "1-0", "1-1", "6-6"))
    assert legal(position("0-0", others, draws="until_able", moves="draw draw")) == {"pass"}
