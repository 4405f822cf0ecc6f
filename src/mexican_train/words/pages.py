"""Each page gets only the messages that its own scripts use."""

import json
import re
from functools import cache
from pathlib import Path

from .catalogues import messages_in

_PACKAGE = Path(__file__).resolve().parents[1]
_SCRIPT = re.compile(r'src="static/(js/[^"]+)"')
_IMPORT = re.compile(r'(?:^import [^;]*?|import\()"(\.[^"]+\.js)"', re.MULTILINE)


@cache
def page_catalogue(page: str, language: str) -> bytes:
    """The file `static/words/LANGUAGE/PAGE.json`."""
    messages = messages_in(language, _scripts_of(page))
    return json.dumps(messages, ensure_ascii=False, separators=(",", ":")).encode()


def _scripts_of(page: str) -> set[str]:
    html = (_PACKAGE / "web" / "pages" / f"{page}.html").read_text(encoding="utf-8")
    unread = {_PACKAGE / "web" / script for script in _SCRIPT.findall(html)}
    found: set[Path] = set()
    while unread:
        found.add(file := unread.pop())
        imports = _IMPORT.findall(file.read_text(encoding="utf-8"))
        unread |= {(file.parent / name).resolve() for name in imports} - found
    return {file.relative_to(_PACKAGE).as_posix() for file in found}
