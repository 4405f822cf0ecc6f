from random import Random

from mexican_train.coach.describing import described
from mexican_train.rules import Move
from tests.kit import played_game, position, random_rules


def moves(text):
    return [Move.parse(move) for move in text.split()]


def test_on_a_branched_train_it_says_which_end():
    round = position(
        "6-5 5-5 5-1 1-2 0-0",
        "6-4 5-2 5-3 4-4",
        opening="free",
        chicken_foot="shared",
        boneyard="0-4",
        moves="6-5@0 6-4@1 5-5@0 5-1@0 5-2@0 draw pass 5-3@0",
    )
    assert [str(described([move], round.view(0))) for move in round.legal_moves()] == [
        "the 1-2 on your train, at the end that shows 1",
        "the 2-1 on your train, at the end that shows 2",
    ]


def test_a_chain_is_spelled_out_only_beside_one_that_would_read_the_same():
    view = position("6-1 1-2 2-5 1-3 3-5 5-4", "0-0").view(0)
    one, other = moves("6-1@0 1-2@0 2-5@0 5-4@0 pass"), moves("6-1@0 1-3@0 3-5@0 5-4@0 pass")
    short = moves("6-1@0 pass")
    assert str(described(one, view, beside=other)) == "the chain 6-1 1-2 2-5 5-4"
    assert str(described(one, view, beside=short)) == "a chain of 4, from the 6-1 to the 5-4"
    assert str(described(short, view, beside=one)) == "the 6-1 on your train, and no more"


def test_no_two_moves_of_a_position_read_alike_even_to_someone_who_turns_a_tile_round():
    for seed in range(30):
        played = played_game(random_rules(Random(seed), highest=6, rounds=1), seed).round
        round = played.rewound(0)
        for made in played.moves:
            view, legal = round.view(round.turn), round.legal_moves()
            read = {(move.tile, str(described([move], view)).replace(str(move.tile), "")) for move in legal}
            assert len(read) == len(legal)
            round = round.after(made)
