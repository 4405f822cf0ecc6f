"""Tiles as people type them. This is the one parser for wherever tiles are typed.

Two numbers with a mark such as - / x : | between them are a tile. Bare numbers pair off in order, within the
lines, brackets or commas that group them. Whatever could be read in two ways is refused.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ..rules.errors import RulesError, quoted
from ..rules.tiles import LARGEST_SET, Tile
from ..words import any_of, msg

MOST_CHARACTERS = 20_000

_SPELLED = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen"
)
_NUMBERS = {word: number for number, word in enumerate(_SPELLED.split())} | {"blank": 0}
_NUMBER = rf"(?:\d+|(?:{'|'.join(_NUMBERS)})(?![a-wyz]))"
_MARK = r"(?:[-/\\x×*:|_]+)"
_GAP = r"[\s,;.&+()\[\]{}<>]|\band\b"

_DOUBLE = re.compile(rf"(?<![a-z])(?:double|dbl\.?|d)[ -]*({_NUMBER})(?: *{_MARK} *\1(?!\d))?")
_BULLET = re.compile(r"^ *(?:[-*•·] +|\d+[.)] +(?=\S))", re.MULTILINE)
_REMARK = re.compile(r"^ *(?:# .*|// .*|``` *[a-z]*)$", re.MULTILINE)
_HEADING = re.compile(
    r"\A(?:[\s,;:=]*(?:my|the|hand|tiles?|domino(?:e?s)?|left|right|high|low|first|second|side|half|[ab])\b)+"
    r"[ :=]*"
)
_JOINED = re.compile(rf"{_NUMBER}(?: *{_MARK} *{_NUMBER})*")
_STRAY = re.compile(rf"(?:{_GAP}|{_MARK}(?![a-z]))*")
_DECIMAL = re.compile(r"\d\.\d")
_WORD = re.compile(r"[^\s,;()\[\]]+")

# From the widest parting to the narrowest. Commas and spaces are level, as either may be the inner one.
_PARTINGS = [re.compile(pattern) for pattern in (r"\n\s*\n", r"\n", r"[][(){}<>]", r";|and|[&+]", r"\t")]


class _Bare(NamedTuple):
    number: int
    gap: str  # What came before it.


def parse_tiles(text: str, highest: int = LARGEST_SET) -> list[Tile]:
    """The tiles in the order typed. `RulesError` names whatever is wrong."""
    if len(text) > MOST_CHARACTERS or len(text := unicodedata.normalize("NFKC", text)) > MOST_CHARACTERS:
        raise RulesError(
            msg("That is too long to be a hand: the limit is {most} characters.", most=MOST_CHARACTERS)
        )
    tiles: list[Tile] = []
    for tile in _tiles(_tidied(text), highest):
        if tile in tiles:
            reason = msg(
                "{tile} is there twice, and a set has only one of each tile.", tile=tiles[tiles.index(tile)]
            )
            raise RulesError(reason)
        tiles.append(tile)
    return tiles


def _tidied(text: str) -> str:
    text = "\n".join(text.splitlines()).lower()
    text = "".join(map(_plain, _REMARK.sub("", text)))
    text = _BULLET.sub("", _HEADING.sub("", text))
    return _DOUBLE.sub(r" \1-\1 ", text)


def _plain(character: str) -> str:
    kind = unicodedata.category(character)
    if kind == "Pd" or character == "−":
        return "-"
    if kind in ("Cf", "Pi", "Pf") or character in "\"'`":
        return " "
    if pips := re.fullmatch(r"DOMINO TILE \w+-0(\d)-0(\d)", unicodedata.name(character, "")):
        return f" {pips[1]}-{pips[2]} "
    return character


def _tiles(text: str, highest: int) -> Iterator[Tile]:
    for is_bare, parts in groupby(_parts(text), key=lambda part: len(part[1]) == 1):
        if is_bare:
            yield from _paired([_Bare(_bare(words[0], highest), gap) for gap, words in parts])
        else:
            for _, words in parts:
                numbers = [_number(word, highest) for word in words]
                yield from map(Tile, numbers[::2], numbers[1::2])


def _parts(text: str) -> list[tuple[str, list[str]]]:
    """Each bare number or run of joined ones, with the gap before it."""
    if decimal := _DECIMAL.search(text):
        # A spreadsheet writes 12 as 12.0, which must not become the tile 12-0.
        raise RulesError(
            msg("{text} is not a tile: put a dash between the halves.", text=_word_at(text, decimal.start()))
        )
    parts, at = [], 0
    for joined in _JOINED.finditer(text):
        _check_gap(text, at, joined.start())
        words, marks = re.findall(_NUMBER, joined[0]), re.split(_NUMBER, joined[0])[1:-1]
        # As in 12-5/5-0, one mark may join halves while another parts tiles.
        if marks and (len(words) % 2 or set(marks[::2]) & set(marks[1::2])):
            reason = msg(
                "{text} has {count} numbers, and a tile has two.", text=quoted(joined[0]), count=len(words)
            )
            raise RulesError(reason)
        parts.append((text[at : joined.start()], words))
        at = joined.end()
    _check_gap(text, at, len(text))
    return parts


def _check_gap(text: str, start: int, end: int) -> None:
    harmless = _STRAY.match(text, start, end)
    if harmless and harmless.end() < end:
        raise RulesError(
            msg("{text} is not a tile: write two numbers, as in 12-5.", text=_word_at(text, harmless.end()))
        )


def _word_at(text: str, at: int) -> str:
    return quoted(next(word[0] for word in _WORD.finditer(text) if word.end() > at))


def _number(word: str, highest: int) -> int:
    if word not in _NUMBERS and len(word) > 6:
        raise RulesError(msg("{text} is not a tile: write two numbers, as in 12-5.", text=quoted(word)))
    number = _NUMBERS[word] if word in _NUMBERS else int(word)
    if number > LARGEST_SET:
        raise RulesError(
            msg("{number} is above the largest set, double-{highest}.", number=number, highest=LARGEST_SET)
        )
    if number > highest:
        raise RulesError(msg("{number} is not in a double-{highest} set.", number=number, highest=highest))
    return number


def _bare(word: str, highest: int) -> int:
    if word.isdecimal() and 2 <= len(word) <= 4 and (word[0] == "0" or int(word) > LARGEST_SET):
        cuts = [cut for cut in (2, 1) if 1 <= len(word) - cut <= 2]
        readings = any_of(f"{word[:cut]}-{word[cut:]}" for cut in cuts)
        if len(word) == 2 and word[0] != "0":
            raise RulesError(
                msg(
                    "{text} is above the largest set, or it could be {readings}: put a dash between the "
                    "halves.",
                    text=word,
                    readings=readings,
                )
            )
        raise RulesError(
            msg("{text} could be {readings}: put a dash between the halves.", text=word, readings=readings)
        )
    return _number(word, highest)


def _paired(bare: list[_Bare]) -> Iterator[Tile]:
    groups = _grouped(bare)
    if 1 < len(groups) < len(bare):
        for group in groups:
            yield from _paired(group)
    elif len(bare) % 2:
        raise RulesError(
            msg("{number} is half a tile: give both of its numbers, as in 12-5.", number=bare[-1].number)
        )
    else:
        numbers = [each.number for each in bare]
        yield from map(Tile, numbers[::2], numbers[1::2])


def _grouped(bare: list[_Bare]) -> list[list[_Bare]]:
    """Cut at the widest kind of gap that there is."""
    gaps = [each.gap for each in bare[1:]]
    for parting in _PARTINGS:
        if any(cuts := [bool(parting.search(gap)) for gap in gaps]):
            break
    else:
        cuts = [("," in gap) != ("," in gaps[0]) for gap in gaps]
    groups = [bare[:1]]
    for each, is_cut in zip(bare[1:], cuts, strict=True):
        if is_cut:
            groups.append([])
        groups[-1].append(each)
    return groups
