import gc
import os
from functools import wraps
from pathlib import Path

import pytest
from hypothesis.configuration import set_hypothesis_home_dir

from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.network import is_loopback
from ryf_tui.ui.screens import phone_server
from tests.harness import Screen, Table

pytest.register_assert_rewrite("tests.secrecy")
# Its tables take seconds to build, and would otherwise be left in the folder of whichever test ran first.
set_hypothesis_home_dir(Path(__file__).parents[1] / ".hypothesis")
# The tests start the program dozens of times, and it need be compiled only once.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
gc.set_threshold(50_000)


def pytest_collection_finish():
    """What has been imported stays to the end, so the collector need not go through it again."""
    gc.freeze()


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


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell. The tests of flushing put in their own, and real programs do flush."""
    monkeypatch.setattr(os, "fsync", lambda _file: None)


@pytest.fixture(autouse=True)
def _no_server_is_left(monkeypatch):
    """Any test's keys may include Q and Enter. That server listens on the loopback alone, and ends with the test."""
    monkeypatch.setenv("RYF_SERVE_HOST", "127.0.0.1")
    monkeypatch.setenv("RYF_SERVE_PORT", "0")
    monkeypatch.delenv("RYF_PUBLIC_URL", raising=False)
    started, start = [], phone_server.start

    @wraps(start)
    def start_and_note(save, plan, **options):
        assert is_loopback(plan.host)
        started.append(start(save, plan, **options))
        return started[-1]

    monkeypatch.setattr(phone_server, "start", start_and_note)
    yield
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def screen(tmp_path):
    return Screen.on(tmp_path / "game.toml")
