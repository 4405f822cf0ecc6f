"""The search for a browser, which has neither Numba nor numpy. It reads files that `site` has built."""

import ctypes
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from js import Math, Object, Uint8Array, WebAssembly
from pyodide.ffi import to_js

_HERE = Path(__file__).parent
_TYPES = {
    "b1": ctypes.c_bool,
    "i1": ctypes.c_int8,
    "i2": ctypes.c_int16,
    "i4": ctypes.c_int32,
    "i8": ctypes.c_int64,
    "u1": ctypes.c_uint8,
    "u2": ctypes.c_uint16,
    "u4": ctypes.c_uint32,
    "u8": ctypes.c_uint64,
    "f4": ctypes.c_float,
    "f8": ctypes.c_double,
}


def _type(layout: Any) -> Any:
    """A layout is a numpy type's code, `[length, layout]` for an array, or the layouts of fields by name."""
    if isinstance(layout, str):
        return _TYPES[layout]
    if isinstance(layout, list):
        return _type(layout[1]) * layout[0]
    fields = [(name, _type(field)) for name, field in layout.items()]
    return type("Record", (ctypes.Structure,), {"_fields_": fields})


def loaded(name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
    """What stands in for that module's `new_NAME` and `run_NAME`."""
    record = _type(json.loads((_HERE / f"{name}.json").read_bytes()))
    size = ctypes.sizeof(record)
    builds = (to_js((_HERE / f"{name}.{build}.wasm").read_bytes()) for build in ("vectors", "plain"))
    module = WebAssembly.Module.new(next(filter(WebAssembly.validate, builds)))
    imports = to_js({"env": {"exp": Math.exp}}, dict_converter=Object.fromEntries)
    exports = WebAssembly.Instance.new(module, imports).exports
    address = exports.memory.grow(size // 2**16 + 1) * 2**16
    shared = Uint8Array.new(exports.memory.buffer, address, size)

    def run(job: Any) -> None:
        with memoryview((ctypes.c_uint8 * size).from_buffer(job)).cast("B") as view:
            shared.assign(view)
            # Numba's first two arguments are for a result and an exception, and this has neither.
            if exports.run(address - 16, address - 8, address) > 0:
                raise RuntimeError("The search failed.")
            shared.assign_to(view)

    return record, run
