import shutil

import pytest

from mexican_train.device.building import kernel
from mexican_train.device.building.runtime import unpack_runtime
from mexican_train.device.building.site import write_site
from mexican_train.device.building.tools import BuildError


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "static").mkdir()
    with pytest.raises(BuildError, match="holds other files"):
        write_site(tmp_path)
    assert (tmp_path / "static").exists()


def test_a_missing_tool_is_named_with_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(BuildError, match=r"install Node\.js"):
        write_site(tmp_path)
    monkeypatch.setattr(shutil, "which", lambda name: None if name == "wasm-ld" else name)
    monkeypatch.setattr(kernel, "find_spec", lambda name: None)
    with pytest.raises(BuildError, match=r"\[site\]"):
        write_site(tmp_path)


def test_another_pyodide_is_refused(tmp_path):
    (tmp_path / "pyodide.tgz").write_bytes(b"something else")
    with pytest.raises(BuildError, match="its hash differs"):
        unpack_runtime(tmp_path / "pyodide.tgz", tmp_path)
