"""The files of `web/` as a browser gets them, from the server or from the installable site."""

import json
import re
from functools import cache
from pathlib import Path

from .words.catalogues import messages_in

WEB = Path(__file__).resolve().parent / "web"
PAGES = {file.stem: file for file in (WEB / "pages").glob("*.html")}
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'"
)
SERVICE_WORKER = "service-worker.js"
HOST_SCRIPT = "static/js/net/host.js"

_COMMENT = re.compile(r"(?<![^\s(\[])/\*.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)
_INDENT = re.compile(r"^ +", re.MULTILINE)
_SCRIPT = re.compile(r'src="static/(js/[^"]+)"')
_IMPORT = re.compile(r'(?:^(?:im|ex)port [^;]*?|import\()"(\.[^"]+\.js)"', re.MULTILINE)


def lean(file: Path) -> bytes:
    """Our scripts and styles lose their comments, which are a fifth of their weight, and their indents."""
    if file.suffix not in (".js", ".css") or file.parent.name == "vendor":
        return file.read_bytes()
    # The line breaks stay, so that a browser's errors name the lines of the source.
    text = file.read_text(encoding="utf-8")
    code = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    return _INDENT.sub("", code).encode()


def host_script(has_server: bool) -> bytes:
    """Tells the pages that they are the installable app, and whether a server stands behind them."""
    return f"export const host = {json.dumps({'isApp': True, 'hasServer': has_server})};\n".encode()


@cache
def page_catalogue(page: str, language: str) -> bytes:
    """The file `static/words/LANGUAGE/PAGE.json`, with only the messages that the page's scripts use."""
    messages = messages_in(language, _scripts_of(page))
    return json.dumps(messages, ensure_ascii=False, separators=(",", ":")).encode()


def _scripts_of(page: str) -> set[str]:
    unread = {WEB / script for script in _SCRIPT.findall(PAGES[page].read_text(encoding="utf-8"))}
    found: set[Path] = set()
    while unread:
        found.add(file := unread.pop())
        imports = _IMPORT.findall(lean(file).decode())
        unread |= {(file.parent / name).resolve() for name in imports} - found
    return {file.relative_to(WEB.parent).as_posix() for file in found}
