"""What a GM prepares and keeps comes back whole, or what was left out is said."""

import pytest

from ryf_tui.storage import folders
from tests.harness import Table, ryf

PREPARED = """
map 30 18
add Ann pc at=B2 cover=large
add Bob pc at=C9
add Hans at=R8 hidden
add Sapper explosives=9 at=bridge
add Tank vehicle=sherman at=D4
wall F1 F3
dist bridge mill 120
timer patrol 3 secret
smoke G7
ignite mill with=molotov
note farmer in loft
"""


def run(save, script):
    ran = ryf("run", save, stdin=script)
    assert ran.status == 0, ran.err
    return ran.out


def test_a_mission_keeps_all_that_was_prepared():
    assert "Left out" not in run("one.toml", PREPARED + "savemission T1")
    said = run("two.toml", "add Bob pc\nadd Ann pc\nmission T1")
    assert "farmer in loft" in said
    table = Table("add Bob pc\nadd Ann pc\nmission T1")
    state = table.state
    assert (state.map_size, state.walls) == ((30, 18), "F1 F2 F3")
    assert {unit.name: (unit.at, unit.cover, unit.hidden) for unit in state.units} == {
        "Ann": ("B2", "large", False),
        "Bob": ("C9", "none", False),
        "Hans": ("R8", "none", True),
        "Sapper": ("bridge", "none", False),
    }
    assert [(timer.name, timer.left) for timer in state.timers if timer.secret] == [("patrol", 3)]
    assert [timer.at for timer in state.timers if timer.kind == "smoke"] == ["G7"]
    assert [fire.at for fire in state.fires] == ["mill"]
    assert [(set(known.between), known.m) for known in state.distances] == [({"bridge", "mill"}, 120)]
    assert "farmer" not in ryf("export", "two.toml", "--players").out


def test_another_party_takes_the_starting_squares_in_turn():
    run("one.toml", PREPARED + "savemission T1")
    table = Table("add Cy pc\nadd Bob pc\nadd Di pc\nmission T1")
    assert [unit.at for unit in table.state.characters] == ["B2", "C9", "B2"]


@pytest.mark.parametrize(
    ("script", "left_out"),
    [
        ("add Hans\nhurt Hans 99\nadd Otto\nstart\nsavemission M", "the dead, the order of the fight"),
        ("add Hans at=B2\nhurt Hans 1\nsavetemplate Hans T", "wounds and spent ammunition, place and cover"),
        ("note one more\n" * 101 + "savemission M", "notes before the last 100"),
        ("add Ann pc hidden\nsaveroster R", "being hidden, unaware, fled or captured"),
    ],
    ids=["mission", "template", "notes", "roster"],
)
def test_what_cannot_be_kept_is_said(script, left_out):
    assert f"Left out: {left_out}." in run("one.toml", script)


def chain(length, last):
    links = [f'[[templates]]\nname = "T{n}"\nfrom = "T{n + 1}"\n' for n in range(length)]
    folder = folders.own_content("ryf1942")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "chain.toml").write_text("".join(links) + f'[[templates]]\nname = "T{length}"\n{last}\n')


def test_a_long_chain_of_templates_is_read():
    chain(40, "F = 9")
    assert Table("add Hans from=T0").unit("Hans")["max_hp"] == 27


def test_a_circle_of_templates_is_refused():
    chain(3, 'from = "T1"')
    ran = ryf("check", folders.own_content("ryf1942") / "chain.toml")
    assert ran.status == 1 and "made from itself" in ran.out + ran.err


def test_tags_go_with_a_mission_and_a_roster_and_lasting_ones_with_a_template():
    script = """
    add Ann pc
    add Guard count=2
    add Tank vehicle=sherman
    tag Guard,Ann drunk mod=-2 secret
    tag "Guard 1",Ann dazed rounds=3
    tag Tank stalled
    savemission M
    saveroster R
    """
    assert "Left out" not in run("one.toml", script)
    assert "Left out: tags that run out." in run("one.toml", 'savetemplate "Guard 1" Sot')
    table = Table("mission M\nimport R\nadd Otto from=Sot")
    drunk, dazed = {"name": "drunk", "rounds_left": None}, {"name": "dazed", "rounds_left": 3}
    assert [table.unit(name)["tags"] for name in ("Guard 1", "Guard 2", "Ann", "Otto")] == [
        [drunk, dazed], [drunk], [drunk, dazed], [drunk],
    ]  # fmt: skip
    assert table.show()["vehicles"][0]["tags"] == [{"name": "stalled", "rounds_left": None}]
    assert table.do("check Otto D vs=9 dice=5,5,5")["total"] == 6 + 5 - 2
    assert "drunk" not in str(table.show(players=True))
