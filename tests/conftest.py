import pytest

from ryf_tui.storage.catalogues import use_language
from tests.harness import Screen, Table

pytest.register_assert_rewrite("tests.secrecy")


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """Every test runs in English, in an empty folder, and never sees the real data folder."""
    monkeypatch.setenv("RYF_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("RYF_DEBUG", "1")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("LANGUAGE", "NO_COLOR", "RYF_ASCII"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    use_language("en")


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def screen(tmp_path):
    return Screen.on(tmp_path / "game.toml")
