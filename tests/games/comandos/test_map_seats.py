import pytest

from ryf_tui.engine.errors import Refused
from tests.seating.tables import chair, game

RAID = """
house trust
add Ana from=Marksman pc at=A1 init=9
add Hans from=Sentry at=K1 init=1
add Ghost from=Sentry at=C3 hidden init=0
start
"""


@pytest.fixture(autouse=True)
def raid(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game(script=RAID, system="comandos")


def test_a_player_moves_on_the_map_but_not_past_a_run_unless_the_gm_agrees():
    assert not chair("Ana").act("move Ana C1")["pending"]
    assert chair("Ana").act("move Ana Z1")["pending"]


@pytest.mark.parametrize(
    ("line", "cause"), [("move Ana C1 moving=no", "Only the GM"), ("move Ana Ghost", "no square")]
)
def test_a_player_cannot_move_unseen_or_to_a_hidden_unit(line, cause):
    with pytest.raises(Refused, match=cause):
        chair("Ana").act(line)


@pytest.mark.parametrize("trouble", ["set Ana loaded=0", "terrain wall E1 E5"])
def test_a_players_shot_has_its_target_where_the_gm_would_be_led_elsewhere(trouble):
    game(script="", system="comandos").run(trouble)
    assert chair("Ana").form("attack")["missing"] == []
