import pytest

from tests.web.serving import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "game.toml") as running:
        yield running
