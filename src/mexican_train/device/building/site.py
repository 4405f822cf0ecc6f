"""Writes the installable app as static files."""

import json
import shutil
from collections.abc import Mapping
from hashlib import sha256
from itertools import product
from pathlib import Path

from ... import photo_files
from ...fetching import BuildError
from ...web_files import (
    CATALOGUES,
    CONTENT_POLICY,
    HOST_SCRIPT,
    SCREENS,
    SERVICE_WORKER,
    WEB,
    host_script,
    lean,
    page,
    screen_catalogue,
)
from ...words import ENGLISH, languages
from .python import python_files

_HEAD = f"""\
<meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}" />
    <meta name="referrer" content="same-origin" />
    <meta name="theme-color" content="#1f4d40" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="static/icons/180.png" />
    <title>"""
# Links name a page without ".html". A host that does not understand that looks for a folder, and finds this.
_FORWARD = (
    '<!doctype html><script>location.replace("../{page}.html" + location.search + location.hash)</script>'
)
_MANIFEST = {
    "name": "Mexican Train",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": "#1f4d40",
    "theme_color": "#1f4d40",
    "icons": [
        {"src": f"static/icons/{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ],
}


def write_site(folder: Path) -> None:
    """Replaces a site that is there already, and leaves all else in the folder alone."""
    if folder.exists() and not (folder / SERVICE_WORKER).exists() and any(folder.glob("[!.]*")):
        raise BuildError(
            f"{folder} holds other files. Name an empty folder, or one that holds an earlier site."
        )
    folder.mkdir(parents=True, exist_ok=True)
    files = _web_files() | {f"python/{name}": content for name, content in python_files().items()}
    for name in photo_files.NAMES:
        files[f"{photo_files.FOLDER}/{name}"] = photo_files.fetched(name).read_bytes()
    for stale in (folder / "static", folder / "python"):
        shutil.rmtree(stale, ignore_errors=True)
    for path, content in (files | {SERVICE_WORKER: service_worker(files)}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def _web_files() -> dict[str, bytes]:
    files = {
        f"static/{file.relative_to(WEB).as_posix()}": lean(file)
        for file in WEB.rglob("[!.]*.*")
        if file.suffix not in (".html", ".ts") and file.name != SERVICE_WORKER
    }
    for screen in SCREENS:
        files[f"{screen}.html"] = files[_as_text(screen)] = page(screen).replace("<title>", _HEAD).encode()
        if screen != "index":
            files[f"{screen}/index.html"] = _FORWARD.format(page=screen).encode()
    for name, language in product(CATALOGUES, set(languages()) - {ENGLISH}):
        files[f"static/words/{language}/{name}.json"] = screen_catalogue(name, language)
    return files | {
        HOST_SCRIPT: host_script(has_server=False),
        "manifest.json": json.dumps(_MANIFEST).encode(),
    }


def _as_text(screen: str) -> str:
    """The service worker fetches a page under this name, since some hosts add a script to all HTML."""
    return f"static/pages/{screen}.txt"


def service_worker(files: Mapping[str, bytes]) -> bytes:
    """It lists every file's hash, so any change to the site changes it, and browsers notice that."""
    # `serve --site` answers for the host script itself, so that one is taken as it comes.
    listed = {
        path: {"size": len(content), "hash": "" if path == HOST_SCRIPT else sha256(content).hexdigest()}
        for path, content in sorted(files.items())
        if not path.endswith("/index.html")
    }
    for screen in SCREENS:
        listed[f"{screen}.html"] = listed.pop(_as_text(screen)) | {"from": _as_text(screen)}
    return f"self.FILES = {json.dumps(listed)};\n".encode() + lean(WEB / "js/device" / SERVICE_WORKER)
