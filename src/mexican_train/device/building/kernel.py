"""Compiles the expert's search to WebAssembly, from the same source that Numba compiles for this machine."""

import json
import os
import shutil
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from .tools import BuildError, run

_TRIPLE = "wasm32-unknown-unknown"
# Safari 15 has these. Left to itself, LLVM would use newer ones too.
_FEATURES = "+bulk-memory,+nontrapping-fptoint,+sign-ext"
_ENTRY = "run_race"


def linker() -> list[str]:
    if path := shutil.which("wasm-ld"):
        return [path]
    if find_spec("ziglang"):
        return [sys.executable, "-m", "ziglang", "wasm-ld"]
    raise BuildError('Building the site needs a WebAssembly linker: run `pip install ".[site]"` in a clone.')


def write_kernel(folder: Path) -> None:
    """Writes race.wasm and race.json, which `search/webassembly.py` reads."""
    # Numba reads this setting once. Without it, the code would be tuned to this machine's pointers.
    run(sys.executable, "-m", __name__, folder=folder, environment=os.environ | {"NUMBA_OPT": "0"})
    options = ["--no-entry", f"--export={_ENTRY}", "--allow-undefined", "--strip-all"]
    run(*linker(), *options, "race.o", "-o", "race.wasm", folder=folder)
    (folder / "race.o").unlink()


def _compile() -> None:
    from ...kernel.compiling import OPTIONS
    from ...search import race

    numba: Any = import_module("numba")  # Its annotations lack the options that are needed here.
    signature = (numba.typeof(race.new_race()),)
    compiled = numba.njit(signature, no_cpython_wrapper=True, **OPTIONS)(vars(race.run_race)["__wrapped__"])
    name = compiled.overloads[signature].fndesc.mangled_name
    Path("race.o").write_bytes(_object_file(compiled.inspect_llvm(signature), name))
    Path("race.json").write_text(json.dumps(_layout(signature[0].dtype)), encoding="utf-8")


def _object_file(source: str, entry_name: str) -> bytes:
    import llvmlite.binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine("mvp", _FEATURES, opt=3)
    module = llvm.parse_assembly(source)
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if value.name == entry_name:
            value.name = _ENTRY
        elif not value.is_declaration:
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def _layout(dtype: Any) -> object:
    if dtype.names:
        return {name: _layout(dtype[name]) for name in dtype.names}
    layout: object = dtype.base.str[1:]
    for length in reversed(dtype.shape):
        layout = [length, layout]
    return layout


if __name__ == "__main__":
    _compile()
