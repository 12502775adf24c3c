"""What `--as` shows to a player character and to a side."""

import pytest

from ryf_tui.games.comandos import GAME
from ryf_tui.games.comandos.state import Unit
from ryf_tui.ui.printing import board_text
from tests.harness import ryf


def seat(table, name):
    return GAME.find_seat(table.scene(), name)


def units(table, name):
    return {unit["name"]: unit for unit in table.show(players=seat(table, name))["units"]}


def read(table, name):
    viewer = seat(table, name) if name else True
    return [text for entry in table.log for line in entry.lines if (text := line.told(players=viewer))]


def board(table, name):
    return board_text(GAME.board(table.scene(players=seat(table, name) if name else True)), ascii_only=False)


def test_the_seats_are_the_player_characters_and_the_two_sides(table):
    assert [each.names[0] for each in GAME.seats(table.state)] == ["Ana", "allies", "axis"]


def test_a_side_knows_its_own_in_full_even_in_hiding(table):
    table.do("set Otto hidden\nset Bob hidden\nhurt Hans 3")
    known = units(table, "eje")
    assert (known["Hans"], known["Otto"]) == (table.unit("Hans"), table.unit("Otto"))
    assert list(known) == ["Ana", "Hans", "Otto"]


def test_of_an_enemy_a_seat_knows_state_cover_and_movement(table):
    table.do("cover Hans full\nmove Hans\nhurt Hans 3")
    assert units(table, "Ana")["Hans"] == {"name": "Hans", "status": "ok", "cover": "full", "moving": True}
    assert "cover full, moving" in board(table, "Ana")
    assert table.show(players=True)["units"][2] == {"name": "Hans", "status": "ok"}
    assert "cover" not in board(table, "")


def test_a_character_knows_hidden_player_characters_of_its_side_only(table):
    table.do("add Cid side=allies pc hidden\nadd Spy side=axis pc hidden\nset Ana,Bob hidden\ncheck Cid 45")
    assert {"Ana", "Cid", "Bob", "Spy"}.intersection(units(table, "Ana")) == {"Ana", "Cid"}
    assert read(table, "Ana")[-1].startswith("Cid: ")
    assert read(table, "") == []


def test_each_side_reads_its_own_sums(table):
    table.do("attack Ana Hans dice=20,7\nattack Hans Ana dice=21,3")
    assert read(table, "axis")[-4:] == [
        "Ana shoots Hans: medium success",
        "Hans takes 1d10 (7) = 7: 13/20",
        "Hans shoots Ana: 21 vs Rifle 45: medium success",
        "Ana takes 3",
    ]
    assert read(table, "allies")[-4:] == read(table, "")


def test_the_gms_bookkeeping_reaches_the_owners_and_not_the_table(table):
    table.log = ()
    table.do("set Hans hp=9\nskill Ana swim 30\nset Otto name=Karl\nremove Karl\nset Ana,Hans dirt=1")
    assert read(table, "axis") == ["Hans: hp 9", "Otto is now called Karl", "Removed Karl"]
    assert (read(table, "Ana"), read(table, "")) == (["Ana: Swim 30"], [])


def test_the_turn_stays_on_a_sides_own_hidden_unit_while_a_hidden_enemy_acts(table):
    table.do("set Bob,Hans hidden\nstart\nnext\nnext")
    turns = [table.show(players=who)["turn"] for who in (True, seat(table, "allies"), seat(table, "axis"))]
    assert turns == ["Ana", "Bob", "Hans"]


def test_a_seat_has_a_pane_for_what_the_roster_leaves_out(table):
    table.do("give Ana Colt spare=2\ncover Hans medium")
    assert "Jump 60" in board(table, "Ana")
    assert "Colt 7/7, Pistol 10 untrained, 1d8, jam 2, 2 spare" in board(table, "Ana")
    assert "Cover and movement\n  Hans  cover medium" in board(table, "axis")


def test_a_seat_knows_only_the_saves_weapons_that_its_own_carry(table):
    table.do("give Hans Burp")
    assert [weapon.name for weapon in GAME.known(table.scene(), seat(table, "Ana")).weapons] == ["Bolt"]


def test_a_side_knows_every_field_of_its_own_units_but_one(table):
    """A new field fails here until it is either named in the allow-list or withheld on purpose."""
    table.do('add Rich from="MG gunner" morale=5 hidden unaware small moving deposed cover=full pc ko dead')
    table.do(
        "start\nattack Hans Ana dice=20,7\naim Hans Ana force\nhurt Hans 1\ncheck Otto brawl action dice=1"
    )
    table.do("next\nnext")
    known = GAME.known(table.scene(), seat(table, "axis"))
    pairs = [(real, seen) for real, seen in zip(table.state.units, known.units, strict=False)][2:]
    differing = {
        field
        for real, seen in pairs
        for field in Unit.__struct_fields__
        if getattr(real, field) != getattr(seen, field)
    }
    assert differing == {"dealt"}


@pytest.mark.parametrize("command", ["show", "export"])
def test_from_the_shell(command):
    script = "add Ana from=Commando pc\nadd Ghost from=Sentry hidden\nhurt Ana,Ghost 3"
    assert ryf("run", "./raid.toml", "--system", "comandos", stdin=script).status == 0
    ours, theirs = (ryf(command, "./raid.toml", "--as", name).out for name in ("ana", "axis"))
    assert ("11/14" in ours, "Ghost" in ours) == (True, False)
    assert ("11/14" in theirs, "7/10" in theirs) == (False, True)
