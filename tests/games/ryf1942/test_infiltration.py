"""Sneaking past sentries, silent attacks and earshot."""

from itertools import product
from math import prod

import pytest

from ryf_tui.engine.errors import Forbidden
from tests.harness import Screen, Table

SCENE = """
map 30 9
terrain wall A5 Z5
add Ann pc side=allies stealth=4 melee=4 weapon=garand,knife at=A2
add Bob pc side=allies stealth=2 at=A8
add Hans side=axis notice=3 unaware at=B2
add Kurt side=axis notice=4 unaware at=K2
add Otto side=axis notice=3 unaware at=K8
"""


def test_each_rolls_once_and_a_sentry_notices_only_those_in_his_sight():
    table = Table(SCENE)
    # Ann 15 and Bob 10. Hans ties with Ann at 15, Kurt has 16, and Otto, who sees only Bob, a natural 1.
    result = table.do("sneak allies dice=5,5,5,2,2,2,6,6,6,6,6,6,1,1,9")
    assert (result["notices"], result["unnoticed"], result["success"]) == ({"Kurt": ["Ann"]}, ["Bob"], False)
    assert [table.unit(name)["unaware"] for name in ("Hans", "Kurt", "Otto")] == [True, False, True]


def test_who_has_no_sight_or_is_too_far_does_not_roll():
    table = Table(SCENE)
    assert table.do("odds sneak Ann within=20")["sentries"] == ["Hans"]
    with pytest.raises(Forbidden, match="No sentry has sight"):
        table.do("sneak Ann Otto")


def test_the_odds_allow_for_rolls_that_are_shared():
    middle = dict(enumerate((0.028, 0.076, 0.112, 0.136, 0.148, 0.148, 0.136, 0.112, 0.076), 1))
    dice = {face + 10 * tens: share * 0.028**tens for face, share in middle.items() for tens in range(5)}
    sneaks = dice | {1: 0.027, -99: 0.001}

    def misses(notice, total):
        return 1 - sum(share for face, share in dice.items() if face > 1 and 6 + notice + face > total)

    # Hans and Kurt see Ann and Cid. Otto sees Bob.
    north = sum(
        one * other * prod(misses(notice, min(10 + ann, 11 + cid)) for notice in (3, 4))
        for (ann, one), (cid, other) in product(sneaks.items(), repeat=2)
    )
    south = sum(share * misses(3, 8 + bob) for bob, share in sneaks.items())
    table = Table(SCENE + "add Cid side=allies stealth=5 at=A3")
    assert table.do("odds sneak allies")["chance"] == pytest.approx(north * south, abs=1e-6)


def test_a_silent_attack_meets_no_defence_and_does_fourfold_damage():
    table = Table(SCENE + "set Ann hidden\nhouse earshot=100")
    result = table.do("takedown Ann Hans dice=5,5,5,3,3,3,2,2,2,3")
    assert (result["difficulty"], result["damage"], result["silent"]) == (5, (3 + 2) * 4, True)
    assert table.unit("Ann")["hidden"] and table.unit("Kurt")["unaware"]
    with pytest.raises(Forbidden):
        table.do("takedown Ann Hans")


def test_one_who_notices_defends_himself():
    table = Table(SCENE)
    result = table.do("takedown Ann Hans dice=2,2,2,9,9,9,8,8,8,2,2,2,3")
    assert (result["noticed"], result["difficulty"], result["damage"]) == (True, 6 + 2, 3 + 2)
    assert not table.unit("Hans")["unaware"] and not result["silent"]


@pytest.mark.parametrize(
    ("lines", "asleep"),
    [
        ("attack Ann Hans", ["Kurt", "Otto"]),
        ("house earshot=45\nattack Ann Hans", ["Kurt", "Otto"]),
        ("house earshot=50\nattack Ann Hans", []),
        ("house earshot=50\nmelee Ann Hans", ["Kurt", "Otto"]),
        ("house earshot=25\nthrow Ann at=F1 with=frag rolled=25 force", ["Otto"]),
        ("house earshot=25\nthrow Ann at=F1 with=smoke rolled=25 force", ["Hans", "Kurt", "Otto"]),
    ],
)
def test_earshot(lines, asleep):
    assert [unit.name for unit in Table(SCENE + lines).state.units if unit.unaware] == asleep


def test_caen_by_keys_from_the_checkpoint_to_the_alarm(tmp_path):
    screen = Screen.on(tmp_path / "caen.toml", 'import "Ready party"\nmission caen map\nmove Lorry O17')
    assert "ask for papers" in screen.text
    screen.press("g", *"Lowell", "enter", "I").fill(Modifier="30").press("enter", "enter")
    assert "Disguise: nobody is noticed" in screen.text
    screen.command("move Quinn AM12").press("g", *"Quinn", "enter", "~")
    assert "Sentry 4" in screen.top_text
    screen.fill(Modifier="30").press("enter").type("5 5 5").press("enter").type("5 5 5").press(
        "enter", "7", "enter"
    )
    assert "Sentry 4 goes down without a sound" in screen.text
    screen.command("move Quinn barracks")
    state = screen.session.state
    assert not any(unit.unaware for unit in state.units if unit.standing)
    assert "Garrison turns out" in screen.text and len(state.reserves) == 8
    screen.press(*"n" * 7)
    assert len(screen.session.state.reserves) == 8
    screen.press("n")
    assert not screen.session.state.reserves
