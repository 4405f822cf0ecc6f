import re
from pathlib import Path

import httpx

from tests.serving import Server

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
BLOCK = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.DOTALL)[1]
UNDER_HTTP_3 = {"$host": "example.org", "$http_host": "", "$remote_addr": "192.0.2.7", "$scheme": "https"}


def test_the_manual_s_nginx_block_is_admitted_under_http_3_on_any_port(tmp_path):
    set_headers = re.findall(r"proxy_set_header (\S+) (\$\w+);", BLOCK)
    headers = {name: UNDER_HTTP_3[variable] for name, variable in set_headers if variable in UNDER_HTTP_3}
    site = "https://example.org:8443"
    with Server(tmp_path / "data", flags=("--public-url", f"{site}/train")) as server:
        answer = httpx.get(f"{server.url}/healthz", headers=headers | {"Origin": site}, trust_env=False)
    assert answer.status_code == 200


def test_the_manual_s_nginx_block_keeps_links_out_of_both_logs():
    assert dict(re.findall(r"(\w+)_log (\S+);", BLOCK)) == {"access": "off", "error": "/dev/null"}
