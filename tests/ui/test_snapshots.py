"""Layout, through the real Textual app."""

import pytest

from ryf_tui.ui.host.app import RyfApp
from tests.harness import Screen


@pytest.mark.parametrize(
    ("size", "keys"),
    [
        pytest.param((80, 24), [], id="80x24"),
        pytest.param((80, 24), ["a"], id="80x24-attack"),
        pytest.param((80, 24), ["/", *"mg42"], id="80x24-reference"),
        pytest.param((40, 12), [], id="40x12"),
        pytest.param((140, 45), [], id="140x45"),
        pytest.param((80, 24), ["a", " "], id="80x24-form"),
        pytest.param((80, 24), ["M"], id="80x24-map"),
        pytest.param((140, 45), ["a"], id="140x45-attack"),
    ],
)
def test_the_demo(snap_compare, size, keys):
    # The last key goes through Textual, so that its way to the screen is in the picture too.
    screen = Screen.demo().press(*keys[:-1])
    assert snap_compare(RyfApp(screen.desk), terminal_size=size, press=keys[-1:])
