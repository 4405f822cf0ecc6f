"""Scripts and styles are served without their comments and indents, and are otherwise as written."""

import subprocess
from pathlib import Path

import pytest

from mexican_train.server.pages import WEB
from tests.server.client import call

ESBUILD = Path(__file__).parents[2] / "node_modules" / ".bin" / "esbuild"


def test_a_script_loses_its_comments_and_keeps_its_lines(shared_server):
    source = (WEB / "js/game/turn.js").read_text(encoding="utf-8")
    served = call(shared_server, "/static/js/game/turn.js")
    assert "@param" in source
    assert "@param" not in served.text
    assert served.text.count("\n") == source.count("\n")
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
        flags = ["--minify-whitespace", "--legal-comments=none", "--tsconfig-raw={}", f"--outdir={output}"]
        subprocess.run([ESBUILD, *names, *flags], cwd=folder, check=True, capture_output=True)
        return {name: (output / name).read_bytes() for name in names}

    assert parsed(tmp_path, tmp_path / "served") == parsed(WEB, tmp_path / "source")
