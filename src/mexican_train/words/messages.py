"""A message is its English text, which is also its key in the catalogues, and the values that go in it."""

from collections.abc import Iterable, Mapping
from typing import Any

from .catalogues import ENGLISH, catalogue


# Not a dataclass or a tuple, which JSON libraries would write out field by field.
class Message:
    """Made by `msg`, `msg_in` and `plural`. `str` gives it in English."""

    __slots__ = ("_said", "context", "key", "plural_key", "values")

    def __init__(
        self, key: str, values: Mapping[str, Any], plural_key: str | None = None, context: str | None = None
    ) -> None:
        self.key = key
        self.values = values
        self.plural_key = plural_key
        self.context = context
        # The last language asked for, and the text in it: a whole table may read one message.
        self._said: tuple[str | None, str] = None, ""

    def text(self, language: str) -> str:
        if (said := self._said)[0] != language:
            said = self._said = language, self._translated(language)
        return said[1]

    def _translated(self, language: str) -> str:
        translations = catalogue(language)
        if not self.key:
            return ""  # gettext would give the catalogue's heading.
        if self.plural_key:
            pattern = translations.ngettext(self.key, self.plural_key, abs(self.values["count"]))
        elif self.context:
            pattern = translations.pgettext(self.context, self.key)
        else:
            pattern = translations.gettext(self.key)
        return pattern.format_map({name: in_words(value, language) for name, value in self.values.items()})

    def __str__(self) -> str:
        return self.text(ENGLISH)

    def __repr__(self) -> str:
        return f"<Message {str(self)!r}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return (self.key, self.context, self.values) == (other.key, other.context, other.values)

    def __hash__(self) -> int:
        return hash(self.key)


def msg(key: str, /, **values: object) -> Message:
    """`msg("{name} joined.", name="Bo")`. The key must be a literal, or it cannot be extracted."""
    return Message(key, values)


def msg_in(context: str, key: str, /, **values: object) -> Message:
    """For English that has two meanings: `msg_in("a tie", "Draw")`."""
    return Message(key, values, context=context)


def plural(one: str, many: str, count: int, /, **values: object) -> Message:
    """`plural("{count} tile left.", "{count} tiles left.", 3)`"""
    return Message(one, {"count": count, **values}, plural_key=many)


def verbatim(text: object) -> Message:
    """What is the same in every language, such as a name, where a message is expected."""
    return Message("{text}", {"text": text})


def all_of(items: Iterable[object]) -> Message:
    """Ann, Bo and Cy."""
    *firsts, last = list(items) or [""]
    return msg("{firsts} and {last}", firsts=_with_commas(firsts), last=last) if firsts else verbatim(last)


def any_of(items: Iterable[object]) -> Message:
    """Ann, Bo or Cy."""
    *firsts, last = list(items) or [""]
    return msg("{firsts} or {last}", firsts=_with_commas(firsts), last=last) if firsts else verbatim(last)


def _with_commas(items: list[object]) -> Message:
    values = {f"item{index}": item for index, item in enumerate(items)}
    return Message(", ".join(f"{{{name}}}" for name in values), values)


def in_words(value: Any, language: str) -> Any:
    """`value` with every message in it, however deep in lists and dicts, put into words."""
    if isinstance(value, Message):
        return value.text(language)
    if isinstance(value, dict):
        return {key: in_words(item, language) for key, item in value.items()}
    if type(value) in (list, tuple):
        return [in_words(item, language) for item in value]
    return value
