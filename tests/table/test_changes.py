import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from mexican_train.table import Phase, TableError, hosting, play, seating, sections
from mexican_train.table.changes import change_between, require_fresh, restored, turn_id, with_key
from tests.kit import any_rules, seeds, with_hidden_tiles_shuffled
from tests.table.tables import lobby, table_at


def random_request(table, rng):
    room = table.room
    member, seat = rng.choice(room.members).id, rng.randrange(len(room.seats) + 1)
    if table.phase is Phase.PLAYING and rng.random() < 0.7:
        return play.bot_move(table, [rng.choice(table.game.round.legal_moves())])
    return rng.choice(
        [
            lambda: play.deal(table, room.host, seed=seat),
            lambda: play.ask_take_back(table, member),
            lambda: play.answer_take_back(table, member, agree=rng.random() < 0.9),
            lambda: seating.chat(table, member, "Hello"),
            lambda: seating.join(table, "Guest", "hash") if table.game else table,
            lambda: seating.sit(table, member, seat),
            lambda: seating.rename(table, member, f"Name {seat}"),
            lambda: seating.lend(table, member, seat),
            lambda: seating.reclaim(table, member),
            lambda: hosting.remove(table, room.host, member),
            lambda: seating.leave(table, member) if table.game and len(room.members) > 1 else table,
            lambda: hosting.hand_on(table, room.host, member),
            lambda: hosting.reopen(table, room.host),
        ]
    )()


def random_changes(rules, seed, count):
    rng = Random(seed)
    change = change_between(None, hosting.set_rules(lobby(rules.players), 0, "classic", rules.switches()))
    yield change
    for _ in range(count):
        with suppress(TableError):
            change = change_between(change.table, random_request(change.table, rng))
            yield change


@settings(max_examples=30)
@given(any_rules, seeds)
def test_a_table_comes_back_from_its_stored_facts(rules, seed):
    stored = []
    for table, facts in random_changes(rules, seed, 250):
        stored = [*([] if "game" in facts else stored), (table.number, json.loads(json.dumps(facts)))]
        if table.number % 25 == 0 or facts.keys() >= {"keep", "chat"} or "scores" in facts:
            assert restored(stored) == replace(table, game=table.game and replace(table.game, seed=None))


@settings(max_examples=30)
@given(any_rules, seeds)
def test_shuffling_the_hidden_tiles_changes_no_byte_that_anyone_is_sent(rules, seed):
    def sent(table, member):
        about_game = sections.game_section(table.game), sections.round_section(table.game)
        return json.dumps(
            [about_game, sections.you_section(table, member), sections.log_section(table, 0, member)],
            default=str,
        )

    rng = Random(seed)
    for table, _ in random_changes(rules, seed, 120):
        if table.phase is Phase.PLAYING:
            member = rng.choice([None, table.seat_on_turn.member, rng.choice(table.room.members).id])
            round = with_hidden_tiles_shuffled(table.game.round, table.seat_shown_to(member), rng)
            assert sent(replace(table, game=replace(table.game, round=round)), member) == sent(table, member)


def test_a_round_in_play_goes_on_from_its_last_move_that_is_still_legal():
    dealt = change_between(None, play.deal(lobby(), 0, seed=1))
    stored = [(1, dealt.facts), (2, {"moves": ["pass", "pass"]})]
    table = restored(stored)
    moved = change_between(table, play.bot_move(table, table.game.round.legal_moves()[:1]))
    assert restored([*stored, (3, moved.facts)]).game.round.moves == moved.table.game.round.moves != ()


def test_a_yes_to_one_take_back_does_not_count_for_the_next():
    table = table_at("6-5 5-1", "6-4 4-2", moves="6-5@0 pass")
    table = first = change_between(table, play.ask_take_back(table, 0), by=0).table
    table = change_between(table, play.answer_take_back(table, 0, agree=False), by=0).table
    table = change_between(table, play.ask_take_back(table, 0), by=0).table
    require_fresh(first, 1, first.number, "take_back")
    with pytest.raises(TableError, match="moved on"):
        require_fresh(table, 1, first.number, "take_back")


def test_a_finished_round_keeps_its_stored_scores_under_a_corrected_rule():
    dealt = change_between(None, play.deal(lobby(), 0, seed=1))
    table = restored([(1, dealt.facts), (2, {"moves": ["pass"], "scores": [7, 0]})])
    assert (table.phase, table.game.totals()) == (Phase.BETWEEN_ROUNDS, [7, 0])
    assert play.dealt(table).game.round.engine == 8


def stored_after(table, *requests):
    """Every table on the way, and the last as it is read back. A request is (member, function)."""
    changes = [change_between(None, table)]
    for by, request in requests:
        changes.append(change_between(changes[-1].table, request(changes[-1].table), by))
    rows = [(table.number, json.loads(json.dumps(facts))) for table, facts in changes]
    latest = max(at for at, (_, facts) in enumerate(rows) if "game" in facts)
    return [change.table for change in changes], restored(rows[latest:])


def test_after_a_restart_a_request_is_stale_only_if_it_was_before():
    _, table = stored_after(play.deal(lobby(), 0), (0, lambda table: seating.chat(table, 0, "Hello")))
    require_fresh(table, 1, 1, "play")
    with pytest.raises(TableError, match="moved on"):
        require_fresh(table, 0, 1, None)


def test_a_requests_key_outlasts_the_start_of_a_game_and_a_restart():
    _, table = stored_after(
        lobby(),
        (1, lambda table: with_key(seating.chat(table, 1, "Hello"), 1, "hello")),
        (0, lambda table: with_key(play.deal(table, 0), 0, "deal")),
        (1, lambda table: with_key(seating.chat(table, 1, "Good luck"), 1, "luck")),
    )
    assert table.request_keys == {0: ("deal",), 1: ("hello", "luck")}


def test_a_turns_id_lasts_the_turn_and_does_not_come_back_after_a_take_back():
    tables, _ = stored_after(
        table_at("6-5 5-1 0-0", "6-4 4-2"),
        (0, lambda table: play.move(table, 0, ["6-5@0"])),
        (0, lambda table: play.move(table, 0, ["pass"])),
        (0, lambda table: play.ask_take_back(table, 0)),
        (1, lambda table: play.answer_take_back(table, 1, agree=True)),
        (0, lambda table: play.move(table, 0, ["6-5@0", "pass"])),
    )
    assert [turn_id(table) for table in tables] == [1, 1, 3, 3, 5, 6]


def test_a_notice_is_stored_as_its_kind_and_names():
    table = change_between(None, lobby(1)).table
    facts = change_between(table, seating.join(table, "Bo", "")).facts
    assert facts["chat"] == [{"number": 2, "kind": "joined", "name": "Bo", "other": ""}]
