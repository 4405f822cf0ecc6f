"""Scripts and styles are served without their comments and indents, and are otherwise as written."""

import re
import subprocess
from pathlib import Path

import pytest

from mexican_train.server.pages import WEB
from tests.server.client import call

ESBUILD = Path(__file__).parents[2] / "node_modules" / ".bin" / "esbuild"


def test_a_script_loses_its_comments(shared_server):
    served = call(shared_server, "/static/js/game/turn.js")
    assert "@param" in (WEB / "js/game/turn.js").read_text(encoding="utf-8")
    assert "@param" not in served.text
    assert served.headers["content-type"].startswith("text/javascript")


def test_a_script_that_the_browser_has_is_not_sent_again(shared_server):
    etag = call(shared_server, "/static/js/game/turn.js").headers["etag"]
    assert call(shared_server, "/static/js/game/turn.js", **{"If-None-Match": etag}).status_code == 304


@pytest.mark.skipif(not ESBUILD.exists(), reason="scripts/lint installs esbuild")
def test_a_parser_finds_the_same_code_in_what_is_served_as_in_the_source(shared_server, tmp_path):
    names = [file.relative_to(WEB).as_posix() for kind in ("js", "css") for file in WEB.rglob(f"*.{kind}")]
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(call(shared_server, f"/static/{name}").content)

    def parsed(folder, output):
        flags = [
            "--minify-whitespace",
            "--minify-syntax",
            "--legal-comments=none",
            "--tsconfig-raw={}",
            f"--outdir={output}",
        ]
        subprocess.run([ESBUILD, *names, *flags], cwd=folder, check=True, capture_output=True)
        files = {name: (output / name).read_bytes() for name in names}
        # esbuild leaves the spaces in a custom property as they are.
        return files | {
            name: re.sub(rb"([:,]) ", rb"\1", files[name]) for name in names if name.endswith(".css")
        }

    assert parsed(tmp_path, tmp_path / "served") == parsed(WEB, tmp_path / "source")


def test_no_two_animations_share_a_name():
    """The screens share one page, so the style sheet that came last would win."""
    styles = "".join(file.read_text() for file in WEB.glob("css/*.css"))
    names = re.findall(r"@keyframes (\S+)", styles)
    assert names
    assert [name for name in names if names.count(name) > 1] == []


def test_a_page_that_is_older_than_its_server_is_told_to_update_and_a_program_is_not(shared_server):
    def code(path, **headers):
        return call(shared_server, path, {"text": "6-5"}, **headers).json().get("code")

    page = {"Referer": f"{shared_server.url}/score?id=1"}
    version = re.search(r'data-version="(.+?)"', call(shared_server, "/score").text)[1]
    assert code(f"/api/ask/typed_hand?version={version}", **page) is None
    assert code("/api/ask/typed_hand?version=999.0", **page) is None
    assert code("/api/ask/typed_hand") is None
    for path in ("/api/ask/typed_hand?version=0.1.9", "/api/ask/typed_hand", "/api/typed-hand"):
        assert code(path, **page) == "outdated"


def test_an_address_that_ends_in_a_slash_leads_to_its_screen(shared_server):
    assert call(shared_server, "/games/?id=a").headers["location"] == "../games.html?id=a"
