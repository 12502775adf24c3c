import icepool
import pytest

from ryf_tui.engine.errors import Forbidden, Refused


def totals(result):
    return [shot["total"] for shot in result["shots"]]


@pytest.mark.parametrize(
    ("options", "modifier"),
    [
        ("difficulty=MF", -40),
        ("difficulty=F", -20),
        ("", 0),
        ("difficulty=D", 20),
        ("difficulty=MD", 40),
        ("dist=10", -40),
        ("dist=11", -20),
        ("dist=150", 0),
        ("dist=600", 40),
        ("cover=medium", 20),
        ("cover=full", 40),
        ("moving", 20),
        ("onmove", 20),
        ("small", 20),
        ("aimed=3", -60),
        ("aimed=3 onmove", 0),
        ("dist=200 cover=full moving onmove small mod=-7", 113),
    ],
)
def test_every_modifier(table, options, modifier):
    assert table.do(f"attack Ana Hans {options} dice=90")["total"] == 90 + modifier


def test_what_is_known_of_the_two_is_assumed(table):
    table.do("cover Hans full\nmove Ana,Hans\nset Hans small\nattack Ana Hans dist=20 dice=90")
    assert table.do("attack Ana Hans dice=50")["total"] == 50 - 20 + 40 + 20 + 20 + 20
    assert table.do("attack Ana Hans cover=none moving=no onmove=no small=no dice=50")["total"] == 30
    assert table.do("attack Ana Otto dice=50")["total"] == 70


@pytest.mark.parametrize(("face", "damage"), [(6, 14), (7, 7), (40, 3), (46, 0)])
def test_double_and_half_damage(table, face, damage):
    assert table.do(f"attack Ana Hans dice={face} damage=7")["damage"] == damage
    assert (table.unit("Hans")["hp"], table.unit("Ana")["weapon"]["loaded"]) == (20 - damage, 4)


def test_with_no_hit_points_a_unit_is_down_and_passed_over(table):
    table.do("start\nattack Ana Hans dice=1,10\nnext\nnext")
    assert (table.unit("Hans")["status"], table.show()["turn"]) == ("down", "Otto")


def test_aim_adds_up_and_is_spent(table):
    table.do("start\naim Ana Hans\nnext round\naim Ana Hans\nnext round")
    assert table.do("attack Ana Hans dice=90")["total"] == 50
    assert table.unit("Ana")["aim"] is None


def test_aim_on_the_move_takes_two_rounds(table):
    table.do("move Ana")
    assert [table.do("aim Ana Hans")["modifier"] for _round in range(4)] == [0, -20, -20, -40]


@pytest.mark.parametrize("line", ["aim Ana Otto", "check Ana run action", "hurt Ana 20\nheal Ana 5"])
def test_aim_is_lost(table, line):
    table.do(f"aim Ana Hans\n{line}")
    assert table.do("attack Ana Hans dice=90")["total"] == 90


def test_a_semi_automatics_second_shot(table):
    table.do("set Ana weapon=Auto\nstart")
    assert totals(table.do("attack Ana Hans mode=semi dice=70,70")) == [70, 90]
    table.do("next round")
    assert [table.do(f"attack Ana {name} dice=70")["total"] for name in ("Hans", "Otto")] == [70, 90]
    with pytest.raises(Forbidden):
        table.do("attack Ana Hans")


def test_a_second_action_does_not_raise_the_rate_of_fire(table):
    table.do("start\nattack Ana Hans dice=1,1")
    with pytest.raises(Forbidden, match="already fired"):
        table.do("attack Ana Hans")


def test_concentrated_fire(table):
    result = table.do("set Ana weapon=Burp\nattack Ana Hans dice=70,70,70,70")
    assert (totals(result), result["skill"]) == ([70, 90, 90, 90], 50)
    assert table.unit("Ana")["weapon"]["loaded"] == 26


def test_dispersed_fire(table):
    result = table.do("set Ana weapon=Burp\nattack Ana Hans,Otto dice=70,70,70,70")
    assert totals(result) == [70, 90, 110, 130]
    assert [shot["target"] for shot in result["shots"]] == ["Hans", "Otto", "Hans", "Otto"]


def test_a_burst_stops_with_the_magazine(table):
    assert len(table.do("set Ana weapon=Burp loaded=2\nattack Ana Hans dice=90,90")["shots"]) == 2
    with pytest.raises(Forbidden, match="empty"):
        table.do("attack Ana Hans")


def test_a_machine_gun_off_its_mount_is_a_submachine_gun(table):
    table.do("set Ana weapon=Heavy\nset Hans max_hp=500 hp=500")
    steps = ("", "mount Ana", "move Ana", "move Ana")
    assert [table.do(f"{step}\nattack Ana Hans dice=90,90,90")["skill"] for step in steps] == [50, 70, 50, 50]


def test_jumping_a_fence_and_shooting(table):
    result = table.do("attack Ana Hans while=jump shotfirst dice=30,70")
    assert (result["other"]["total"], result["total"]) == (50, 90)
    result = table.do("attack Ana Hans while=stealth shotfirst dice=70,30")
    assert (result["other"]["total"], result["total"]) == (50, 90)


@pytest.mark.parametrize(
    ("dice", "jammed"), [("96,3", True), ("96,4,90,90,90", False), ("95,90,90,90", False)]
)
def test_a_high_failure_may_jam_and_ends_the_burst(table, dice, jammed):
    result = table.do(f"set Ana weapon=Burp\nattack Ana Hans dice={dice}")
    assert (table.unit("Ana")["weapon"]["jammed"], len(result["shots"])) == (jammed, 1 if jammed else 4)
    assert "unused_dice" not in result


def test_dirt_grows_by_the_day_until_cleaned(table):
    def factor(script):
        table.do(script)
        return table.unit("Ana")["weapon"]["jam_factor"]

    assert [factor(s) for s in ("day", "day 3", "clean Ana", "day", "day", "day 9 cleaning=allies")] == [
        3,
        6,
        2,
        2,
        3,
        2,
    ]
    table.do("day 2")
    assert table.do("attack Ana Hans dice=99,4")["jammed"]


def test_clearing_a_jam_takes_rounds(table):
    table.do("house clear=2\nstart\nattack Ana Hans dice=99,1\nnext round")
    with pytest.raises(Forbidden, match="jammed"):
        table.do("attack Ana Hans")
    table.do("unjam Ana\nnext round")
    assert table.unit("Ana")["weapon"].items() >= {"jammed": True, "clearing": 1}.items()
    table.do("next round")
    assert not table.unit("Ana")["weapon"]["jammed"]


@pytest.mark.parametrize(
    ("feed", "rounds"), [("magazine", 1), ("revolver", 2), ("belt", 2), ("mortar", 3), ("bazooka", 3)]
)
def test_reload_times(table, feed, rounds):
    table.do(f"weapon Bolt feed={feed}\nset Bob loaded=0 spare=2\nstart\nnext\nreload Bob")
    table.do("next\n" * (4 * rounds - 1))
    assert table.unit("Bob")["weapon"].items() >= {"loaded": 0, "reloading": 1}.items()
    with pytest.raises(Forbidden, match="is reloading"):
        table.do("brawl Bob Hans")
    table.do("next")
    assert table.show()["turn"] == "Bob"
    assert table.unit("Bob")["weapon"].items() >= {"loaded": 5, "reloading": 0, "spare": 1}.items()


@pytest.mark.parametrize(
    ("script", "loaded"),
    [("reload Ana", 5), ("start\nreload Ana\nend", 5), ("start\nreload Ana\nabandon Ana\nnext round", 1)],
)
def test_reloads_outside_a_fight_at_its_end_and_given_up(table, script, loaded):
    table.do(f"set Ana loaded=1\n{script}")
    assert table.unit("Ana")["weapon"]["loaded"] == loaded


def test_the_odds_of_a_burst_against_icepool(table):
    """SMG 50: high to 5, medium to 45, low to 50. A natural 96 and a d10 of 3 or less end the burst."""

    def shot(modifier):
        def outcome(face, jam, damage):
            total = face + modifier
            if face >= 96 or total > 50:
                return (0, 0, int(face >= 96 and jam <= 3))
            return (damage * 2 if total <= 5 else damage if total <= 45 else damage // 2, 1, 0)

        return icepool.map(outcome, icepool.d100, icepool.d10, icepool.d6)

    def fire(so_far, new):
        return so_far if so_far[2] else (so_far[0] + new[0], so_far[1] | new[1], new[2])

    burst = shot(-20)
    for _later in range(3):
        burst = icepool.map(fire, burst, shot(0), star=False)
    odds = table.do("set Ana weapon=Burp\nset Hans hp=9\nodds attack Ana Hans difficulty=easy")
    assert odds["down"] == pytest.approx(float((burst.marginals[0] >= 9).probability(True)))
    assert odds["chance"] == pytest.approx(float(burst.marginals[1].probability(1)))
    assert odds["jam"] == pytest.approx(float(burst.marginals[2].probability(1)))


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("attack Otto Ana", "no weapon"),
        ("attack Ana Ana", "both sides"),
        ("attack Ana Hans dist=601", "reaches 600"),
        ("attack Ana Hans mode=semi", "not semi"),
        ("attack Ana Hans mode=concentrated", "no bursts"),
        ("attack Ana axis", "Too many targets"),
        ("attack Ana Hans with=Burp", "No carried weapon"),
        ("set Ana weapon=Burp\nattack Ana Hans mode=dispersed", "several targets"),
        ("set Ana weapon=Burp\nattack Ana Hans dist=5", "no ranges"),
        ("mount Ana", "no bipod"),
        ("reload Ana", "is full"),
        ("set Ana loaded=0 spare=0\nreload Ana", "no ammunition"),
        ("unjam Ana", "not jammed"),
        ("start\nclean Ana", "no time"),
        ("start\nday", "End it first"),
        ("weapon Stick damage=1d4", "needs: skill, capacity"),
        ("weapon Bolt ranges=5,4,3,2,1", "five distances"),
        ("weapon Bolt damage=1d6-1d4", "subtracted"),
        ("set Ana loaded=6", "holds 5"),
    ],
)
def test_refusals(table, script, reason):
    with pytest.raises(Refused, match=reason):
        table.do(script)
