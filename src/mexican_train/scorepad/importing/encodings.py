"""From a text file's bytes to its text."""

import codecs
import re
from itertools import pairwise

from ..errors import FileError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What each code page is mostly used to write. A few names are too little for statistics to tell these apart.
_LATIN = {
    "cp1252": "àáâãäåæçèéêëìíîïñòóôõöøœùúûüÿßšž",
    "cp1250": "áäăâąćčďéěęíîĺľłńňóöőřśšşťţúůűüýźžż",
    "cp1254": "âçğıİîöşûü",
    "mac_roman": "àáâãäåæçèéêëìíîïñòóôõöøœùúûüÿß",
    "cp850": "àáâãäåæçèéêëìíîïñòóôõöøùúûüß",
}
_OTHERS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "cp950", "cp874"]
_PUNCTUATION = re.compile(r"[\xa0–—…“”°º«»]|(?<=[A-Za-z])’(?=[A-Za-z])")
_FOREIGN_WORD = re.compile(r"[A-Za-z]*(?:[^\x00-\x7f][A-Za-z]*)+")
_SAMPLE = 20_000


def decoded(data: bytes) -> tuple[str, list[str]]:
    """The text, and a warning if its letters had to be inferred."""
    if unicode := next((name for mark, name in _MARKS if data.startswith(mark)), _unmarked_wide(data)):
        try:
            return data.decode(unicode), []
        except UnicodeDecodeError:
            raise FileError("The file is damaged or cut off: some of it is not text.") from None
    if len(re.findall(rb"[\x00-\x08\x0e-\x19]", data[:_SAMPLE].rstrip(b"\0"))) > len(data[:_SAMPLE]) // 20:
        raise FileError("This is not a CSV, TSV or xlsx file.")
    try:
        return data.decode(), []
    except UnicodeDecodeError:
        pass
    encoding = next((name for name in _LATIN if _reads_well(data[:_SAMPLE], name)), None) or _detected(data)
    text = data.decode(encoding, errors="replace")
    if encoding == "cp1252" and "\ufffd" not in text:
        return text, []
    return text, [f"The file is not UTF-8, and was read as {encoding}: check the spelling of the names."]


def _unmarked_wide(data: bytes) -> str | None:
    """UTF-16 and UTF-32 show themselves by the zeros beside digits and separators."""
    for name in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        text = data[:_SAMPLE].decode(name, errors="replace")
        if text and sum(" " <= letter <= "~" or letter in "\t\r\n" for letter in text) > len(text) / 2:
            return name
    return None


def _reads_well(data: bytes, encoding: str) -> bool:
    letters = _LATIN[encoding] + _LATIN[encoding].upper()
    text = _PUNCTUATION.sub(" ", data.decode(encoding, errors="replace"))
    for word in (word for chunk in text.split() for word in _FOREIGN_WORD.findall(chunk[:200])):
        accented = [letter for letter in word if not letter.isascii()]
        has_stray_capital = any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(word))
        if has_stray_capital or set(accented) - set(letters) or len(accented) > max(1, len(word) * 2 // 3):
            return False
    return True


def _detected(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Only the words: among so many digits, every encoding looks as good as any other.
    words = b" ".join(word for word in re.split(rb"[,;\t\r\n\"]", data[:_SAMPLE]) if not word.isascii())
    best = from_bytes(b" ".join([words] * 4), cp_isolation=_OTHERS).best()
    return best.encoding if best else "cp1252"
