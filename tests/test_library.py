import inspect
import re
import subprocess
import sys
from pathlib import Path

import mexican_train
from mexican_train import Game, Move, Rules, Tile, best_train
from tests.kit import position

MANUAL = (Path(__file__).parent.parent / "docs" / "library.md").read_text(encoding="utf-8")


def test_importing_and_playing_load_only_the_standard_library():
    script = """if True:
        import sys
        before = set(sys.modules)
        from mexican_train import Game, Rules, bots
        game = Game.new(Rules.classic())
        bots.make("planner").choose(game.view(game.round.turn))
        print(*set(sys.modules) - before)"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"mexican_train"}
    layers = {name.split(".")[1] for name in loaded if name.startswith("mexican_train.")}
    assert layers == {"bots", "manual", "record", "rules", "solver", "words"}


def test_the_manual_names_all_that_is_offered_and_its_members_are_as_it_says():
    assert all(re.search(rf"`{name}\b", MANUAL) for name in mexican_train.__all__)
    game = Game.new(Rules.classic())
    things = [
        game.rules,
        Tile(1, 2),
        Move.parse("draw"),
        game.round,
        game.view(0),
        game.round.trains[0],
        game,
    ]
    for thing in things:
        section = MANUAL.split(f"### {type(thing).__name__}\n")[1].split("###")[0]
        members = re.findall(
            r"`(?:\w+\.)?([a-z_]+)(?:\((.*?)\))?`", " ".join(re.findall(r"\n\|.*?\|", section))
        )
        assert members
        for name, arguments in members:
            member = getattr(thing, name)
            if callable(member):
                taken = [
                    each.name
                    for each in inspect.signature(member).parameters.values()
                    if each.kind != each.KEYWORD_ONLY
                ]
                assert re.findall(r"(\w+)(?:=\w+)?", arguments) == taken


def test_reprs_are_readable():
    round = position("6-5 5-3 1-0", "6-4 2-1", moves="6-5@0")
    things = [
        Rules.classic(3, opening="single"),
        round,
        round.view(1),
        round.trains[0],
        best_train(["5-6"], 6),
    ]
    assert list(map(repr, things)) == [
        "Rules.classic(players=3, opening='single')",
        "<Round on 6-6 after 1 move, seat 0 on turn>",
        "<View of seat 1, holding 6-4 2-1; engine 6-6, seat 0 on turn>",
        "<Train 6-5>",
        "<Train 6-5, 11 pips>",
    ]
