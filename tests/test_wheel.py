"""The wheel works outside the checkout, with its content and its Spanish."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from ryf_tui import systems
from tests.harness import ryf


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """Built from a copy, as the build writes catalogues that other tests are reading."""
    folder = tmp_path_factory.mktemp("wheel")
    left_out = shutil.ignore_patterns(".*", "*.mo", "__pycache__", "tests", "docs", "saves")
    source = shutil.copytree(Path(__file__).parents[1], folder / "source", ignore=left_out)
    wheel = next(WheelBuilder(str(source)).build(directory=str(folder), versions=["standard"]))
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


@pytest.mark.parametrize("system", systems.names())
def test_it_has_the_same_reference_in_spanish(unpacked, system, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    words = ["ref", "--system", system, "--lang", "es"]
    # The current folder comes first on the path, ahead of the checkout's own install.
    printed = subprocess.check_output([sys.executable, "-m", "ryf_tui", *words], cwd=unpacked, text=True)
    assert printed == ryf(*words).out
    assert (unpacked / "ryf_tui/web/page/index.html").is_file()
    assert json.loads((unpacked / "ryf_tui/content" / system / "parsed.json").read_text())
