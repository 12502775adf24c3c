"""What the commander chooses. Each scene is small enough for a GM to see the right move."""

import shlex

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.games.ryf1942.commander.steps import Move
from ryf_tui.games.ryf1942.field import Field
from tests.harness import Table

HANS = 'add Hans from="German rifleman" init=30'
MILLER = 'add Miller pc from="US rifleman" init=1'
FIELD = "map 60 12\nterrain open A1\n"


def fight(script):
    return Table(script + "\nstart")


def lines(table):
    return table.do("suggest")["commands"]


def verbs(table):
    return [line.split()[0] for line in lines(table)]


def play_rounds(table, count):
    """The player characters do nothing."""
    for _round in range(count):
        table.do("auto all")
        table.do("next round")


def column(table, name):
    return next(unit for unit in table.state.units if unit.name == name).at.rstrip("0123456789")


def test_it_fires_and_says_why():
    # 7+7+1o3d10 against effective range 15, large cover 4 and Defence 1 needs a 6: 148+136+112+76+28 in 1,000.
    table = fight(f"{HANS} at=barn cover=wall\n{MILLER} at=road cover=large\ndist barn road 400")
    before = table.state
    answer = table.do("suggest")
    assert answer["commands"] == ["attack Hans Miller hold"]
    assert answer["why"] == "Hans: fire at Miller in large cover, 50%"
    assert table.state is before


def test_there_is_nothing_to_suggest_outside_a_fight():
    for command in ("suggest", "auto"):
        with pytest.raises(Refused, match="No fight is on"):
            Table(HANS).do(command)


@pytest.mark.parametrize(
    ("scene", "why"),
    [
        ("dist barn road 1700", "no shot"),
        ("dist barn road 1500\nset Miller cover=total", "no shot"),
        ("note no distance", "no distance"),
        ("dist barn road 50\nset Miller hidden", "no enemy"),
    ],
)
def test_it_takes_no_shot_that_cannot_hit(scene, why):
    table = fight(f"{HANS} at=barn cover=wall\n{MILLER} at=road\n{scene}")
    assert lines(table) == []
    assert why in table.do("suggest")["why"]


def test_an_empty_gun_is_reloaded_and_a_pistol_drawn_when_there_are_no_spares():
    table = fight(f"{HANS} at=barn cover=wall loaded=0\n{MILLER} at=road\ndist barn road 30")
    assert verbs(table) == ["reload"]
    table.do("set Hans spare=0\ngive Hans luger")
    assert 'with="Luger P08"' in lines(table)[0]


def test_a_squad_shares_out_its_fire():
    table = fight(
        'add G count=3 from="German rifleman" squad=Men init=30 at=barn cover=wall\n'
        'add A count=3 from="US rifleman" at=road init=1\nset A1 hp=3\ndist barn road 100'
    )
    assert len({line.split('"')[3].split(",")[0] for line in lines(table)}) == 3


def test_it_takes_cover_on_a_map_and_drops_prone_where_there_is_none():
    table = fight(f"{FIELD}{HANS} at=C5\n{MILLER} at=Z5")
    assert lines(table)[0] == "set Hans cover=prone narrate"
    table.do("terrain lowwall E3 E7\nauto")
    assert table.do("sight Miller Hans")["cover"] == "large"


@pytest.mark.parametrize(
    ("stance", "metres"),
    # It is 200 m to Miller. A run is 40 m, and the near edge of the map is 45 m behind.
    [
        ("hold", range(200, 201)),
        ("advance", range(120, 200)),
        ("assault", range(120, 121)),
        ("ambush", range(200, 201)),
    ],
)
def test_stances_differ_on_a_map(stance, metres):
    table = fight(f"{FIELD}{HANS} at=J5\n{MILLER} at=AX5 F=100\nstance Hans {stance}")
    play_rounds(table, 2)
    assert table.do("sight Hans Miller")["metres"] in metres
    assert (table.unit("Hans")["weapon"]["loaded"] == 5) == (stance == "ambush")


def test_over_open_ground_it_runs_straight():
    table = fight(f"{FIELD}{HANS} at=C5\n{MILLER} at=Z5\nstance Hans assault")
    assert lines(table)[0] == "move Hans K5 moving=running"


def test_one_who_withdraws_gets_further_off_and_leaves_the_field():
    table = fight(f"{FIELD}{HANS} at=T5\n{MILLER} at=Z5 F=100\nstance Hans withdraw")
    play_rounds(table, 1)
    assert table.do("sight Hans Miller")["metres"] >= 60
    play_rounds(table, 4)
    assert table.unit("Hans")["fled"]


def test_a_squad_advances_by_bounds():
    table = fight(
        f'{FIELD}add G count=4 from="German rifleman" squad=Men init=30 at=B5\n'
        'add A count=4 pc from="US rifleman" F=100 init=1 at=BF5\nstance Men advance'
    )
    movers = []
    for _round in range(2):
        reasons = table.do("suggest")["reasons"]
        movers.append({man["name"] for man in reasons if man["commands"][0].startswith("move")})
        play_rounds(table, 1)
    assert len(movers[0]) == len(movers[1]) == 2
    assert movers[0].isdisjoint(movers[1])


def test_a_squads_moves_are_one_command_and_one_line_of_the_log_however_many_they_are():
    table = fight(
        f'{FIELD}area gate BG5 BH6\nadd G count=25 from="German rifleman" squad=Men init=30 at=B5\n'
        "stance Men advance at=gate"
    )
    first, second = (shlex.split(line) for line in lines(table))
    assert [len(words.split(",")) for words in (*first[1:3], *second[1:3])] == [20, 20, 5, 5]
    assert table.do("auto")["text"].count(" move to ") == 2
    assert [unit.at for unit in table.state.units] == f"{first[2]},{second[2]}".split(",")


def test_a_mans_shot_follows_a_change_to_his_sheet():
    # At 400 m and large cover he needs a 6 with Ranged 7, and a 3 with 10: all but 28 + 76 in 1,000.
    table = fight(f"{HANS} at=barn cover=wall\n{MILLER} at=road cover=large\ndist barn road 400")
    assert table.do("suggest")["why"].endswith("50%")
    table.do("set Hans ranged=10")
    assert table.do("suggest")["why"].endswith("90%")


def test_between_named_places_it_goes_a_run_a_round_by_way_of_those_between():
    table = fight(
        f"{HANS} at=barn\n{MILLER} at=road F=100\ndist barn road 200\ndist barn wall 70\ndist wall road 140\n"
        "stance Hans advance"
    )
    play_rounds(table, 1)
    assert (table.unit("Hans")["at"], table.unit("Hans")["journey"]) == ("barn", {"to": "wall", "metres": 40})
    play_rounds(table, 1)
    assert table.unit("Hans")["at"] == "wall"
    assert "journey" not in table.unit("Hans")


@pytest.mark.parametrize(
    "scene", [f"{FIELD}{HANS} at=C5\n{MILLER} at=J5", f"{HANS} at=a\n{MILLER} at=b\ndist a b 30"]
)
def test_an_assault_closes_to_melee(scene):
    table = fight(f"{scene}\ngive Hans bayonet\nstance Hans assault")
    assert verbs(table) == ["move", "melee"]


@pytest.mark.parametrize(("place", "far", "near"), [("", "T5", "L5"), ("at=T5", "L5", "T5")])
def test_an_ambush_holds_its_fire_until_the_enemy_is_near_or_at_its_place(place, far, near):
    table = fight(f"{FIELD}{HANS} at=C5 hidden\n{MILLER} at={far} F=100\nstance Hans ambush {place}")
    assert lines(table) == []
    table.do(f"move Miller {near}\nauto")
    hans = table.unit("Hans")
    assert (hans["weapon"]["loaded"], hans["hidden"], hans["stance"]) == (4, False, "hold")


def test_an_unaware_patrol_walks_to_and_fro_until_the_alarm():
    table = fight(f"{FIELD}{HANS} at=C5 unaware\n{MILLER} at=Z5 F=100\nstance Hans patrol at=G5")
    walked = []
    for _round in range(5):
        play_rounds(table, 1)
        walked.append(column(table, "Hans"))
    assert walked == ["E", "G", "E", "C", "E"]
    assert table.unit("Hans")["weapon"]["loaded"] == 5
    table.do("alarm")
    assert "attack" in verbs(table)


def test_a_patrol_goes_between_named_places():
    table = fight(f"{HANS} at=gate\n{MILLER} at=wood hidden\ndist gate shed 20\nstance Hans patrol at=shed")
    walked = []
    for _round in range(3):
        play_rounds(table, 1)
        walked.append(table.unit("Hans")["at"])
    assert walked == ["shed", "gate", "shed"]


CROWD = 'add A count=4 from="US rifleman" init=1 cover=wall'


@pytest.mark.parametrize(
    ("here", "there", "more"), [("C5", "F5", FIELD), ("barn", "road", "dist barn road 15\n")]
)
def test_it_throws_a_grenade_at_a_crowd_but_never_at_a_friend(here, there, more):
    table = fight(f"{more}{HANS} at={here} cover=wall\ngive Hans frag\n{CROWD} at={there}")
    assert "throw" in verbs(table)
    table.do(f'add Kurt from="German rifleman" init=0 at={there}')
    assert "throw" not in verbs(table)


def test_a_machine_gun_suppresses_a_crowd_that_it_can_hardly_hit():
    table = fight(
        f'add MG from="German machine gunner" init=30 at=nest cover=wall\n{CROWD} at=road\ndist nest road 900'
    )
    assert lines(table) == ["suppress MG at=road with=MG-42"]


def test_a_sniper_aims_at_a_hard_target_and_then_fires():
    # 8+8 against short range 10, total cover 15 and Defence 1 needs a 10. With the aim's +10 anything but a 1 does.
    table = fight(
        f'add Eye from="German sniper" init=30 at=tower cover=wall\n{MILLER} at=road cover=total\ndist tower road 300'
    )
    assert lines(table) == ["aim Eye Miller"]
    play_rounds(table, 1)
    assert table.do("suggest")["why"].endswith("97%")


def test_a_mortar_fires_at_its_rate_but_not_near_its_own_men():
    table = fight(f'{FIELD}add Crew from="German mortar crew" init=30 at=A5 cover=wall\n{CROWD} at=BA5')
    assert lines(table) == ["mortar Crew at=BA5"] * 2
    table.do('add Kurt from="German rifleman" init=0 at=AY5')
    assert "mortar" not in verbs(table)


def test_a_launcher_is_for_the_vehicle():
    table = fight(
        f"{HANS} at=barn cover=wall\ngive Hans panzerschreck\n{MILLER} at=road\nadd Car vehicle=jeep at=lane\n"
        "dist barn road 90\ndist barn lane 90\nadd Joe side=allies init=0\nboard Joe Car as=driver"
    )
    assert lines(table) == ["attack Hans Car with=Panzerschreck hold"]


def test_a_crew_drives_and_fires():
    table = fight(
        f"{FIELD}add Track vehicle=251 at=B5\n"
        'add G count=2 from="German driver" squad=Crew init=30\nboard G1 Track as=driver\nboard G2 Track\n'
        f"{MILLER} at=BA5\nstance Crew advance"
    )
    assert verbs(table) == ["move", "board", "attack"]
    assert "with=MG-42" in lines(table)[-1]
    table.do("auto")
    assert table.state.vehicles[0].at != "B5"


def test_a_tank_keeps_its_cannon_for_the_other_tank():
    table = fight(
        'add Tiger vehicle=panzer at=hill\nadd Kurt from="German gun crew" init=30\nboard Kurt Tiger as=gunner\n'
        f"add Tank vehicle=sherman at=road\n{MILLER} at=road\ndist hill road 300"
    )
    assert lines(table) == ['attack Kurt Tank with="Tank cannon" hold']


@pytest.mark.parametrize(
    ("here", "there", "more"), [("F5", "Z5", FIELD), ("barn", "road", "dist barn road 90\n")]
)
def test_it_gets_out_of_a_fire_and_can_still_shoot_afterwards(here, there, more):
    table = fight(
        f"{more}{HANS} at={here} F=30\n{MILLER} at={there} F=100\nignite {here} with=molotov damage=1"
    )
    table.do("auto")
    assert not table.unit("Hans")["burning"]
    assert table.unit("Hans")["at"] not in table.state.fires[0].ground
    table.do("next")
    assert "attack" in verbs(table)


@pytest.mark.parametrize(("side", "runs"), [("German", True), ("US", False)])
def test_it_gets_from_under_a_shell_only_if_its_side_knows_of_it(side, runs):
    table = fight(
        f'{FIELD}{HANS} at=F5 cover=wall\nadd Crew from="{side} mortar crew" hidden init=1 at=ridge\n'
        "mortar Crew at=F5 dist=2000 rolled=25"
    )
    assert ("move" in verbs(table)) == runs


def test_a_sapper_goes_for_his_objective_and_gets_clear():
    table = fight(
        f'{FIELD}add Sam from="US sapper" init=30 at=B5 explosives=30\ngive Sam plastic\nadd Flak vehicle=flak at=P5\n'
        'add Kurt side=axis unaware hidden init=1 at=BH12\nobjective "The gun" new side=allies destroy=Flak\n'
        "stance Sam advance"
    )
    for _round in range(5):
        table.do("auto")
    assert table.show()["objectives"][0]["done"]
    assert table.unit("Sam")["hp"] == 21


@pytest.mark.parametrize(("event", "gives_it"), [('when alarm do="arrive Kurt"', True), ("", False)])
def test_an_alert_man_gives_the_alarm_only_where_an_event_waits_for_it(event, gives_it):
    table = fight(f"{HANS} at=a\n{MILLER} at=b F=100\ndist a b 90\nadd Kurt side=axis reserve at=a\n{event}")
    table.do("auto")
    assert (not table.state.reserves) == gives_it


def test_a_reserve_can_be_given_its_stance_beforehand():
    table = Table(f"{HANS} reserve at=barn\nstance Hans assault\narrive Hans")
    assert table.unit("Hans")["stance"] == "assault"


def test_in_fog_it_searches_out_a_man_who_hides_indoors():
    table = fight(f"loadmap farm\nhouse fog\n{HANS} at=meadow\n{MILLER} at=AA6\nstance Hans advance")
    play_rounds(table, 20)
    assert table.unit("Miller")["hp"] < 21


def test_players_read_each_step_as_they_could_see_it_then():
    table = fight(f"{FIELD}{HANS} at=C5 hidden\n{MILLER} at=Z5 F=100\nstance Hans assault")
    table.do("auto")
    lines = [line for entry in table.log for line in entry.lines if line.text.startswith("Hans")]
    assert [bool(line.players) for line in lines if "moves" in line.text or "shoots" in line.text] == [
        False,
        True,
    ]


SQUAD = 'add G count=4 from="German rifleman" squad=Men init=30 at=T5'


@pytest.mark.parametrize(
    ("house", "fallen", "enemy", "outcome"),
    [
        ("morale=no", "G1,G2,G3", "Z5", None),
        ("morale", "G1", "Z5", None),
        ("morale", "G1,G2", "Z5", "withdraw"),
        ("morale", "G1,G2,G3", "BA5", "withdraw"),
        ("morale", "G1,G2,G3", "Z5", "captured"),
    ],
)
def test_a_mauled_squad_falls_back_or_gives_up(house, fallen, enemy, outcome):
    table = fight(f"{FIELD}{SQUAD}\n{MILLER} at={enemy}\nhouse {house}\nhurt {fallen} 25")
    table.do("auto")
    last = table.unit("G 4")
    assert ("captured" if last["captured"] else last.get("stance")) == outcome


@pytest.mark.parametrize(
    "scene", [f"{FIELD}{HANS} at=C5\n{MILLER} at=J5", f"{HANS} at=a\n{MILLER} at=b\ndist a b 30"]
)
def test_auto_reveals_and_wakes_with_the_ground_or_without(scene):
    table = fight(f"{scene}\nset Hans hidden\nset Miller unaware F=100")
    table.do("auto")
    assert not table.unit("Hans")["hidden"]
    assert not table.unit("Miller")["unaware"]


def test_auto_all_stops_at_a_player_a_manual_unit_and_the_end_of_the_round():
    table = fight(
        "add A side=axis init=9\nadd B side=axis init=8\nadd Ann pc side=allies init=7\nadd C side=axis init=6\n"
        "add D side=axis init=5\nadd E side=axis init=4\nstance D manual"
    )
    stops = []
    for _stop in range(3):
        table.do("auto all")
        stops.append((table.show()["round"], table.show()["turn"]))
    assert stops == [(1, "Ann"), (1, "D"), (2, "A")]


def test_in_a_squad_with_a_player_the_turn_stays_his():
    table = fight(
        f'{MILLER} squad=Able at=a\nadd Joe from="US rifleman" squad=Able at=a\n{HANS} at=b\ndist a b 50\ninit Able 40'
    )
    table.do("auto all")
    assert table.show()["turn"] == "Able"
    assert (table.unit("Miller")["weapon"]["loaded"], table.unit("Joe")["weapon"]["loaded"] < 8) == (8, True)


@pytest.mark.parametrize("place", ["Z5", "E5"])
def test_its_moves_are_refused_where_the_gms_are_only_warned(place):
    table = fight(f"{FIELD}terrain wall E5\n{HANS} at=C5")
    with pytest.raises(Refused):
        Move(table.state.units[0], place).carry_out(Field.scratch(table.state, table.rules.content))
    table.do(f"move Hans {place}")
    assert table.unit("Hans")["at"] == place


def test_armour_stops_short_of_an_enemy_whom_it_knows_of():
    """Miller is 100 m off, and it could drive 80. It stops at 60 m, which is 12 squares."""
    table = fight(f"""{FIELD}
add Track vehicle="Sd Kfz 251" side=axis at=A6
add Hans from="German driver" init=30
board Hans Track as=driver
stance Hans advance
{MILLER} at=U6""")
    table.do("auto")
    assert column(table, "Hans") == "I"


def test_one_who_holds_does_not_run_through_suppressing_fire_for_better_cover():
    scene = f"""{FIELD}
terrain wall C5
terrain trench C7
{HANS} at=B6 loaded=0 spare=0
add Gunner pc from="US machine gunner" init=40 at=Z6"""
    calm, swept = fight(scene), fight(scene)
    calm.do("next")
    swept.do("suppress Gunner at=B6\nnext")
    assert "move" in verbs(calm) and "move" not in verbs(swept)


def test_nobody_runs_up_to_punch_a_man_whom_the_squad_is_about_to_shoot():
    table = fight(f"""add Foe count=5 from="German rifleman" squad=Foe init=30 at=barn
{MILLER} at=barn""")
    assert "melee" not in verbs(table)


def test_one_who_has_reached_his_objective_looks_round_its_corners():
    table = fight(f"""{FIELD}
terrain wall F3 F8
area depot C3 J8
house fog
{MILLER} at=G5
{HANS} at=E5
objective Depot new side=axis reach=depot
stance Hans advance""")
    for _round in range(3):
        table.do("auto all\nnext round")
    assert table.unit("Miller")["hp"] < table.unit("Miller")["max_hp"]
