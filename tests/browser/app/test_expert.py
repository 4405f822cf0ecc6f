"""The expert in WebAssembly weighs a position exactly as it does natively, in both of its builds."""

import pytest

WEIGHING = """
from mexican_train import Game, Rules, weigh

game = Game.new(Rules.classic(players=4), seed=1)
seen = []
while not game.round.is_over:
    options = weigh(game.view(game.round.turn), rollouts=200, seed=2)
    seen += [(str(option.moves), option.points) for option in options]
    game = game.after(options[0].moves[0])
result = repr(seen)
result
"""
# Gives the result, and how many modules the browser was asked about.
IN_PYODIDE = """async ([code, refusals]) => {
  const python = await (await import(new URL("python/pyodide.js", location))).loadPyodide();
  python.unpackArchive(await (await fetch("python/program.zip")).arrayBuffer(), "zip");
  const { validate } = WebAssembly;
  let asked = 0;
  WebAssembly.validate = (bytes) => ++asked > refusals && validate(bytes);
  return [python.runPython(code), asked];
}"""


@pytest.mark.parametrize("refusals", [0, 1], ids=["with vectors", "as in Safari 15"])
def test_every_option_of_a_round_gets_the_same_points(host, open_page, refusals):
    native = {}
    exec(WEIGHING, native)
    assert len(native["seen"]) > 50

    page = open_page(base_url=host.url)
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto("blank")
    assert page.evaluate(IN_PYODIDE, [WEIGHING, refusals]) == [native["result"], refusals + 1]
