"""What each sentence of a reason means to a player, checked on the real round.

Nothing here counts tiles as the coach does. A promise about later turns is kept only if the rules then let
those tiles be played, and a figure is right only if the round's score agrees with it.
"""

import re
from dataclasses import replace

from mexican_train.rules import DRAW, MEXICAN, PASS, Tile

RUN = r"(?:a tile|a run of (\d+) tiles)"
NUMBER = r"an? (\d+|blank)"
TILE = r"the (\d+-\d+)"


def number(word):
    return {None: 1, "blank": 0}[word] if word in (None, "blank") else int(word)


def plays_in(round):
    return [move for move in round.legal_moves() if move.tile]


def next_turn_of(seat, round):
    """The seat on turn again, as if everyone else had left the table alone."""
    turn = type(round.board.turn)(seat, number=99)
    return replace(round, board=replace(round.board, turn=turn, is_over=False))


def can_lay(round, seat, count, on=None):
    """Whether the rules let the seat lay that many tiles on its train, each joined to the one before."""
    round = next_turn_of(seat, round)
    return count == 0 or any(
        can_lay(after := round.after(play), seat, count - 1, play.tile.far)
        and (count == 1 or is_an_end(after.trains[seat]))
        for play in plays_in(round)
        if play.train == seat and on in (None, play.tile.near)
    )


def is_an_end(train):
    """Whether a tile could be joined to the last one laid."""
    return any(end.at == len(train.tiles) - 1 for end in train.tips)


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
        self.has_feet = before.rules.chicken_foot != "off"

    def check(self, sentence):
        """Gives the pattern that it was an instance of."""
        for pattern, holds in MEANINGS.items():
            if found := re.fullmatch(pattern, sentence):
                assert holds(self, *found.groups()), (sentence, self.before.view(self.seat), self.choice)
                return pattern
        raise AssertionError(f"Nothing checks {sentence!r}.")

    def has_run(self, round, length, on=None):
        """With chicken feet the coach leaves doubles out, so a player may do better than it says."""
        is_longest = self.has_feet or not can_lay(round, self.seat, number(length) + 1, on)
        return is_longest and can_lay(round, self.seat, number(length), on)

    def keeps_run(self, length=None):
        return self.has_run(self.before, length) and self.has_run(self.after, length)

    def can_follow(self, length):
        last = self.plays[-1]
        is_ready = last.train == self.seat and is_an_end(self.after.trains[self.seat])
        return is_ready and self.has_run(self.after, length, on=last.tile.far)

    def needs_for_run(self, tile, length):
        hands = [tuple(held for held in hand if held != Tile.parse(tile)) for hand in self.after.hands]
        without = replace(self.after, hands=tuple(hands))
        return self.has_run(self.after, length) and (
            self.has_feet or not can_lay(without, self.seat, int(length))
        )

    def saves(self, points):
        """A tile that nobody holds is added to both hands, so that neither has gone out."""

        def score(round):
            unfinished = replace(round.board, is_over=False)
            hands = tuple((*hand, Tile(19, 20)) for hand in round.hands)
            return replace(round, board=unfinished, hands=hands).scores()[self.seat]

        return score(self.before) - score(self.after) == int(points)

    def sheds(self, pips):
        return self.saves(pips) and sum(tile.near + tile.far for tile in self.tiles) == int(pips)

    def held_by(self, name):
        return self.after.hands[self.before.names.index(name)]

    def must_answer(self, tile, name):
        """Handed every tile that is not on the table, they could play on that double and nowhere else."""
        after = self.after
        everything = (*(held for hand in after.hands for held in hand), *after.boneyard)
        plays = plays_in(replace(after, hands=(everything,) * len(after.hands)))
        is_theirs = after.names[after.turn] == name and after.turn != self.seat
        return is_theirs and {play.tile.near for play in plays} == {Tile.parse(tile).near}

    def lacked(self, name, lacking):
        """Goes by the tiles that they really held."""
        round, held = self.before.rewound(0), None
        for move in self.before.moves:
            turn = round.board.turn
            if (
                round.names[round.turn] == name
                and not plays_in(round)
                and turn.is_owed
                and not turn.has_drawn
            ):
                held = round.hands[round.turn]
            round = round.after(move)
        return held is not None and not any(tile.has(number(lacking)) for tile in held)

    def shows(self, end):
        last = self.plays[-1]
        return last.tile.far == number(end) and is_an_end(self.after.trains[last.train])

    def could_play_on(self, train, end=None):
        later = plays_in(next_turn_of(self.seat, self.after))
        return {play.tile for play in later if play.train == train and end in (None, play.tile.near)}

    def matches(self, end, count=None):
        return self.shows(end) and len(self.could_play_on(self.plays[-1].train, number(end))) == number(count)

    def uses_marker(self, name):
        train = self.plays[0].train
        is_needed = self.before.rules.trains == "private"
        return (
            self.before.names.index(name) == train != self.seat
            and self.before.trains[train].has_marker
            and is_needed
        )

    def marker_stays_off(self):
        must_draw = self.after.turn == self.seat and self.after.legal_moves() == [DRAW]
        return (
            self.before.trains[self.seat].has_marker > self.after.trains[self.seat].has_marker
            and not must_draw
        )

    def only_doubles_without_a_follower(self):
        tried = [(move, self.before.after(move)) for move in plays_in(self.before)]
        return self.choice == [PASS] and all(move.tile.is_double and not plays_in(r) for move, r in tried)

    def holds_back(self, tile):
        return self.choice == [PASS] and Tile.parse(tile) in [play.tile for play in plays_in(self.before)]

    def is_forced(self, move):
        return self.before.legal_moves() == self.choice == [move]

    def chain_so_far(self):
        return len(self.before.trains[self.seat].tiles)


MEANINGS = {
    "Plays your (last tile|whole hand), so you go out": lambda c, what: (
        not c.hand
        and (len(c.plays) == 1) == (what == "last tile")
        and (c.after.is_over or c.after.turn != c.seat)
    ),
    r"Lays (\d+) tiles at once": lambda c, count: len(c.after.trains[c.seat].tiles) == int(count),
    r"Adds (\d+) more tiles to your chain": lambda c, count: (
        0 < c.chain_so_far() == len(c.after.trains[c.seat].tiles) - int(count)
    ),
    "Takes your marker off": Claims.marker_stays_off,
    r"Sheds (\d+) pips?": Claims.sheds,
    r"Sheds (\d+) pips? while (\w+) is nearly out": lambda c, pips, name: (
        c.sheds(pips) and len(c.held_by(name)) in (1, 2) and name != c.before.names[c.seat]
    ),
    r"Sheds (\d+) points, by this table's scoring": Claims.saves,
    "Gets rid of the 0-0": lambda c: c.tiles == [Tile(0, 0)],
    "Uses a tile that matches no other in your hand": lambda c: (
        len(c.tiles) == 1
        and not any({held.near, held.far} & {c.tiles[0].near, c.tiles[0].far} for held in c.hand)
    ),
    rf"Leaves you {RUN} to follow it": Claims.can_follow,
    rf"Leaves you {RUN} for your own train": lambda c, length: c.has_run(c.after, length),
    r"Keeps your run of (\d+) tiles": Claims.keeps_run,
    "Keeps a tile for your own train": Claims.keeps_run,
    "The double lets you play another tile": lambda c: (
        c.tiles[-1].is_double and c.after.turn == c.seat and plays_in(c.after)
    ),
    rf"Leaves {TILE} for (\w+) to answer": Claims.must_answer,
    rf"Leaves {TILE} to (\w+), who lacked {NUMBER} when last stuck": lambda c, tile, name, lacking: (
        c.must_answer(tile, name) and number(lacking) == Tile.parse(tile).near and c.lacked(name, lacking)
    ),
    rf"Keeps {TILE}, which fits the Mexican train": lambda c, tile: (
        c.after.trains[MEXICAN].tiles and Tile.parse(tile) in c.could_play_on(MEXICAN)
    ),
    "Starts the Mexican train": lambda c: list(c.after.trains[MEXICAN].tiles) == c.tiles,
    r"Uses (\w+)'s train while its marker is on": Claims.uses_marker,
    rf"Leaves {NUMBER} showing, which you can match": Claims.matches,
    rf"Leaves {NUMBER} showing, which (\d+) of your tiles match": Claims.matches,
    rf"Leaves {NUMBER} showing, which (\w+) lacked when last stuck": lambda c, end, name: (
        c.shows(end) and c.lacked(name, end)
    ),
    "Avoids a double that you could not follow": Claims.only_doubles_without_a_follower,
    rf"Keeps {TILE} for later": Claims.holds_back,
    rf"Keeps {TILE}, which gives you a run of (\d+) tiles": lambda c, tile, length: (
        c.holds_back(tile) and c.needs_for_run(tile, length)
    ),
    "Your only move": lambda c: c.is_forced(c.choice[0]),
    "You have no play, so you must draw": lambda c: c.is_forced(DRAW),
    r"The (\d+-\d+) cannot be played, so you pass": lambda c, tile: (
        c.is_forced(PASS) and c.before.moves[-1] == DRAW and c.hand[-1] == Tile.parse(tile)
    ),
    "You have no play and the boneyard is empty, so you pass": lambda c: (
        c.is_forced(PASS) and not c.before.boneyard
    ),
    "You can add nothing more, so your chain ends here": lambda c: (
        c.is_forced(PASS) and c.before.board.turn.is_opening and c.chain_so_far()
    ),
    # A claim about the expert's ranking, which the position alone cannot bear out.
    "Tends to work out best": lambda c: not c.is_forced(c.choice[0]),
}


def sentences_of(reason):
    return str(reason).removesuffix(".").split(". ")
