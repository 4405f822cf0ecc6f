import pytest

from mexican_train.scorepad import SheetError
from mexican_train.scorepad.edits import Join, Redo, Undo, WriteScore
from mexican_train.scorepad.history import MOST_UNDOS, History

from .kit import sheet_of

START = History(sheet_of("Ann Bo"))
FIRST = START.after(WriteScore("12-12", 0, 5), "a")
SECOND = FIRST.after(Join("Cy"), "b")


def test_undo_walks_back_but_only_from_the_latest_change():
    with pytest.raises(SheetError, match="no longer the latest"):
        SECOND.after(Undo("a"), "c")
    assert SECOND.after(Undo("b"), "c").sheet == FIRST.sheet
    assert FIRST.after(Undo("a"), "c").sheet == START.sheet


def test_redo_walks_forward_again_until_something_else_is_written():
    undone = SECOND.after(Undo("b"), "c").after(Undo("a"), "d")
    assert undone.after(Redo("a"), "e").after(Redo("b"), "f") == SECOND
    for history, of in ((undone, "b"), (undone.after(Join("Di"), "e"), "a")):
        with pytest.raises(SheetError, match="not redone"):
            history.after(Redo(of), "g")


def test_history_is_bounded():
    history = START
    for score in range(MOST_UNDOS + 5):
        history = history.after(WriteScore("12-12", 0, score), str(score))
    assert len(history.steps) == MOST_UNDOS
