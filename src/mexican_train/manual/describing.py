"""The shapes in which a switch is described."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..rules.settings import Rules, SwitchValue
from ..words import Message


class Answer(NamedTuple):
    value: SwitchValue
    label: Message  # As someone would answer the question.
    rule: Message  # Its consequence, as it stands on the rule sheet.


@dataclass(frozen=True)
class Switch:
    name: str
    topic: Message
    question: Message
    offered: Sequence[SwitchValue]  # The form's answers. `Rules` may take more numbers than these.
    answer: Callable[[Any], Answer]
    unset: Message | None = None  # The label of leaving a number to follow from the other rules.
    matters: Callable[[Rules], bool] = lambda rules: True
    follows: str | None = None  # The switch that it comes after on the sheet, unless the sheet places it.

    def in_force(self, rules: Rules) -> Answer:
        """The answer that these rules give, with a number that was left unset worked out."""
        worked_out = {"rounds": rules.round_count, "first_engine": rules.highest_engine}
        return self.answer(worked_out.get(self.name, getattr(rules, self.name)))


def one_of(
    name: str,
    topic: Message,
    question: Message,
    *answers: Answer,
    matters: Callable[[Rules], bool] = Switch.matters,
    follows: str | None = None,
) -> Switch:
    by_value = {answer.value: answer for answer in answers}
    return Switch(
        name, topic, question, tuple(by_value), by_value.__getitem__, matters=matters, follows=follows
    )
