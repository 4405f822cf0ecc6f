import pytest

from mexican_train.rules.deal import Deal, Hunt
from mexican_train.table import hosting, play, seating, sections
from mexican_train.table.narration import event_text, score_notes, set_up_text
from mexican_train.words import in_words
from tests.rules.test_switches_scoring import blocked
from tests.table.tables import table_at


def test_the_log_speaks_to_its_reader():
    round = table_at("6-5 2-1", "6-4 4-2", moves="6-5@0").game.round
    assert [str(event_text(event, round.names, you)) for you in (0, 1) for event in round.history] == [
        "You played the 6-5 on your train.",
        "You have one tile left!",
        "Ann played the 6-5 on their own train.",
        "Ann has one tile left!",
    ]


@pytest.mark.parametrize(
    ("hunt", "you", "text"),
    [
        (None, 0, "You start."),
        (None, 1, "Ann starts."),
        (Hunt(1, 0), 1, "You laid the 6-6. Ann starts."),
        (Hunt(1, 2), 1, "Nobody held an engine. After 2 draws, you laid the 6-6. Ann starts."),
        (Hunt(1, 0), None, "Bo laid the 6-6. Ann starts."),
    ],
)
def test_the_set_up_is_told_to_its_reader(hunt, you, text):
    assert str(set_up_text(Deal(6, 0, (), (), hunt=hunt), ["Ann", "Bo"], you)) == text


def moves_told(table, member, start=0):
    events = in_words(sections.log_section(table, start, member), "en")["events"]
    return [(event["by"], event["text"]) for event in events if event["kind"] in ("played", "stopped")]


def test_a_move_by_a_bot_in_a_lent_seat_is_not_said_to_be_yours():
    table = play.bot_move(seating.lend(table_at("6-5 2-1 0-0", "6-4 4-2"), 0, 0), ["6-5@0", "pass"])
    table = play.move(seating.reclaim(table, 0), 1, ["6-4@1"])
    assert moves_told(table, 0) == [
        ("bot", "A bot played the 6-5 on your train for you."),
        ("bot", "A bot passed for you."),
        (None, "Bo played the 6-4 on their own train."),
    ]
    assert moves_told(table, 1, start=1) == [
        ("bot", "A bot passed for Ann."),
        (None, "You played the 6-4 on your train."),
    ]


def test_the_timers_moves_are_said_to_be_its_own_until_they_are_taken_back():
    table = hosting.set_options(
        table_at("6-5 2-1 0-0", "6-4 4-2"), 0, {"timer_seconds": 30, "timer_moves": True}
    )
    table = play.bot_move(table, ["6-5@0", "pass"])
    assert moves_told(table, 0) == [
        ("timer", "Time ran out. A bot played the 6-5 on your train for you."),
        ("timer", "A bot passed for you."),
    ]
    table = play.answer_take_back(play.ask_take_back(table, 0), 1, agree=True)
    assert moves_told(play.move(table, 0, ["6-5@0"]), 0) == [(None, "You played the 6-5 on your train.")]


def notes_sent(table):
    return in_words(sections.round_section(table.game), "en")["result"]["notes"]


@pytest.mark.parametrize(
    ("switches", "notes"),
    [
        ({"double_blank": 0}, []),
        ({"double_blank": 50}, ["The 0-0 counts 50."]),
        ({"double_blank": 0, "doubles_count": "twice"}, ["The 4-4 counts 16."]),
    ],
)
def test_results_say_which_tiles_counted_more_than_their_pips(switches, notes):
    table = play.move(table_at("6-5", "0-0 4-4 2-1", **switches), 0, ["6-5@0"])
    assert notes_sent(table) == [[], notes]


def test_results_say_why_the_lowest_hand_of_a_blocked_round_scored_nothing():
    round = blocked(blocked_score="lowest_zero", double_blank=0)
    notes = [in_words(score_notes(round, seat, score), "en") for seat, score in enumerate(round.scores())]
    assert notes == [["The lowest hand in a blocked round scores 0."]] * 2 + [[]]
