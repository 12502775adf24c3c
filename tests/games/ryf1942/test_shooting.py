import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from tests.harness import Table

MISS = "dice=1,1,2"


def duel(options, more=""):
    return Table(f"add Ann F=7 D=7 ranged=4 heavy=2 {options} init=20\nadd Bob F=30 at=barn init=10\n{more}")


def test_the_worked_example():
    table = Table(
        "add Miller side=allies pc F=7 D=7 ranged=4 weapon=garand init=21\n"
        "add Hans side=axis F=6 weapon=mp40 at=barn init=15\nstart"
    )
    result = table.do("attack Miller Hans dist=200 cover=small dice=3,7,9,1,2")
    assert (result["total"], result["difficulty"], result["damage"]) == (18, 14, 13)
    hans = table.unit("Hans")
    assert (hans["hp"], hans["max_hp"], hans["dies_at"], hans["status"]) == (5, 18, -12, "incapacitated")
    assert table.unit("Miller")["weapon"]["loaded"] == 7


@pytest.mark.parametrize(
    ("options", "metres", "band"),
    [
        *(
            ("weapon=garand", m, b)
            for m, b in [(10, 5), (11, 10), (275, 10), (276, 15), (550, 15), (551, 20)]
        ),
        *(("weapon=garand", m, b) for m, b in [(875, 20), (876, 30), (1200, 30)]),
        ("weapon=colt", 32.5, 10),
        ("weapon=colt", 33, 15),
        ("weapon=kar98k scope", 1600, 15),
        ("weapon=garand scope", 1200, 30),
        ("weapon=bren bipod", 1050, 15),
        ("weapon=mg42 bipod", 1701, 20),
        ("weapon=mg42 tripod", 3000, 15),
    ],
)
def test_range_bands(options, metres, band):
    assert duel(options).do(f"attack Ann Bob dist={metres} {MISS}")["difficulty"] == band + 1


@pytest.mark.parametrize(
    ("option", "modifier"),
    {
        "cover=prone": 2,
        "cover=small": 3,
        "cover=large": 4,
        "cover=wall": 5,
        "cover=total": 15,
        "moving=running": 2,
        "moving=vehicle": 4,
    }.items(),
)
def test_cover_and_movement(option, modifier):
    assert duel("weapon=garand").do(f"attack Ann Bob dist=5 {option} {MISS}")["difficulty"] == 6 + modifier
    assert (
        duel("weapon=garand", f"set Bob {option}").do(f"attack Ann Bob dist=5 {MISS}")["difficulty"]
        == 6 + modifier
    )


def test_past_the_maximum_a_shot_is_spent_and_misses():
    table = duel("weapon=garand")
    result = table.do("attack Ann Bob dist=1201")
    assert (result["success"], result["damage"], table.unit("Ann")["weapon"]["loaded"]) == (False, 0, 7)


def test_a_distance_is_remembered_and_an_unknown_one_refused():
    table = duel("weapon=garand at=wall")
    with pytest.raises(Refused, match="distance"):
        table.do("attack Ann Bob")
    table.do(f"attack Ann Bob dist=300 {MISS}\nadd Cy at=barn")
    assert table.do(f"attack Ann Cy {MISS}")["difficulty"] == 16


def test_a_critical_burst_with_an_exploding_die_is_times_four():
    result = duel("weapon=mp40").do("attack Ann Bob dist=5 mod=5 dice=10,10,1,9,9,9,10,2")
    assert (result["total"], result["critical"], result["damage"]) == (30, True, (10 + 2 + 10) * 4)


def test_heavy_machine_guns_use_heavy_weapons():
    assert duel("weapon=mg42").do("attack Ann Bob dist=900 dice=5,5,5")["total"] == 7 + 2 + 5 - 5
    assert duel("weapon=mg34").do("attack Ann Bob dist=900 dice=5,5,5")["total"] == 7 + 4 + 5 - 5


@pytest.mark.parametrize(("count", "totals"), [(2, [16, 14]), (3, [14, 12, 10])])
def test_several_shots(count, totals):
    table = duel("weapon=garand")
    result = table.do(f"attack Ann Bob dist=800 shots={count} dice=" + ",".join(["5"] * 3 * count))
    assert [shot["total"] for shot in result["shots"]] == totals
    assert table.unit("Ann")["weapon"]["loaded"] == 8 - count


def test_a_players_sums_go_shot_by_shot():
    result = duel("weapon=garand").do("attack Ann Bob dist=100 shots=2 rolled=9,32 damage=12,20")
    assert [(shot["total"], shot["damage"]) for shot in result["shots"]] == [(9, 0), (30, 40)]


@pytest.mark.parametrize(
    ("weapon", "options"),
    [("kar98k", "shots=2"), ("nagant", "shots=2"), ("mp40", "shots=2"), ("garand", "mode=auto")],
)
def test_a_weapon_fires_only_its_own_way(weapon, options):
    with pytest.raises(Forbidden):
        duel(f"weapon={weapon}").do(f"attack Ann Bob dist=5 {options}")


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ("weapon=ppsh magazine=71", [47, 23, 0]),
        ("weapon=ppsh", [17, 0]),
        ("weapon=bren magazine=100", [66, 32, 0]),
        ("weapon=mg42", [187, 124, 61, 0]),
    ],
)
def test_ammo_turns(options, left):
    table = duel(options)
    for turns, loaded in zip(range(len(left), 0, -1), left, strict=True):
        assert table.unit("Ann")["weapon"]["auto_turns"] == turns
        table.do(f"attack Ann Bob dist=50 {MISS}")
        assert table.unit("Ann")["weapon"]["loaded"] == loaded
    with pytest.raises(Forbidden, match="empty"):
        table.do("attack Ann Bob")


def test_a_burst_needs_half_its_cartridges():
    duel("weapon=mp40 loaded=8").do("attack Ann Bob dist=5")
    with pytest.raises(Forbidden, match="only 7"):
        duel("weapon=mp40 loaded=7").do("attack Ann Bob dist=5")


@pytest.mark.parametrize(
    ("options", "rounds"),
    [
        ("weapon=garand", 1),
        ("weapon=mg34", 1),
        ("weapon=mg34 magazine=250", 3),
        ("weapon=mg42", 3),
        ("weapon=mg42 crew=1", 4),
        ("weapon=bazooka crew=1", 2),
    ],
)
def test_reload_times(options, rounds):
    table = duel(f"{options} loaded=0 spare=1", "start\nreload Ann")
    for left in range(rounds, 0, -1):
        assert table.unit("Ann")["weapon"]["reloading"] == left
        with pytest.raises(Forbidden):
            table.do("attack Ann Bob dist=5")
        table.do("next\nnext")
    weapon = table.unit("Ann")["weapon"]
    assert (weapon["reloading"], weapon["loaded"], weapon["spare"]) == (0, weapon["capacity"], 0)
    with pytest.raises(Forbidden, match="no spare"):
        table.do("set Ann loaded=0\nreload Ann")


def test_each_weapon_keeps_its_own_ammunition():
    table = duel("weapon=garand", f"give Ann colt\nattack Ann Bob dist=5 with=colt {MISS}")
    assert [(w["name"], w["loaded"]) for w in table.unit("Ann")["weapons"]] == [
        ("M1 Garand", 8),
        ("Colt M1911", 6),
    ]
    table.do("wield Ann colt\nreload Ann")
    assert table.unit("Ann")["weapon"]["loaded"] == 7


def test_one_action_a_round_unless_forced():
    table = duel("weapon=garand", f"start\nattack Ann Bob dist=5 {MISS}")
    with pytest.raises(Forbidden, match="already acted"):
        table.do("reload Ann")
    assert "Forced: Ann has already acted" in table.do("again Ann force")["text"]


SQUADS = """
add Gun count=4 squad=Guns side=allies D=8 ranged=5 weapon=garand at=wall init=20
add Foe count=3 squad=Foes side=axis at=barn init=10
dist wall barn 100
start
"""


def test_group_fire_takes_the_standing_in_rotation_and_the_empty_reload():
    table = Table(SQUADS + "hurt Foe2 18\nset Gun2 loaded=0")
    result = table.do("attack Guns Foes rolled=20,5,5 damage=40")
    assert [(shot["by"], shot["target"]) for shot in result["shots"]] == [
        ("Gun 1", "Foe 1"),
        ("Gun 3", "Foe 3"),
        ("Gun 4", "Foe 3"),
    ]
    assert result["text"].startswith("Guns fire at Foes: 1 of 3 hit; 1 reloading; down: Foe 1")
    assert table.unit("Gun 2")["weapon"]["reloading"] == 1


def test_a_group_holds_its_fire_when_nobody_stands():
    table = Table(SQUADS)
    assert len(table.do("attack Guns Foe1 rolled=20 damage=40")["shots"]) == 1
    assert table.unit("Gun 2")["weapon"]["loaded"] == 8


def test_a_repeated_attack_follows_a_rename():
    table = Table(SQUADS + "attack Gun1 Foe1 cover=wall rolled=1\nset Foe1 name=Otto\nnext round")
    result = table.do("again Gun1 rolled=1")
    assert (result["target"], result["difficulty"]) == ("Otto", 16)


def test_fewer_damage_sums_than_shots_are_for_the_hits():
    result = duel("weapon=garand").do("attack Ann Bob dist=100 shots=3 rolled=5,25,5 damage=13,14")
    assert [shot["damage"] for shot in result["shots"]] == [0, 13, 0]
    assert "Sums left over: 14" in result["text"]


def test_a_volleys_summary_names_all_who_cross_a_threshold():
    summary = Table(SQUADS).do("attack Guns Foes rolled=20,20,1,1 damage=30,9")["text"].splitlines()[0]
    assert summary == "Guns fire at Foes: 2 of 4 hit; down: Foe 1; incapacitated: Foe 2"
