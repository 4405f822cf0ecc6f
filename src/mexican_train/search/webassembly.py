"""`race` for a browser, which has neither Numba nor numpy. The site is built with its two files."""

import ctypes
import json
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


new_race = _type(json.loads((_HERE / "race.json").read_bytes()))

_module = WebAssembly.Module.new(to_js((_HERE / "race.wasm").read_bytes()))
_imports = to_js({"env": {"exp": Math.exp}}, dict_converter=Object.fromEntries)
_exports = WebAssembly.Instance.new(_module, _imports).exports
_address = _exports.memory.grow(ctypes.sizeof(new_race) // 2**16 + 1) * 2**16
_shared = Uint8Array.new(_exports.memory.buffer, _address, ctypes.sizeof(new_race))


def run_race(race: Any) -> None:
    own = (ctypes.c_uint8 * ctypes.sizeof(race)).from_buffer(race)
    with memoryview(own).cast("B") as view:
        _shared.assign(view)
        # Numba's first two arguments are for a result and an exception, and this has neither.
        if _exports.run_race(_address - 16, _address - 8, _address) > 0:
            raise RuntimeError("The expert's search failed.")
        _shared.assign_to(view)
