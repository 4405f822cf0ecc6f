"""How long `import mexican_train` takes in a new interpreter. The status is 1 at 100 ms or more.

python benchmarks/import_time.py
"""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory

RUNS = 15
TARGET_MS = 100
SCRIPT = """
from time import perf_counter, process_time
clock, cpu = perf_counter(), process_time()
import mexican_train
print(1000 * (perf_counter() - clock), 1000 * (process_time() - cpu))
"""


def main() -> int:
    with TemporaryDirectory() as cache:
        # The first run compiles to bytecode, as installing does, and is not counted.
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        command = [sys.executable, "-c", SCRIPT]
        _, *runs = (subprocess.check_output(command, env=environment).split() for _ in range(RUNS + 1))
    clock, cpu = (median(map(float, times)) for times in zip(*runs, strict=True))
    print(f"import mexican_train: {clock:.0f} ms, of which {cpu:.0f} on the CPU (medians of {RUNS} runs)")
    return int(clock >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
