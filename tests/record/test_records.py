import json
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mexican_train import Game, RecordError, Rules, read_record, write_record
from tests.kit import any_rules, played_game, random_play, seeds

GAME = played_game(Rules.classic(2, rounds=2), seed=1).renamed(["Zoë", "Bo"])
TEXT = write_record(GAME)


def edited(path, value):
    data = inner = json.loads(TEXT)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return json.dumps(data)


@given(any_rules, seeds, st.integers(1, 400))
def test_a_game_finished_or_not_comes_back_from_its_record(rules, seed, length):
    *_, game = islice(random_play(Game.new(rules, seed=seed), Random(seed)), length)
    again = read_record(write_record(game))
    assert (again.round, again.finished) == (game.round, game.finished)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_saved_again_on_windows_reads_the_same(encoding):
    assert read_record(TEXT.replace("\n", "\r\n").encode(encoding)).round == GAME.round


def test_whole_numbers_may_be_written_with_a_point():
    assert read_record(json.dumps(json.loads(TEXT, parse_int=float))).round == GAME.round


def test_missing_rules_are_classic_and_unknown_keys_are_passed_over():
    data = json.loads(TEXT) | {"rules": {"rounds": 2}, "played_at": "the lake"}
    assert read_record(json.dumps(data)).rules == GAME.rules


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("Round,Ann,Bo", "not a game record"),
        (TEXT[:-40], "cut off"),
        (TEXT.replace('"players"', "players"), "damaged at line 3"),
        (TEXT.encode("cp1252"), "Line 3 .* not UTF-8"),
        (TEXT + " " * 1_000_000, "over 1 MB"),
        ('{"a":' * 100_000, "nested too deeply"),
        ('{"format": ' + "9" * 5000 + "}", "too long"),
        ('{"format": 1, "format": 1}', "'format' twice"),
        (edited(["format"], 2), "format 2, newer"),
        (edited(["players"], "Ann"), '"players" must be a list'),
        (edited(["players", 0], "\x1b[2J"), "one line"),
        (edited(["rules", "opening"], "wide"), "opening cannot be 'wide'"),
        (edited(["rules", "rounds"], 1), "ends after round 1"),
        (edited(["rounds"], []), "no rounds"),
        (edited(["rounds", 0, "boneyard"], []), "Round 1: The .* is missing"),
        (edited(["rounds", 0], json.loads(TEXT)["rounds"][1]), "engine is 8, where 9 comes next"),
        (edited(["rounds", 1, "moves", 2], "9-9@M"), "Round 2, move 3, '9-9@M' by "),
        (edited(["rounds", 1, "moves"], []), "Round 2 has scores, but"),
        (edited(["rounds", 0, "scores", 1], 999), "Round 1: Bo's score is written as 999"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_record_is_refused_with_its_cause(text, reason):
    with pytest.raises(RecordError, match=reason):
        read_record(text)


@given(seeds)
def test_no_damage_gets_past_as_another_kind_of_error(seed):
    rng, data = Random(seed), json.loads(TEXT)
    for _ in range(10):
        path, inner = [], data
        while isinstance(inner, dict | list) and (not path or rng.random() < 0.8):
            path.append(rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner))))
            inner = inner[path[-1]]
        try:
            game = read_record(edited(path, rng.choice([None, -1, 1e99, "", "x", [], [[]], {}, True])))
        except RecordError as error:
            assert "\n" not in str(error)
        else:
            assert game.scores() == GAME.scores()
