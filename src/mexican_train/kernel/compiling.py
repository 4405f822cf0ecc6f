"""How the kernel is compiled, and kept on disk."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from filelock import FileLock
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., Any])

# Without Numba's runtime nothing counts references, and code that allocates does not compile.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def fingerprint(folder: Path) -> str:
    return sha256(b"".join(file.read_bytes() for file in sorted(folder.glob("*.py")))).hexdigest()[:12]


_FINGERPRINT = fingerprint(Path(__file__).parent)


def jitted(function: F) -> F:
    """A function that only other kernel functions call."""
    register_jitable(**_OPTIONS)(function)
    return function


def entry(function: F) -> F:
    """A function that Python calls, always with the same types. The first call compiles it, or loads it."""
    # Numba notices edits only to an entry's own file, but it names the cache after the function.
    function.__qualname__ += f"_{_FINGERPRINT}"
    compiled = None

    @wraps(function)
    def call(*arguments: object) -> object:
        nonlocal compiled
        if compiled is None:
            compiled = _compiled(function, tuple(map(numba.typeof, arguments)))
        return compiled(*arguments)

    return cast(F, call)


def _compiled(function: Any, signature: tuple[object, ...]) -> Any:
    try:
        # Beside the source, or in the user's cache folder if that is read-only.
        dispatcher = numba.njit(cache=True, nogil=True, **_OPTIONS)(function)
    except RuntimeError:  # Nowhere can be written, so each process compiles for itself.
        return numba.njit(signature, nogil=True, **_OPTIONS)(function)
    name = function.__name__
    folder = Path(dispatcher.stats.cache_path)
    # Of processes that start together, one compiles and the rest load its work.
    with suppress(OSError), FileLock(folder / f"{name}.lock"):
        for file in folder.glob(f"*.{name}_*.nb[ic]"):
            if _FINGERPRINT not in file.name:
                file.unlink()
        try:
            dispatcher.compile(signature)
        except OSError:
            raise
        except Exception:  # A damaged cache fails to unpickle in any number of ways.
            for file in folder.glob(f"*.{name}_*.nb[ic]"):
                file.unlink()
            dispatcher.compile(signature)
    return dispatcher if dispatcher.signatures else numba.njit(signature, nogil=True, **_OPTIONS)(function)
