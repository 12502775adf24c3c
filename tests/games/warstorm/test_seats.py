import pytest

from ryf_tui.session import Session
from ryf_tui.systems import find_game
from tests.games.warstorm.battles import OPEN_GROUND, battle, formation
from tests.harness import ryf

PLATOON = "tables practice\nadd Pel from=rifles formation=Ch side=B hex=G3"
GUN = "add Gun from=anti-tank hex=I6 hidden"
AMBUSH = "add Sniper ap=2/4 formation=Ambush side=Red hex=B3 hidden"


def viewer(table, side):
    return table.game.find_seat(table.scene(), side) if side else True


def told(table, side=""):
    texts = (line.told(players=viewer(table, side)) for entry in table.log for line in entry.lines)
    return [text for text in texts if text]


def shown(table, side=""):
    return table.show(players=viewer(table, side))


def known(table, name, side=""):
    return next(each for each in shown(table, side)["formations"] if each["name"] == name)


def test_a_hidden_counters_loss_shows_in_no_hits_and_no_check():
    table, plain = battle(PLATOON, GUN, "hurt Gun 9"), battle(PLATOON)
    assert (shown(table), told(table)) == (shown(plain), told(plain))
    assert known(table, "Ch", "B") == formation(table, "Ch")
    assert (formation(table, "Ch")["hits"], formation(table, "Ch")["checks_due"]) == (2, ["eliminated"])
    assert told(table, "B")[-2:] == ["Gun is ELIMINATED", "MORALE CHECK for Ch: counter eliminated"]


def test_a_secret_checks_outcome_is_secret_until_the_counter_is_revealed():
    table, plain = battle(PLATOON, GUN, "hurt Gun 9", "morale Ch fail effect=pinned"), battle(PLATOON)
    assert (shown(table), told(table)) == (shown(plain), told(plain))
    assert told(table, "B")[-1] == "Ch FAILS its morale check: pinned"
    table.do("set Gun hidden=no")
    assert known(table, "Ch") == formation(table, "Ch")
    table.do("rally Ch")
    assert (told(table)[-1], table.state.formations[0].appearance) == ("Ch rallies", None)


def test_the_table_hears_the_reason_that_it_can_see():
    table = battle(PLATOON, GUN, "house step_check", "hurt Gun", "morale Ch pass", "hurt Gun,Pel")
    assert formation(table, "Ch")["checks_due"] == ["eliminated", "hits"]
    assert (known(table, "Ch")["checks_due"], told(table)[-1]) == (["step"], "MORALE CHECK for Ch: step lost")


def test_the_table_is_told_of_no_check_that_is_not_due():
    table = battle(PLATOON, GUN, "hurt Pel 2")
    seen = known(table, "Ch")
    assert (seen["hits"], seen["original_units"], seen["checks_due"]) == (2, 1, [])


def test_a_formation_with_only_hidden_survivors_looks_wiped_out():
    table, plain = battle(PLATOON, GUN, "hurt Pel 3", "start"), battle(PLATOON, "hurt Pel 3", "start")
    assert (shown(table), told(table)) == (shown(plain), told(plain))
    assert shown(table, "B")["turn"] == "Ch"


def test_a_hidden_officer_commands_only_in_his_own_sides_view():
    table = battle(PLATOON, "add Lambert kind=officer hex=G4 hidden")
    assert [shown(table, side)["units"][-1]["under_command"] for side in ("", "B")] == [False, True]


def test_the_formation_before_a_hidden_one_still_seems_active_until_that_fires():
    table = battle(OPEN_GROUND, AMBUSH, "start")
    before = shown(table), shown(table, "Blue"), told(table)
    table.do("activate Ambush")
    assert (shown(table), shown(table, "Blue"), told(table)) == before
    assert (shown(table, "Red")["turn"], told(table, "Red")[-1]) == ("Ambush", "Activation: Ambush")
    table.do("fire Sniper A1")
    assert (shown(table)["turn"], known(table, "Ambush")["activated"]) == ("Ambush", True)


def test_the_next_formation_stands_in_for_a_hidden_one_that_opens_a_round():
    opening = "start\nmove Rifles A2\nnext round"
    table = battle(AMBUSH.replace("Red", "Green"), OPEN_GROUND, opening)
    plain = battle(OPEN_GROUND, opening)
    assert (table.show()["turn"], shown(table)) == ("Ambush", shown(plain))
    assert told(table)[-2:] == told(plain)[-2:] == ["Round 2", "Activation: Alpha"]
    table.do("next")
    assert (shown(table), told(table)[-2:]) == (shown(plain), told(plain)[-2:])
    assert told(table, "Green")[-3:] == ["Round 2", "Activation: Ambush", "Activation: Alpha"]


@pytest.mark.parametrize(
    "lines", ["coordinate Ambush Zulu\nactivate Ambush", "activate Ambush\ncoordinate Ambush Zulu"]
)
def test_a_hidden_formations_partner_seems_to_act_alone(lines):
    table = battle(OPEN_GROUND, AMBUSH, "start", lines)
    assert (shown(table)["turn"], known(table, "Zulu")["coordinated"]) == ("Zulu", [])
    table.do("separate Zulu")
    assert [text for text in told(table) if "Ambush" in text or "coordinated" in text] == []


def test_a_line_of_sight_from_a_hidden_counter_is_hidden_with_it():
    table = battle(OPEN_GROUND, AMBUSH, "block Sniper A1")
    assert ("B3" in str(told(table, "Blue")), "B3" in told(table, "Red")[-1]) == (False, True)
    assert table.game.known(table.scene(), True).blocked == ()
    table.do("set Sniper hidden=no")
    assert len(table.game.known(table.scene(), True).blocked) == 1


def test_fire_off_the_map_names_only_the_targets_in_view():
    table = battle(OPEN_GROUND, "add Men formation=Far side=Red\nadd Tank kind=afv hidden")
    table.do("fire Rifles Far dist=2 terrain=clear dice=1,1")
    assert "AP fire by Rifles 1, Rifles 2 at Men: 1 hit" in told(table, "Blue")
    assert "AP fire by Rifles 1, Rifles 2 at Men, Tank: 1 hit" in told(table, "Red")


def test_a_side_reads_its_own_business_and_sees_the_hits_that_it_must_share():
    edits = "set Foe1 armour=1\nformation Zulu original=7\nremove Major\nfire Alpha A3 share=ask dice=3,3"
    table = battle(OPEN_GROUND, edits)
    own = ["Foe 1: armour=1", "Zulu: side Red, hits 0, original units 7", "Removed: Major"]
    assert [text for text in told(table, "Red") if text not in told(table)] == [
        "New formation: Zulu, side Red",
        *own,
    ]
    assert not set(own) & set(told(table, "Blue"))
    assert [known(table, "Zulu", side)["original_units"] for side in ("Red", "Blue")] == [7, 3]
    assert [len(shown(table, side)["unshared"]) for side in ("Red", "Blue", "")] == [1, 0, 0]


def test_show_and_export_as_a_side_from_a_save(tmp_path):
    secrets = f"{AMBUSH}\nstart\nactivate Ambush\nhurt Sniper\nblock Sniper A1"
    lines = f"{OPEN_GROUND}\n{secrets}".splitlines()
    session = Session.open(tmp_path / "game.toml", find_game, "warstorm", 1, lines)
    assert Session.read(tmp_path / "game.toml", find_game).state == session.state
    for command in ("show", "export"):
        assert "Sniper" in ryf(command, "game.toml", "--as", "red").out
        assert "Sniper" not in ryf(command, "game.toml", "--as", "Blue").out
    assert "Choose from Blue, Red" in ryf("show", "game.toml", "--as", "Green").err


def test_coordinated_formations_that_look_wiped_out_show_no_activation():
    fallen = [f"add {name}1 formation={name} side=B steps=1" for name in ("P", "Q")]
    table = battle("add Foe formation=Z side=R", *fallen, "add Last formation=P hidden", "hurt P1,Q1")
    table.do("start\ncoordinate P Q")
    before = shown(table)["formations"]
    table.do("activate P")
    assert shown(table)["formations"] == before
    table.do("set Last hidden=no")
    assert known(table, "Q")["activated"] and known(table, "P")["activated"]
