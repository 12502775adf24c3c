"""Changing a batch at once comes to the same as changing its squadrons one by one."""

import pytest

from ryf_tui.engine.errors import Refused
from tests.harness import Table

BATCH = """
add "S 1" faction=terran at=10,10
add "S 2" faction=terran at=13,10
add "S 3" faction=terran at=40,30 dr=4
add Foe faction=dindrenzi at=10,14 dr=4
add Lander faction=terran at=60,40
add Riders faction=terran aboard=S3
"""


@pytest.mark.parametrize(
    "line",
    [
        "set {} models=5",
        "set {} cqb=2 base=2",
        "set {} reserve",
        "remove {}",
        "set {} at=11,12 force",
        "set {} at=40,31 models=3 force",
    ],
)
def test_a_batch_is_changed_as_each_would_be(line):
    together, apart = Table(BATCH, system="planetfall"), Table(BATCH, system="planetfall")
    together.do(line.format("S"))
    apart.do("\n".join(line.format(f"S{number}") for number in (1, 2, 3)))
    assert together.state.squadrons == apart.state.squadrons


def test_a_batch_set_down_on_one_spot_is_in_its_own_way():
    table = Table(BATCH, system="planetfall")
    with pytest.raises(Refused, match="on a base of S 1"):
        table.do("set S at=30,20")
    table.do("set S at=30,20 force")
    assert [squadron.at for squadron in table.state.squadrons[:3]] == [(30, 20)] * 3


def test_hits_beside_the_models_lost_are_named():
    table = Table(
        BATCH + "marker H faction=terran kind=artillery value=1 at=10,15 force", system="planetfall"
    )
    table.do("strike H x=1 dice=1,1,3 force")
    assert "Not used here: hits." in table.do("resolve Foe hits=9 lost=0")["text"]
