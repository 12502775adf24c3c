"""Delays, new initiatives, copies, aliases, supplies, promotions and the recap."""

import random
from collections import Counter
from pathlib import Path

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.games.ryf1942.views import roster_sheet
from tests.harness import Screen, Table

FOUR = "add Ann init=20 weapon=thompson\nadd Bob init=15\nadd Man count=2 squad=Men init=10\nadd Dan init=5\nstart"


def turns(table, count):
    order = []
    for _ in range(count):
        order.append(table.show()["turn"])
        table.do("next")
    return order


def test_a_delay_holds_for_one_round():
    table = Table(f"{FOUR}\ndelay Ann Men\ndelay Bob Men")
    assert table.unit("Ann")["initiative"] == 20
    assert turns(table, 8) == ["Men", "Ann", "Bob", "Dan", "Ann", "Bob", "Men", "Dan"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("delay Ann Dan force", "Ann has no turn left"),
        ("delay Bob Ann", "Ann has no turn left"),
        ("delay Man1 Man2", "its own turn"),
        ("delay Dan Men", "already"),
        ("end\ndelay Bob Dan", "No fight"),
    ],
)
def test_delays_that_make_no_sense(line, cause):
    with pytest.raises(Refused, match=cause):
        Table(f"{FOUR}\nnext\n{line}")


def test_what_begins_in_a_delayed_turn_ticks_at_the_usual_one():
    table = Table(f"{FOUR}\ndelay Ann Dan\nnext\nnext\nnext\ntag Ann winded rounds=1\nnext")
    assert (table.show()["turn"], table.unit("Ann")["tags"]) == ("Ann", [])


@pytest.mark.parametrize("seed", range(10))
def test_no_reordering_gives_or_takes_a_turn_or_a_tick(seed):
    chooser, table, ended = random.Random(seed), Table(f"{FOUR}\nnext\ntimer fuse 50", seed=seed), Counter()
    ended[1, "Ann"] = 1
    for _ in range(60):
        line = chooser.choice(["next", "next", "reroll", "delay {} {}"])
        before = table.show()
        try:
            table.do(line.format(*chooser.sample(["Ann", "Bob", "Men", "Dan"], 2)))
        except Refused:
            continue
        if line == "next":
            ended[before["round"], before["turn"]] += 1
        elif line == "reroll":
            assert table.show()["turn"] == before["turn"]
    last = table.show()["round"]
    assert last > 2
    assert [ended[n, who] for n in range(1, last) for who in ("Ann", "Bob", "Men", "Dan")] == [1] * 4 * (
        last - 1
    )
    # It has ticked in every whole round but the first, and perhaps in this one.
    assert 50 - table.show()["timers"][0]["rounds_left"] in (last - 2, last - 1)


def test_a_copy_is_fresh_and_numbers_on():
    table = Table("add Guard count=2 squad=Watch F=7 weapon=mp40 spare=2 at=gate\nstart")
    table.do("hurt Guard2 9\nset Guard2 loaded=3\ncopy Guard2 count=2")
    copy = table.unit("Guard 4")
    assert (copy["hp"], copy["weapon"]["loaded"], copy["squad"], copy["at"]) == (21, 32, "Watch", "gate")
    assert copy["initiative"] == table.unit("Guard 1")["initiative"]
    assert "Car 2" in table.do("add Car vehicle=kubelwagen\ncopy Car")["text"]


def test_an_alias_holds_in_the_log_the_sheet_and_the_casualties():
    table = Table(
        "add Ann pc side=allies weapon=garand\nadd Otto side=axis squad=Ottos alias=Officer init=99"
    )
    assert "Otto" in table.do("start\nattack Ann Otto dist=20 rolled=25 damage=3 force")["text"]
    assert table.show(players=True)["turn"] == "Officer"
    known = table.game.as_known(table.scene(players=True))
    assert [row["name"] for row in roster_sheet.rows(known)] == ["Officer", "Ann"]
    table.do("hurt Otto 99\nremove Otto")
    told = [line.told(players=True) for entry in table.log for line in entry.lines]
    told.append(str(table.game.tally(table.scene(players=True))))
    assert "Officer" in told[-1]
    assert "Otto" not in str(told)


def test_aliases_are_kept_apart_and_can_be_dropped():
    table = Table(
        "add A alias=Stranger\nadd B count=2 alias=Stranger\nadd C count=2 alias=Monk\nset A alias=none"
    )
    names = [unit["name"] for unit in table.show(players=True)["units"]]
    assert names == ["A", "Stranger 2", "Stranger 3", "Monk 1", "Monk 2"]


@pytest.mark.parametrize(
    ("save", "load"),
    [("savetemplate Otto Kept", "add Otto from=Kept"), ("saveroster Kept Otto", "import Kept"),
     ("savemission Kept", "mission Kept")],
)  # fmt: skip
def test_own_content_keeps_the_alias_and_the_issue(save, load, tmp_path):
    script = "add Otto side=axis alias=Officer weapon=mp40 spare=3\nset Otto loaded=0\nreload Otto"
    Screen.on(tmp_path / "game.toml", script).session.run(save)
    otto = Table(f"{load}\nresupply Otto").unit("Otto")
    assert (otto["alias"], otto["weapon"]["spare"]) == ("Officer", 3)


def test_a_sheet_gives_an_alias(tmp_path):
    (tmp_path / "foes.csv").write_text("name,alias,weapon,spare,issued\nOtto,Officer,mp40,1,4\n")
    table = Table(f"import {tmp_path / 'foes.csv'}\nresupply Otto")
    [row] = roster_sheet.rows(table.scene())
    assert (row["alias"], row["spare"]) == ("Officer", 4)


def test_resupply_brings_back_what_was_issued():
    table = Table("add Ann weapon=thompson spare=3 at=A1\ngive Ann frag count=2\ngive Ann panzerfaust")
    table.do("add Tank vehicle=sherman at=F1\nadd Foe F=90 at=Z1")
    issued = table.show()
    table.do("set Ann loaded=0\nreload Ann\nattack Ann Foe rolled=1\nthrow Ann at=Z9 vs=5 rolled=20 force")
    table.do("attack Ann Tank with=panzerfaust rolled=1 force")
    assert [(gun["spare"], gun["count"]) for gun in table.unit("Ann")["weapons"]] == [(2, None), (None, 1)]
    table.do("resupply Ann,Tank")
    assert table.unit("Ann")["weapons"] == issued["units"][0]["weapons"]
    assert table.do("set Ann spare=1\nresupply Ann")
    assert table.unit("Ann")["weapon"]["spare"] == 1


def test_merit_that_earns_a_rank_is_noted_once():
    table = Table("add Ann pc side=allies rank=0")
    line = table.do("set Ann merit=3")["text"].partition("To promote: ")[2]
    table.do(line)
    assert table.unit("Ann")["rank"] == Table("add Ann side=allies rank=3").unit("Ann")["rank"]
    assert "promote" not in table.do("set Ann merit=3")["text"]


def test_the_recap_tells_no_secret():
    table = Table("add Ann pc side=allies F=7\nadd Bob pc side=allies\nadd Otto side=axis alias=Officer")
    table.do("add Ghost side=axis hidden\nhurt Ann 12\nhurt Bob,Otto,Ghost 99")
    table.do("objective Bridge new\nobjective Radio new\nobjective Bridge")
    before = table.state
    assert table.do("recap")["text"].splitlines() == [
        "The story so far",
        "Hurt: Ann (9/21, incapacitated).",
        "Fallen: Bob.",
        "Enemies down: Officer.",
        "Achieved: Bridge.",
        "Still to do: Radio.",
    ]
    assert table.state is before


def test_those_who_fled_are_offered_no_care():
    table = Table("add Hans side=axis\nadd Kurt side=axis\nstart\nhurt Hans,Kurt 3\nset Hans fled")
    lines = " ".join(offer.line for offer in table.rules.apply(table.state, "end").offers)
    assert ("Kurt" in lines, "Hans" in lines) == (True, False)


def test_one_mans_tag_does_not_make_his_twin_hold_fire():
    twins = "add Man count=2 side=allies weapon=garand ranged=4 at=A1\nadd Hans side=axis at=A5"
    volley = Table(f"{twins}\ntag Man1 blind mod=-40").do("attack Man Hans hold")
    assert ([shot["by"] for shot in volley["shots"]], volley["held"]) == (["Man 2"], ["Man 1"])


def test_one_who_is_imported_into_a_delayed_squad_waits_with_it():
    Path("more.csv").write_text("name,squad\nLate,Men\n")
    table = Table(f"{FOUR}\ndelay Men Dan\nimport more.csv")
    assert turns(table, 5) == ["Ann", "Bob", "Dan", "Men", "Ann"]


ON_THE_WAY = """
add Ann at=farm init=20
add Jeep vehicle=jeep at=farm
add Bob init=10
board Bob Jeep as=driver
add Lorry vehicle=jeep at=bridge
dist farm mill 900
start
move Ann,Jeep mill towards
"""


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("copy Ann name=Cy at=bridge", "Cy"),
        ("set Ann at=bridge", "Ann"),
        ("board Ann Lorry force", "Ann"),
        ("copy Jeep name=Twin at=bridge", "Twin"),
        ("set Jeep at=bridge", "Jeep"),
    ],
)
def test_whoever_is_put_elsewhere_is_no_longer_on_the_way(line, name):
    table = Table(ON_THE_WAY)
    assert [piece.name for piece in table.state.pieces if piece.journey] == ["Ann", "Jeep"]
    table.do(line)
    assert [piece.journey for piece in table.state.pieces if piece.name == name] == [None]
