from mexican_train import Game, Rules, bots
from mexican_train.rules import EventKind
from mexican_train.table.remarks import remarks

CAST = {1: "pip", 2: "rosa", 3: "felix"}


def histories(seed):
    """After each move of one round."""
    round, bot = Game.new(Rules.classic(4), seed=seed).round, bots.make("greedy")
    while not round.is_over:
        round = round.after(bot.choose(round.view(round.turn)))
        yield round.history


def test_someone_who_watches_each_move_hears_what_a_latecomer_reads():
    for seed in range(5):
        heard, seen = [], 0
        for history in histories(seed):
            heard += remarks(history, CAST, 12, seen).items()
            seen = len(history)
        assert heard == list(remarks(history, CAST, 12).items()) != []


def test_a_character_has_more_than_one_line_for_going_out():
    lines = set()
    for seed in range(30):
        *_, history = histories(seed)
        for at, (seat, text) in remarks(history, CAST, 12).items():
            if seat == 1 and history[at][:2] == (EventKind.WENT_OUT, 1):
                lines.add(str(text))
    assert "I did it! Did you see?" in lines
    assert len(lines) > 1
