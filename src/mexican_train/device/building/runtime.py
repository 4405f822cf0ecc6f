"""Fetches Pyodide, which is Python compiled to WebAssembly."""

import base64
import hashlib
import tarfile
from pathlib import Path

from .tools import BuildError, node_tool, run

# Later releases use WebAssembly's garbage collection, which crashes Safari on iOS 18 (Pyodide's issues 5428
# and 5670). They avoid it by the name of the platform, which on an iPad is a Mac's.
VERSION = "0.27.0"
_SHA512 = "0O992noCKqv8lPw4+QFWw8d8yrNWVtQ6zPhWNg/RNYbFohiwmV6SGlVh5fWk/4pOxyhgHbayq+ur8JoR/r5U9A=="
_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def fetch_runtime(folder: Path) -> None:
    # Through npm, so that its cache and the builder's choice of registry count.
    run(node_tool("npm"), "pack", "--prefer-offline", f"pyodide@{VERSION}", folder=folder)
    unpack_runtime(folder / f"pyodide-{VERSION}.tgz", folder)


def unpack_runtime(package: Path, folder: Path) -> None:
    if base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() != _SHA512:
        raise BuildError(f"The Pyodide {VERSION} that npm fetched is not the one expected: its hash differs.")
    with tarfile.open(package) as archive:
        for name in _FILES:
            member = archive.extractfile(f"package/{name}")
            assert member is not None
            (folder / name).write_bytes(member.read())
