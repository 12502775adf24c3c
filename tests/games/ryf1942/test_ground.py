"""Shots, throws, blasts and moves on the ground. Ann has Dexterity 6 and Ranged 5; Hans has Defence 1."""

from pathlib import Path

import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from tests.harness import Table

DUEL = "add Ann side=allies ranged=5 heavy=5 explosives=9 weapon=garand at=B3\nadd Hans side=axis F=30 weapon=kar98k at=H3\n"


def duel(*lines):
    return Table(DUEL + "\n".join(lines))


def sign(table, column, row):
    return table.show()["terrain"][row - 1]["ABCDEFGHIJKLMNOP".index(column)]


@pytest.mark.parametrize(
    ("drawn", "visible", "cover"),
    [
        ("terrain road E3", True, "none"),
        ("terrain wall E3", False, "total"),
        ("terrain door E3", False, "total"),
        ("terrain door E3\ndoor E3", True, "none"),
        ("terrain window G3", True, "wall"),
        ("terrain lowwall G3", True, "large"),
        ("terrain lowwall I3", True, "none"),
        ("terrain lowwall F3", True, "none"),
        ("terrain hedge E3", False, "total"),
        ("terrain hedge G3", True, "large"),
        ("terrain hedge C3", True, "none"),
        ("terrain trees E3", True, "none"),
        ("terrain trees D3 E3", False, "total"),
        ("terrain trees H3", True, "wall"),
        ("terrain rubble G3\nset Hans cover=large", True, "large"),
        ("terrain rubble G3\nset Hans cover=prone", True, "small"),
        ("terrain trench G3", True, "none"),
        ("terrain trench H3", True, "large"),
        ("house night=25", False, "total"),
        ("house night=30", True, "none"),
        ("house night=10\nsmoke M3 with=flare", True, "none"),
        ("house night=10\nignite K3 with=molotov", True, "none"),
        ("house night=10\nignite L3 with=molotov", False, "total"),
        ("terrain wall E3\nhouse ground=no", True, "none"),
    ],
)
def test_sight(drawn, visible, cover):
    table = duel(drawn)
    before, answer = (table.state, table.log), table.do("sight Ann Hans")
    assert (answer["visible"], answer["cover"], answer["metres"]) == (visible, cover, 30)
    assert (table.state, table.log) == before


def test_a_shot_takes_its_cover_from_the_ground_and_flanking_takes_it_away():
    table = duel("terrain hedge G3")
    shot = table.do("attack Ann Hans dice=1,3,9")
    assert (shot["difficulty"], shot["success"]) == (10 + 4 + 1, False)
    assert "large cover: hedge at G3" in shot["text"]
    assert table.do("odds attack Ann Hans cover=none")["difficulty"] == 11
    assert table.do("move Ann H9\nodds attack Ann Hans")["difficulty"] == 11


def test_a_shot_at_a_man_behind_a_wall_is_spent_unless_the_gm_gives_cover():
    table = duel("terrain wall E1 E5")
    odds = table.do("odds attack Ann Hans")
    assert (odds["chance"], "wall at E3" in odds["text"]) == (0, True)
    shot = table.do("attack Ann Hans rolled=40")
    assert (shot["success"], table.unit("Ann")["weapon"]["loaded"], table.unit("Hans")["hp"]) == (
        False,
        7,
        90,
    )
    assert table.do("attack Ann Hans cover=wall rolled=16 damage=3")["damage"] == 3


def test_a_man_hidden_by_a_hedge_is_in_total_cover_with_a_warning():
    odds = duel("terrain hedge E3").do("odds attack Ann Hans")
    assert (odds["difficulty"], "Ann cannot see Hans: hedge at E3" in odds["text"]) == (10 + 15 + 1, True)


def test_with_hold_those_who_have_no_shot_keep_the_action_and_the_ammunition():
    table = duel("add Bob side=allies ranged=5 weapon=garand at=H9", "terrain wall E1 E5", "start")
    volley = table.do("attack allies Hans hold rolled=2")
    assert ([shot["by"] for shot in volley["shots"]], volley["held"]) == (["Bob"], ["Ann"])
    assert table.do("attack Ann Hans hold")["shots"] == []
    assert table.do("move Ann B12\nattack Ann Hans hold rolled=2")["shots"][0]["by"] == "Ann"
    assert table.unit("Ann")["weapon"]["loaded"] == 7


def test_hold_is_still_short_for_holden():
    assert duel("add Holden at=C3").do("attack Ann hold rolled=2")["shots"][0]["target"] == "Holden"


def test_firing_gives_the_hidden_away_only_to_those_with_sight_and_wakes_the_target():
    table = duel("terrain road A1", "set Hans hidden", "set Ann unaware", "attack Hans Ann rolled=2")
    assert (table.unit("Hans")["hidden"], table.unit("Ann")["unaware"]) == (False, False)
    table = duel("terrain wall E1 E5", "set Hans hidden", "give Hans grw34", "mortar Hans at=B9 rolled=25")
    assert table.unit("Hans")["hidden"]
    table = duel("set Hans hidden", "set Ann unaware", "attack Hans Ann rolled=2")
    assert (table.unit("Hans")["hidden"], table.unit("Ann")["unaware"]) == (True, True)


def test_a_wall_stops_a_blast_and_a_molotov_but_not_the_throw():
    table = duel("terrain wall G1 G5", "add Kurt at=F3 F=30", "add Otto at=I3 F=30", "move Ann E9")
    table.do("throw Ann at=H3 rolled=20 damage=10,4 dice=1,1,2,1,1,2")
    assert [table.unit(name)["hp"] for name in ("Hans", "Otto", "Kurt")] == [80, 86, 90]
    table.do("ignite F3 with=molotov damage=1")
    assert table.show()["fires"][0]["ground"] == ["E2", "F2", "E3", "F3", "E4", "F4"]


def test_a_shut_door_stops_scatter():
    # East on the d8, and 4 squares on the d4.
    table = duel("terrain door F3", "throw Ann at=D3 with=smoke dice=1,1,1,3,4")
    assert table.show()["timers"][0]["at"] == "E3"


def test_a_charge_breaches_the_wall_beside_it_which_shields_those_behind():
    table = duel(
        "terrain wall G1 G5", "plant Ann at=F3 with=plastic rolled=20", "move Ann A9", "next", "next"
    )
    table.do("detonate F3")
    assert [sign(table, "G", row) for row in range(1, 6)] == list("#:::#")
    assert (table.unit("Hans")["hp"], table.do("sight F3 Hans")["cover"]) == (90, "small")


def test_a_cannon_breaches_the_wall_that_it_hits():
    table = duel("terrain wall G1 G5", "add Tank vehicle=sherman at=B3", "board Ann Tank as=gunner")
    table.do("attack Ann at=G3 with=cannon rolled=9")
    assert sign(table, "G", 3) == "#"
    table.do("attack Ann at=G3 rolled=10")
    assert sign(table, "G", 3) == ":"
    with pytest.raises(Refused, match="Only a launcher"):
        table.do("house breaches=no\nattack Ann at=G2 with=cannon force")


@pytest.mark.parametrize(
    ("at", "face"), [("H1", "front"), ("L1", "front"), ("L2", "side"), ("B5", "side"), ("H9", "rear")]
)
def test_the_face_that_is_hit_follows_from_the_heading(at, face):
    table = duel(
        "remove Hans", "terrain road A1", "add Tank vehicle=panzer at=H7", "move Tank H5", "give Ann bazooka"
    )
    table.do(f"move Ann {at}")
    assert table.show()["vehicles"][0]["heading"] == "N"
    assert (
        f"vs {face} armour" in table.do("attack Ann Tank with=bazooka rolled=29 damage=1 dice=2,2,2")["text"]
    )


def test_the_gms_word_on_the_face_and_the_heading_comes_first():
    table = duel(
        "terrain road A1",
        "add Tank vehicle=panzer at=H7 heading=W",
        "move Tank H5 heading=E",
        "give Ann bazooka",
    )
    line = "attack Ann Tank with=bazooka rolled=29 damage=1 dice=2,2,2"
    assert "vs rear armour" in table.do(line)["text"]
    assert "vs side armour" in table.do(f"reload Ann with=bazooka\n{line} face=side")["text"]


@pytest.mark.parametrize(
    ("drawn", "place", "metres", "pace"),
    [
        ("terrain road A1", "D3", 10, "walk"),
        ("terrain road A1", "F5", 20, "jog"),
        ("terrain road A1", "J3", 40, "run"),
        ("terrain road A1", "K3", 45, None),
        ("map 12 5\nterrain hedge C1 C5", "D3", 20, "jog"),
        ("map 12 5\nterrain wall C1 C4", "D3", 30, "run"),
        ("map 12 5\nterrain wall C1 C5", "D3", None, None),
        ("map 12 5\nterrain wall C1 C5\nterrain door C3", "D3", 10, "walk"),
        ("terrain road A1\nstart\nmove Ann D3", "F3", 10, "jog"),
        ("terrain road A1\nstart\nmove Ann D3\nnext round", "F3", 10, "walk"),
    ],
)
def test_path(drawn, place, metres, pace):
    answer = duel(drawn).do(f"path Ann {place}")
    assert (answer["metres"], answer["pace"]) == (metres, pace)


def test_wheels_keep_to_open_ground_and_tracks_cross_a_hedge():
    table = duel(
        "map 12 5", "terrain hedge E1 E5", "add Jeep vehicle=jeep at=C1", "add Tank vehicle=sherman at=C2"
    )
    assert (table.do("path Jeep G1")["metres"], table.do("path Tank G2")["metres"]) == (None, 30)
    assert "Jeep has no way to G1" in table.do("move Jeep G1")["text"]


def test_a_vehicles_pace_follows_from_a_round_of_six_seconds():
    # 40 km/h for 6 s is 66.7 m.
    table = duel("terrain road A1", "add Tank vehicle=sherman at=A5", "start")
    assert (table.do("path Tank N5")["pace"], table.do("path Tank O5")["pace"]) == ("run", None)


def test_a_move_opens_doors_clears_cover_and_only_warns_of_the_pace():
    table = duel("map 16 5", "terrain wall C1 C5", "terrain door C3", "set Ann cover=prone", "start")
    assert "That makes 50 m this round, and Ann can cover 40" in table.do("move Ann L3")["text"]
    assert (sign(table, "C", 3), table.unit("Ann")["at"], table.unit("Ann")["cover"]) == ("/", "L3", "none")


def test_each_goes_to_his_own_square_of_a_list_and_a_driver_takes_his_vehicle():
    table = duel("terrain road A1", "add Car vehicle=jeep at=H3", "board Hans Car as=driver", "start")
    text = table.do("move Hans,Ann k3,B6 moving=running")["text"]
    assert "Car, Ann move to K3, B6, 15 m" in text
    assert [piece.at for piece in table.state.pieces] == ["B6", "K3", "K3"]
    assert table.state.units[0].moving == "running"


@pytest.mark.parametrize(
    ("squares", "reason"),
    [("C3,D3,E3", "Named: 2. Squares: 3"), ("C3,ZZ900", "not a square of the map")],
)
def test_a_list_of_squares_must_fit_the_men_and_the_map(squares, reason):
    with pytest.raises(Refused, match=reason):
        duel("terrain road A1").do(f"move Ann,Hans {squares}")


def test_without_the_ground_a_list_of_squares_is_a_name_like_any_other():
    assert [unit.at for unit in duel("move Ann,Hans C3,D3").state.units] == ["C3,D3", "C3,D3"]


def test_towards_stops_where_the_run_ends():
    assert duel("terrain road A1", "start", "move Ann P3 towards").unit("Ann")["at"] == "J3"


CORRIDOR = ("terrain wall A2 G2", "terrain wall A4 G4", "terrain wall A3")


def test_suppressing_fire_on_the_way_hurts_and_stops_whom_it_fells():
    table = duel(*CORRIDOR, "set Hans weapon=mp40", "suppress Hans at=D3")
    # Half of 1d10+10.
    table.do("move Ann F3 dice=4")
    assert (table.unit("Ann")["at"], table.unit("Ann")["hp"]) == ("F3", 11)
    table.do("set Ann hp=5\nmove Ann B3 dice=4")
    assert (table.unit("Ann")["at"], table.unit("Ann")["hp"]) == ("D3", -2)


def test_going_through_flames_sets_alight_with_no_first_damage():
    table = duel(*CORRIDOR, "ignite D3 with=flamethrower", "move Ann F3")
    assert (table.unit("Ann")["burning"], table.unit("Ann")["hp"]) == (True, 18)
    table.do("next dice=2,3")
    assert table.unit("Ann")["hp"] == 13


def test_an_area_is_a_place():
    table = duel("area barn J2 L4", "terrain rubble L4", "add Man count=3 side=axis", "move Man barn")
    men = [table.unit(f"Man {number}") for number in (1, 2, 3)]
    assert (men[0]["at"], len({man["at"] for man in men}), {man["area"] for man in men}) == (
        "L4",
        3,
        {"barn"},
    )
    assert (table.unit("Ann")["area"], table.do("sight Ann barn")["metres"]) == (None, 45)
    table.do("hurt @barn 1\ngive Ann grw34\nmortar Ann at=barn rolled=25")
    assert ([table.unit(f"Man {n}")["hp"] for n in (1, 2, 3)], table.show()["shells"][0]["at"]) == (
        [17] * 3,
        "K3",
    )
    table.do("set Hans weapon=mp40\nsuppress Hans at=barn\nmove Man1 M4 dice=2")
    assert table.unit("Man 1")["hp"] == 11


def test_a_named_place_comes_onto_the_map_with_all_that_is_at_it():
    table = Table(
        "add Man count=2 F=30 at=barn\nadd Far at=ridge\ndist barn ridge 900\nignite barn with=molotov"
    )
    table.do("area barn C3 D3")
    assert ({table.unit(f"Man {n}")["at"] for n in (1, 2)}, table.show()["fires"][0]["ground"]) == (
        {"C3", "D3"},
        ["C3", "D3"],
    )
    assert table.do("sight Man1 Far")["metres"] == 900


def test_the_first_terrain_turns_the_rules_on_and_takes_in_the_walls():
    table = duel("wall E1 E5")
    assert table.do("attack Ann Hans rolled=20 damage=1")["success"]
    table.do("terrain road A1")
    assert (table.do("sight Ann Hans")["visible"], table.show()["walls"]) == (
        False,
        [f"E{n}" for n in range(1, 6)],
    )
    table.do("house ground=no\nterrain road A2")
    assert table.do("sight Ann Hans")["visible"]


def test_shapes_and_a_ready_house():
    table = Table(
        "terrain hedge A1 C3\nterrain water E1 F2 fill\nterrain road A4 D5 line\nbuilding H1 L5 barn"
    )
    assert table.show()["terrain"] == [
        '""".~~.##o##',
        '".".~~.#___#',
        '"""....o___o',
        "===....#___#",
        "..==...##+##",
    ]
    assert table.show()["areas"] == [{"name": "barn", "corner": "H1", "to": "L5"}]


def test_a_map_from_a_file_and_its_mistakes():
    Path("map.txt").write_bytes(b'\xef\xbb\xbf..#.  \r\n."#.\r\n\r\n')
    table = Table("loadmap map.txt")
    assert (table.show()["terrain"], table.do("sight A1 D1")["visible"]) == (["..#.", '."#.'], False)
    Path("bad.txt").write_text("....\n..?.\n...\n....\n")
    with pytest.raises(Refused, match=r"(?s)bad.txt: line 2, column 3 \(C2\).*line 3, column 4"):
        table.do("loadmap bad.txt")
    with pytest.raises(Refused, match="The ready maps are"):
        table.do("loadmap nowhere")


@pytest.mark.parametrize(
    "line", ["door C3", "area C7 A1", "terrain lava A1", "terrain wall A1 ZZ900", "map 3 3", "area barn"]
)
def test_bad_lines_are_refused(line):
    with pytest.raises(Refused):
        Table("terrain wall E5").do(line)


def test_a_sniper_needs_sight_and_loses_it_when_the_door_shuts():
    table = duel("terrain door E3", "set Ann class=sniper")
    with pytest.raises(Forbidden, match="door at E3"):
        table.do("aim Ann Hans")
    assert "loses sight" in table.do("door E3\naim Ann Hans\ndoor E3")["text"]
