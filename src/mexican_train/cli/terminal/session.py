"""A game at the keyboard: from a table as dealt or saved, until the game ends or someone leaves."""

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from ...bots.cast import SEARCHERS
from ...bots.expert import warm_up
from ...manual.text import sheet_text
from ...rules import PASS, Game, IllegalMoveError, Move, RulesError, View
from ...service import RefusedError
from ...service.tables.commands import Deal, MakeMoves, TakeBack
from ...service.tables.queries import Hint
from ...table import Phase, Table, narration, status
from ...table.advice import own_view
from ...table.bot_turns import bot_turn
from . import drawing
from .choices import Choice, choices, moves_meant, train_name
from .door import Door
from .saves import KEYBOARD
from .screen import Screen

HELP = """\
  2            the move with that number; Enter alone, if there is only one
  12-5         a tile, typed any way: 12/5, 12 5, 5x12, double 5
  12-5 casey   on a train of your choice: a name or its start, me, or m
  12-5 5-3     several tiles of one turn, such as an opening chain
  draw, pass   when the rules allow; stop ends an opening chain
  hint         the expert's move, and why
  undo         take back your last play, but never past a draw
  trains       all trains, in full        scores   the score sheet
  rules        the rules at this table    quit     leave; the game is saved"""

_SECONDS_A_LAP = 1.5  # For all the bots together, so that a large table is no slower.
_COMMANDS = ("hint", "undo", "trains", "scores", "rules", "quit")
_SHORT = {command[0]: command for command in _COMMANDS} | {"exit": "quit", "?": "help"}


class Session:
    def __init__(self, table: Table, door: Door, screen: Screen) -> None:
        self.table = table
        self.door = door
        self.screen = screen
        people = table.room.seats_of(KEYBOARD)
        self.is_shared = len(people) > 1
        self.you = None if self.is_shared else people[0]  # Whose hand may be on the screen.
        self._has_thought = False
        self._last_shown: View | None = None

    @property
    def game(self) -> Game:
        assert self.table.game
        return self.table.game

    def run(self) -> None:
        """Returns when the game is over. Leaving early is an `EOFError`, however it is asked for."""
        self.screen.say("Type a move's number, or help. Ctrl-C leaves, and the game is saved.", "dim")
        self._announce_round()
        while True:
            if self.table.phase is not Phase.PLAYING:
                self._show_result()
                if self.game.is_over:
                    return
                self._wait_for("Press Enter for the next round. ")
                self.door.ask(Deal(number=self.table.number))
                self.table = self.door.next_table()
                self._announce_round()
            elif bot_turn(self.table):
                self._watch_bot()
            else:
                self._person_plays()

    def _move(self, moves: Sequence[Move]) -> None:
        self.door.ask(MakeMoves(number=self.table.number, moves=[str(move) for move in moves]))
        self._advance(self.door.next_table())

    def _advance(self, table: Table) -> None:
        told = len(self.game.round.history)
        news = [line for line in table.chat if line not in self.table.chat]
        self.table = table
        drawing.show_events(self.screen, self.game.round.history[told:], self.game.names, self.you)
        for text in dict.fromkeys(str(line.text) for line in news):
            self.screen.say(text, "red")

    def _announce_round(self) -> None:
        game, round = self.game, self.game.round
        if not round.is_over:
            engine = f"{round.engine}-{round.engine}"
            self.screen.heading(
                f"Round {game.round_number} of {game.rules.round_count}: the engine is the {engine}"
            )
        if not round.moves:
            self.screen.say(str(narration.set_up_text(round.deal, game.names, self.you)))

    def _watch_bot(self) -> None:
        """Its whole turn, so that it is told as one paragraph."""
        table, number = self.table, self.game.round.board.turn.number
        while (turn := bot_turn(table)) and turn.view.board.turn.number == number:
            if turn.level in SEARCHERS:
                self._get_ready()
            table = self.door.next_table()
        self.screen.pause(_SECONDS_A_LAP / max(3, self.game.rules.players - 1))
        self._advance(table)

    def _person_plays(self) -> None:
        if self.you != self.game.round.turn:
            self._hand_over()
        view = own_view(self.table, KEYBOARD)
        # A shared screen is covered after the pass, so there the player must first see what they drew.
        if view.legal_moves() == [PASS] and not (self.is_shared and view.board.turn.is_owed):
            if view.board.turn.is_owed:
                self.screen.say(str(status.task_text(view)))
            return self._move([PASS])
        offered, before = choices(view), self.table
        self._show_turn(view, offered)
        while self.table is before:
            try:
                self._obey(self._ask("> "), view, offered)
            except (IllegalMoveError, RulesError, RefusedError) as error:
                self.screen.say(str(error), "red")
        return None

    def _hand_over(self) -> None:
        round = self.game.round
        if self.you is not None:
            self.screen.cover()
            self.you = None
            own = [at for at, event in enumerate(round.history) if event.seat == round.turn]
            drawing.show_events(self.screen, round.history[own[-1] + 1 if own else 0 :], round.names, None)
        self._wait_for(f"Pass the keyboard to {round.names[round.turn]}, then press Enter. ")
        self.you = round.turn

    def _show_turn(self, view: View, offered: Sequence[Choice]) -> None:
        screen = self.screen
        shown, self._last_shown = self._last_shown, view
        # A draw changes too little to show the table again.
        if not (view.drawn and shown and shown.hand == view.hand[:-1]):
            screen.heading(f"Round {self.game.round_number}, {view.boneyard_size} in the boneyard", "-")
            drawing.show_trains(screen, view)
            screen.say()
            drawing.show_hand(screen, view)
        screen.say(str(status.turn_text(view)), "bold")
        for number, choice in enumerate(offered, 1):
            tiles = [screen.tile(move.tile) for move in choice.moves if move.tile]
            screen.flow(Text(f"{number:3}  ", "bold cyan"), [*tiles, Text(choice.words)])

    def _obey(self, typed: str, view: View, offered: Sequence[Choice]) -> None:
        if _command(typed) == "hint":
            self._hint(view)
        elif _command(typed) == "undo":
            self.door.ask(TakeBack(number=self.table.number))
            self.table = self.door.next_table()
            self.screen.say(str(self.table.chat[-1].text))
        else:
            self._move(moves_meant(typed, view, offered))

    def _hint(self, view: View) -> None:
        self._get_ready()
        hint = self.door.ask(Hint())
        moves, reason = [Move.parse(move) for move in hint["moves"]], hint["reason"]
        self.screen.say(f"Hint: {_in_words(moves, view)}. {reason}", "cyan")

    def _get_ready(self) -> None:
        if self.screen.is_live and not self._has_thought:
            with self.screen.working("The expert is getting ready. The first time ever, that takes a while."):
                warm_up()
        self._has_thought = True

    def _show_result(self) -> None:
        self.you = None if self.is_shared else self.you
        self.screen.heading(f"End of round {self.game.round_number}")
        drawing.show_leftovers(self.screen, self.game.round)
        self.screen.say()
        drawing.show_scores(self.screen, self.game)
        self.screen.say()
        self.screen.say(str(status.result_text(self.game, self.you)), "bold")

    def _wait_for(self, prompt: str) -> None:
        while _command(self._ask(prompt)) in ("hint", "undo"):
            self.screen.say("That is for your turn.")

    def _ask(self, prompt: str) -> str:
        """The next line that is not just a request to look at something."""
        while True:
            match _command(typed := self.screen.ask(prompt)):
                case "quit":
                    raise EOFError
                case "help":
                    self.screen.say(HELP)
                case "trains":
                    drawing.show_trains(self.screen, self.game.view(self.you), whole=True)
                    if self.you is not None:
                        drawing.show_hand(self.screen, self.game.view(self.you))
                case "scores":
                    drawing.show_scores(self.screen, self.game)
                case "rules":
                    self.screen.say(sheet_text(self.game.rules))
                case _:
                    return typed


def _command(typed: str) -> str:
    return _SHORT.get(typed.lower(), typed.lower())


def _in_words(moves: Sequence[Move], view: View) -> str:
    said: list[str] = []
    for train, group in groupby(moves, lambda move: move.train):
        if train is None:
            said += [
                "stop" if move == PASS and (said or not view.board.turn.is_owed) else str(move)
                for move in group
            ]
        else:
            said.append(
                f"{' '.join(str(move.tile) for move in group)} on {train_name(train, view.names, view.seat)}"
            )
    return ", then ".join(said)
