"""Every clause that a reason can have, checked on the real round with none of the coach's own code."""

import re
from functools import cache

from mexican_train.rules import DRAW, MEXICAN, PASS, Tile

WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RUN = r"(?:a tile|a run of (\w+))"
NUMBER = r"an? (\d+|blank)"
DOUBLE = r"(?:your|the|\w+'s) (\d+)-\d+(?: on the Mexican train)?"


def number(word):
    if word is None:
        return 1  # "A tile".
    return 0 if word == "blank" else WORDS.index(word) if word in WORDS else int(word)


@cache
def longest(hand, end):
    following = (longest(hand - {tile}, tile.pips - end) for tile in hand if tile.has(end))
    return max((1 + length for length in following), default=0)


def can_play(round):
    return any(move.tile for move in round.legal_moves())


class Claims:
    def __init__(self, before, choice):
        self.before = self.after = before
        self.seat = before.turn
        self.plays = [move for move in choice if move.tile]
        self.choice = list(choice)
        for move in choice:
            self.after = self.after.after(move)
        self.hand = self.after.hands[self.seat]
        self.tiles = [play.tile for play in self.plays]

    def check(self, clause):
        """Gives the pattern that it was an instance of."""
        for pattern, holds in CLAUSES.items():
            if found := re.fullmatch(pattern, clause[0].lower() + clause[1:]):
                assert holds(self, *found.groups()), (clause, self.before.view(self.seat), self.choice)
                return pattern
        raise AssertionError(f"Nothing checks {clause!r}.")

    def run(self, round, without=None):
        hand = frozenset(round.hands[self.seat]) - {without}
        return max(longest(hand, end) for end in round.trains[self.seat].ends)

    def keeps_run(self, length):
        return self.run(self.before) == self.run(self.after) == number(length)

    def leaves_run(self, length, on_own_train):
        is_own = self.plays[-1].train == self.seat
        return is_own == on_own_train and self.run(self.after) == number(length)

    def sheds(self, pips, name=None, left=None):
        if name and not len(self.after.hands[self.before.names.index(name)]) == number(left) > 0:
            return False
        return sum(tile.pips for tile in self.tiles) == int(pips)

    def sheds_points(self, points, blank):
        value = self.before.rules.double_blank
        worth = sum(tile.pips or value for tile in self.tiles)
        return Tile(0, 0) in self.tiles and (int(points), int(blank)) == (worth, value)

    def must_answer(self, double, name):
        after = self.after
        is_theirs = not after.is_over and after.names[after.turn] == name and after.turn != self.seat
        return is_theirs and after.board.turn.bound_to == int(double)

    def lacked(self, name, lacking):
        """Goes by the tiles that they really held."""
        round, held = self.before.rewound(0), None
        for move in self.before.moves:
            turn = round.board.turn
            if (
                round.names[round.turn] == name
                and not can_play(round)
                and turn.is_owed
                and not turn.has_drawn
            ):
                held = round.hands[round.turn]
            round = round.after(move)
        return held is not None and not any(tile.has(number(lacking)) for tile in held)

    def shows(self, end):
        train = self.plays[-1].train
        is_open = train == MEXICAN or self.after.trains[train].has_marker
        return is_open and number(end) in self.after.trains[train].ends

    def matching(self, end):
        return sum(tile.has(number(end)) for tile in self.hand)

    def only_doubles_without_a_follower(self):
        tried = [(move, self.before.after(move)) for move in self.before.legal_moves() if move.tile]
        return self.choice == [PASS] and all(move.tile.is_double and not can_play(r) for move, r in tried)

    def keeps_drawn(self, tile):
        return (
            self.choice == [PASS] and self.before.board.turn.has_drawn and self.hand[-1] == Tile.parse(tile)
        )

    def is_forced(self, move):
        return self.before.legal_moves() == self.choice == [move]


CLAUSES = {
    "plays your last tile, so you go out": lambda c: not c.hand and len(c.plays) == 1,
    "plays your whole hand, so you go out": lambda c: not c.hand and len(c.plays) > 1,
    r"lays (\w+) tiles at once": lambda c, count: len(c.plays) == number(count),
    "takes your marker off": lambda c: (
        c.before.trains[c.seat].has_marker and not c.after.trains[c.seat].has_marker
    ),
    r"sheds (\d+) pips?": Claims.sheds,
    r"sheds (\d+) pips? while (\w+) is down to (\w+) tiles?": Claims.sheds,
    r"sheds (\d+) points, with the 0-0 at (\d+)": Claims.sheds_points,
    "gets rid of the 0-0": lambda c: c.tiles == [Tile(0, 0)],
    "uses a tile that matches no other in your hand": lambda c: (
        len(c.tiles) == 1 and not c.matching(str(c.tiles[0].near)) + c.matching(str(c.tiles[0].far))
    ),
    rf"leaves you {RUN} to follow it": lambda c, length: c.leaves_run(length, True),
    rf"still leaves you {RUN} for your own train": lambda c, length: c.leaves_run(length, False),
    r"keeps your run of (\w+)": Claims.keeps_run,
    "keeps a tile for your own train": lambda c: c.keeps_run(None),
    "the double lets you play another tile": lambda c: (
        c.tiles[-1].is_double and c.after.turn == c.seat and can_play(c.after)
    ),
    rf"leaves {DOUBLE} for (\w+) to answer": Claims.must_answer,
    rf"leaves {DOUBLE} to (\w+), who lacked {NUMBER} when last stuck": lambda c, double, name, lacking: (
        c.must_answer(double, name) and number(lacking) == int(double) and c.lacked(name, lacking)
    ),
    r"keeps the ([\d-]+), which fits the Mexican train": lambda c, tile: (
        Tile.parse(tile) in c.hand and {*map(int, tile.split("-"))} & {*c.after.trains[MEXICAN].ends}
    ),
    "starts a new train": lambda c: (
        c.after.trains[MEXICAN].is_started and not c.before.trains[MEXICAN].is_started
    ),
    r"uses (\w+)'s train while its marker is on": lambda c, name: (
        c.before.names.index(name) == c.plays[0].train != c.seat
        and c.before.trains[c.plays[0].train].has_marker
    ),
    rf"leaves {NUMBER} showing, which you can match": lambda c, end: c.shows(end) and c.matching(end) == 1,
    rf"leaves {NUMBER} showing, which (\w+) of your tiles match": lambda c, end, count: (
        c.shows(end) and c.matching(end) == number(count)
    ),
    rf"leaves {NUMBER} showing, which (\w+) lacked when last stuck": lambda c, end, name: (
        c.shows(end) and c.lacked(name, end)
    ),
    "avoids a double that you could not follow": Claims.only_doubles_without_a_follower,
    rf"keeps {RUN} for later turns": lambda c, length: c.choice == [PASS] and c.keeps_run(length),
    r"keeps the ([\d-]+) for later": Claims.keeps_drawn,
    rf"keeps the ([\d-]+), which gives you {RUN}": lambda c, tile, length: (
        c.keeps_drawn(tile) and c.run(c.after) == number(length) > c.run(c.after, without=Tile.parse(tile))
    ),
    "your only move": lambda c: c.is_forced(c.choice[0]),
    "you have no play, so you must draw": lambda c: c.is_forced(DRAW),
    r"the ([\d-]+) cannot be played, so you pass": lambda c, tile: c.is_forced(PASS) and c.keeps_drawn(tile),
    "you have no play and the boneyard is empty, so you pass": lambda c: (
        c.is_forced(PASS) and not c.before.boneyard
    ),
    "nothing more fits, so your chain ends here": lambda c: (
        c.is_forced(PASS) and c.before.board.turn.is_opening and c.before.trains[c.seat].is_started
    ),
    # A claim about the expert's ranking, which the position alone cannot bear out.
    "tends to work out best": lambda c: not c.is_forced(c.choice[0]),
}


def clauses_of(reason):
    assert reason[0].isupper() and reason.endswith(".")
    return reason[:-1].split("; ")
