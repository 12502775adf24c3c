"""The odds, against icepool's exact dice and against many seeded runs of the real command."""

from functools import cache

import icepool
import pytest
from icepool import d, d6, d10

from ryf_tui.engine.grammar import parse
from ryf_tui.engine.records import replace
from tests.harness import Table

EXACT = 1e-6
DEPTH = 6


@cache
def kept(rank):
    return d10.pool(3)[rank + 1]


@cache
def one_of_three(rank):
    return kept(rank).explode([10], depth=DEPTH)


@cache
def exploding(count, sides, cap):
    die, total = d(sides).explode(depth=DEPTH + 3), icepool.Die([0])
    for _die in range(count):
        total = (total + die).clip(max_outcome=cap)
    return total


def multiplier(base, difficulty, rank=0):
    """0 for a miss, 1 for a hit, 2 for a critical."""
    return one_of_three(rank).map(
        lambda dice: 0 if dice == 1 or base + dice < difficulty else 1 + (base + dice >= 30)
    )


def chance(die, least):
    return float(die.probability(">=", least))


def assert_fate(odds, damage, hp, physique):
    expected = {"incapacitate": hp - 10, "unconscious": hp, "kill": hp + 2 * physique}
    assert {key: odds[key] for key in expected} == pytest.approx(
        {k: chance(damage, v) for k, v in expected.items()}, abs=EXACT
    )


def duel(options=""):
    return Table(
        f"add Ann F=7 D=7 ranged=4 melee=2 {options} at=wall\nadd Bob F=10 D=6 at=barn\nadd Cy at=barn"
    )


def test_the_rulings_own_figures():
    table = Table("add Ann D=1 ranged=1")
    assert table.do("odds check Ann ranged vs=17")["chance"] == pytest.approx(0.01814, abs=1e-5)
    assert table.do("odds check Ann swim vs=3")["chance"] == pytest.approx(0.729)
    assert table.do("odds check Ann D vs=0")["chance"] == pytest.approx(0.999)
    assert table.do("odds check Ann D vs=12")["chance"] == 0


@pytest.mark.parametrize(("options", "rank"), [("", 0), ("hp=10", -1)])
@pytest.mark.parametrize(("metres", "difficulty"), [(5, 6), (600, 21), (1000, 31)])
def test_one_shot(options, rank, metres, difficulty):
    odds = duel(f"weapon=garand {options}").do(f"odds attack Ann Bob dist={metres}")
    hit = multiplier(11, difficulty, rank)
    assert odds["chance"] == pytest.approx(chance(hit, 1), abs=EXACT)
    assert_fate(odds, hit * (exploding(2, 10, 50) + 10), 30, 10)


def test_a_burst_without_exploding_damage():
    table = duel("weapon=mp40")
    odds = table.do("house damage_explodes=no\nodds attack Ann Bob dist=50 mod=12")
    assert_fate(odds, multiplier(18, 11) * (d10 + 10) * 2, 30, 10)


def test_three_shots():
    odds = duel("weapon=colt").do("odds attack Ann Bob dist=20 shots=3")
    hits = [multiplier(11 - penalty, 11) for penalty in (2, 4, 6)]
    assert odds["chance"] == pytest.approx(chance(hits[0] + hits[1] + hits[2], 1), abs=EXACT)
    first, second, third = ((hit * (exploding(1, 10, 50) + 5)).clip(max_outcome=50) for hit in hits)
    assert_fate(odds, first + second + third, 30, 10)


def test_ten_dice_from_a_launcher_that_scatters():
    odds = Table("add Ann D=7 ranged=4 weapon=panzerschreck\nadd Bob F=20 at=barn").do(
        "odds attack Ann Bob dist=100"
    )
    impact, area = exploding(10, 10, 100), exploding(8, 10, 100)
    damage = multiplier(11, 16).map(lambda times: impact * times if times else icepool.Die([area, 0]))
    assert_fate(odds, damage, 60, 20)


def test_melee_is_opposed():
    odds = duel("weapon=knife").do("odds melee Ann Bob")
    hit = icepool.map(
        lambda own, other: 0 if own == 1 or 9 + own <= 6 + other else 1 + (9 + own >= 30),
        one_of_three(0),
        one_of_three(-1),
    )
    assert odds["chance"] == pytest.approx(chance(hit, 1), abs=EXACT)
    assert_fate(odds, hit * (exploding(1, 8, 50) + 2), 30, 10)


def test_what_is_at_stake_in_a_fire(screen):
    screen.command("add Hans at=barn").command("ignite barn with=flamethrower damage=0")
    out = chance(6 @ d6.explode(depth=DEPTH), 18)
    assert f"Hans: {out:.0%} out by the last tick" in screen.text


def test_two_fires_are_one_stake(screen):
    screen.command("add Hans at=barn").command("ignite barn with=molotov damage=0").command(
        "ignite barn with=molotov damage=0"
    )
    assert f"Hans: {chance(4 @ d6.explode(depth=DEPTH), 18):.0%} out" in screen.text


def test_odds_change_nothing_even_when_the_action_is_spent():
    table = duel("weapon=garand")
    table.do("start\nattack Ann Bob dist=5 rolled=0")
    before = table.state
    assert table.do("odds attack Ann Bob dist=77")["chance"] == pytest.approx(0.972)
    assert table.state is before


SQUAD = "add Man count=3 squad=Men D=7 ranged=3 weapon=colt at=wall\n"


@pytest.mark.parametrize(
    ("setup", "command"),
    [
        ("set Ann weapon=garand", "attack Ann Bob,Cy dist=300 shots=3"),
        (SQUAD, "attack Men Bob dist=50 shots=2"),
        ("set Ann weapon=mp40\nset Cy weapon=mg42\nsuppress Cy at=wall", "attack Ann Bob dist=20"),
        ("", "throw Ann at=Bob dist=20"),
        ("move Ann A1\nmove Bob A5\nwall A6", "throw Ann at=A5 with=incendiary through=hole"),
        ("set Ann weapon=bazooka\nadd Tank vehicle=t34 at=barn", "attack Ann Tank dist=50 face=side"),
    ],
)
def test_against_many_runs_of_the_real_command(setup, command):
    table = duel()
    table.do(setup)
    odds, runs = table.do(f"odds {command}"), 1200
    seen = dict.fromkeys(odds.keys() & {"chance", "incapacitate", "unconscious", "kill", "destroy"}, 0)
    assert len(seen) > 1
    parsed = parse(command, table.game.commands)
    for seed in range(runs):
        outcome = table.rules.perform(replace(table.state, seed=seed), *parsed)
        hp = outcome.state.units[1].hp
        happened = {
            "chance": any(shot["success"] for shot in outcome.fields.get("shots", [outcome.fields])),
            "destroy": any(vehicle.destroyed for vehicle in outcome.state.vehicles),
            **{"incapacitate": hp <= 10, "unconscious": hp <= 0, "kill": hp <= -20},
        }
        seen = {key: count + happened[key] for key, count in seen.items()}
    for key, count in seen.items():
        four_deviations = 4 * (odds[key] * (1 - odds[key]) / runs) ** 0.5
        assert count / runs == pytest.approx(odds[key], abs=four_deviations + 1 / runs), key
