"""How fast `greedy` plays four-player `classic` through the Python rules, beside an earlier commit.

python benchmarks/python_rules.py [COMMIT]

The two take turns at the same games, in processes of their own, and are timed by the CPU.
"""

import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
RELEASE = "90c4935"
PAIRS = 15

PLAY = """
import sys, time
sys.path.insert(0, sys.argv[1])
from mexican_train import Game, Rules, bots

bot, rules, totals = bots.make("greedy"), Rules.classic(4), []
for seed in range(9):
    if seed == 1:  # The first game warms the interpreter up.
        start, moves = time.process_time(), 0
    game = Game.new(rules, seed=seed)
    while not game.is_over:
        game = game.next_round() if game.round.is_over else game.after(bot.choose(game.view(game.round.turn)))
    totals.append(game.totals())
    if seed:
        moves += sum(len(round.moves) for round in game.finished)
print((time.process_time() - start) / moves * 1e6, totals)
"""


def played(source: Path) -> tuple[float, str]:
    """Microseconds a move, and the games' totals."""
    time, totals = subprocess.check_output([sys.executable, "-c", PLAY, source], text=True).split(maxsplit=1)
    return float(time), totals


def main(commit: str = RELEASE) -> None:
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        pairs = [(played(Path(folder, "src")), played(ROOT / "src")) for _ in range(PAIRS)]
    if any(then[1] != now[1] for then, now in pairs):
        sys.exit("The games did not come out the same.")
    low, middle, high = quantiles(then[0] / now[0] for then, now in pairs)
    print(f"{commit}: {median(then[0] for then, _ in pairs):.1f} microseconds a move")
    print(f"now: {median(now[0] for _, now in pairs):.1f} microseconds a move")
    print(f"{middle:.2f} times as fast (half of {PAIRS} pairs gave {low:.2f} to {high:.2f})")


if __name__ == "__main__":
    main(*sys.argv[1:])
