"""Bots that people might enter."""

import os
import sys
import time
from pathlib import Path

from mexican_train import Move


class First:
    def __init__(self, seed):
        pass

    def choose(self, view):
        return view.legal_moves()[0]


class Chatty(First):
    def choose(self, view):
        print("thinking")
        return str(view.legal_moves()[0])


class Raises(First):
    def choose(self, view):
        return 1 / 0


class Exits(First):
    def choose(self, view):
        sys.exit(0)


class Crashes(First):
    def choose(self, view):
        os._exit(3)


class Hangs(First):
    def choose(self, view):
        while True:
            time.sleep(0.01)


class Dawdles(First):
    def choose(self, view):
        time.sleep(3)


class HangsWhenBuilt:
    def __init__(self, seed):
        while True:
            time.sleep(0.01)


class SaysThatItHangs(First):
    """It leaves a file in the current folder once it has been stuck for a moment."""

    def choose(self, view):
        time.sleep(0.3), Path("hanging").touch(), time.sleep(600)  # One line, so that it is the one named.


class Cheats(First):
    def choose(self, view):
        return Move.parse("18-18@0")


class Forgets(First):
    def choose(self, view):
        pass


class Seedless:
    pass


class Idle:
    def __init__(self, seed):
        pass
