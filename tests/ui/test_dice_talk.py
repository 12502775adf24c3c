"""A player's roll is a conversation: press these keys, be asked for these dice."""

from pathlib import Path

import pytest

from ryf_tui.engine.asking import first_call, hear, in_order
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.params import faces_written
from tests.harness import Screen, Table

UNITS = """
add Miller side=allies pc F=7 D=7 P=5 ranged=4 melee=3 medicine=2 weapon=garand at=wall {0}
add Doc side=allies pc F=6 D=6 P=6 weapon=garand at=wall {1}
add Hans side=axis D=6 weapon=mp40 at=barn {2}
dist wall barn 200
"""
FIGHT = UNITS.format("init=21", "init=3", "init=15") + "start\n"


def fight(more="", **settings):
    return Screen.on(Path("fight.toml"), FIGHT + more, **settings)


def throw(screen, faces):
    return screen.type(faces).press("enter")


def last_line(screen):
    return screen.view.runner.history[-1]


def asked(table, line, *faces):
    return str(hear(table.rules, table.state, line, faces, first_call(table.rules, table.state, line)).call)


def test_an_attack_asks_for_the_roll_then_the_damage_then_what_explodes():
    screen = fight("set Hans cover=small", size=(140, 45)).press("a")
    before = screen.session.state
    # 14 less Dexterity 7 and Ranged 4.
    assert "Miller throws 3d10: needs a 3 or more on the middle die" in screen.top_text
    assert "▶Real dice" in screen.top_text and "damage," not in screen.top_text
    throw(screen, "3 7 9")
    assert "= 18 vs 14" in screen.top_text and ": hit" in screen.top_text
    assert "Miller throws 2d10: damage, 2d10+10" in screen.top_text
    assert "Miller throws 1d10: a die explodes" in throw(screen, "0 2").top_text
    assert screen.session.state is before
    throw(screen, "4")
    assert last_line(screen) == "attack Miller Hans dice=3,7,9,10,4,2"
    assert screen.session.state.units[2].taken == 10 + 4 + 2 + 10
    assert screen.press("u").session.state == before


def test_a_miss_ends_it_and_enter_alone_leaves_the_rest_to_the_program():
    screen = throw(fight().press("a"), "1 1 9")
    assert last_line(screen) == "attack Miller Hans dice=1,1,9"
    throw(screen.press("u", "a"), "3 7 9").press("enter")
    assert last_line(screen) == "attack Miller Hans dice=3,7,9" and screen.session.state.units[2].taken >= 12
    assert last_line(screen.press("u", "a", "enter")) == "attack Miller Hans"


def test_slips_are_taken_back():
    screen = throw(fight().press("a"), "3 7 11")
    assert "A d10 cannot show 11." in screen.text
    assert "(1 die to go)" in screen.press("backspace", "backspace").top_text
    assert "damage," in throw(screen, "9").top_text
    assert "needs a" in screen.press("escape").top_text
    throw(screen, "3 7 9").press("backspace", "backspace")
    throw(screen, "8 1 2")
    assert last_line(screen) == "attack Miller Hans dice=3,7,8,1,2"
    assert len(screen.press("u", "a", "5", "escape", "escape").desk.views) == 1


def test_a_players_own_total_is_followed_by_the_question_of_damage():
    screen = fight().press("a").fill(Player="20").press("enter")
    assert "Miller throws 2d10: damage" in screen.top_text
    assert last_line(throw(screen, "1 2")) == "attack Miller Hans rolled=20 dice=1,2"


@pytest.mark.parametrize(
    ("script", "line", "faces", "question"),
    [
        ("", "check Miller ranged 12", (), "needs a 2 or more on the middle die"),
        ("", "check Miller ranged 21", (), "needs a 10 on the middle die"),
        ("", "check Miller ranged 25", (), "needs a 10 on the middle die, and then 4 or more"),
        ("", "check Miller ranged 25", (10, 10, 1), "the 10 explodes: needs a 4 or more on the middle die"),
        ("", "check Miller ranged 32", (), "needs a 10 on the middle die 2 times running"),
        ("", "check Miller ranged 12", (10, 10, 1), "it is enough already, and the middle die adds to it"),
        ("", "check Doc ranged 10", (), "needs a 4 or more on the lowest die (untrained)"),
        ("set Miller hp=9", "check Miller ranged 19", (), "needs an 8 or more on the lowest die (hurt)"),
        ("", "check Miller F 18", (), "cannot succeed, even with a 10 on the middle die"),
        ("", "check Miller F 8", (), "needs anything but three 1s"),
        ("", "attack Miller Hans shots=2", (1, 1, 2), "on the middle die"),
        ("", "oppose Hans D Miller D", (), "the middle die + 7 must match 6+1o3d10. Other dice fall first"),
        ("set Doc hp=17", "treat Miller Doc", (9, 9, 9), "hit points regained, 1d8"),
        ("give Miller grw34", "mortar Miller at=barn", (), "(untrained), and then 3 or more"),
        ("", "plant Miller at=wall with=plastic", (), "on the lowest die (untrained)"),
    ],
)
def test_what_is_needed(script, line, faces, question):
    line = line.rpartition(" ")[0] + " vs=" + line.rpartition(" ")[2] if line.startswith("check") else line
    assert asked(Table(FIGHT + script), line, *faces).endswith(question)


def test_only_players_are_asked_and_not_in_secret():
    table = Table(FIGHT)
    assert asked(table, "check Miller,Hans,Doc D vs=9", 4, 4, 4).startswith("Doc throws 3d10")
    for line in ("attack Hans Miller", "check Miller D vs=9 secret"):
        assert first_call(table.rules, table.state, line) is None


def test_the_defenders_dice_fall_between_the_players_once_and_are_kept_by_amend():
    screen = throw(fight("move Hans wall").press("b"), "9 9 9")
    told = screen.line_with("Miller strikes at Hans")
    screen.press("1", "enter")
    assert last_line(screen).endswith("dice=9,9,9,_,_,_,1")
    session = screen.session
    written = [line.text for line in session.log[-1].lines]
    assert written[0].startswith(told.strip("│ ")) and session.state.dice_rolled == 3
    session.run("amend 1 melee Miller Hans with=hands mod=0 force")
    session.run("amend 1 melee Miller Hans")
    assert [line.text for line in session.log[-1].lines] == written


def test_suppression_is_not_given_away_and_takes_none_of_the_players_dice():
    script, line = FIGHT + "suppress Hans at=wall\nset Miller hp=16", "attack Miller Hans"
    tables = [Table(script, seed=seed) for seed in range(12)]
    assert len({asked(table, line) for table in tables}) == 1
    for table in tables:
        faces = faces_written(in_order(table.rules, table.state, line, (5, 6, 7)))
        text = table.do(f"{line} dice={faces}")["text"]
        assert faces.startswith("_") and ("(5 6 7" in text or "Dice left over: 5 6 7" in text)


def test_a_typed_0_is_no_placeholder_and_a_spare_placeholder_is_no_left_over():
    with pytest.raises(Refused, match="cannot show 0"):
        Table().do("roll 1d10\n" + FIGHT + "check Miller D vs=9 dice=0")
    assert "unused_dice" not in Table(FIGHT).do("check Miller D vs=9 dice=4,4,4,_")


def test_starting_asks_for_the_players_initiative():
    screen = Screen.on(Path("fight.toml"), UNITS.format("", "", "")).press("s")
    assert "Miller throws 3d10: the middle die + 12 for initiative" in screen.top_text
    assert "Doc throws 3d10" in throw(screen, "2 5 8").top_text
    throw(screen, "1 3 4")
    assert [unit.initiative for unit in screen.session.state.units[:2]] == [12 + 5, 12 + 3]
    assert screen.press("u", "s", "enter").session.state.round == 1
    assert "A fight is under way" in screen.press("s").text and len(screen.desk.views) == 1


def test_with_no_players_a_fight_starts_at_once():
    assert Screen.on(Path("fight.toml"), "add Hans side=axis").press("s").session.state.round == 1


def test_comandos_asks_too():
    screen = Screen.on(Path("raid.toml"), "add Ash side=allies pc\nhouse untrained=30", system="comandos")
    screen.press("c").type("swim").press("enter")
    assert "Ash throws 1d100" in screen.top_text and "needs 30 or less" in screen.top_text
    assert last_line(throw(screen, "00")).endswith("dice=100")


PLAYERS = ("Ames", "Bell", "Cole", "Dunn", "Eddy")
CARENTAN = "\n".join(
    [
        "mission carentan map",
        *(f'add {name} from="US rifleman" pc at=orchard init={40 - n}' for n, name in enumerate(PLAYERS)),
        "move Able,Baker,Sappers hedgerow spread",
        "alarm",
        "start",
    ]
)


def _whose_turn(screen):
    state = screen.session.state
    return next(unit for unit in state.units if unit.id == state.turn)


def test_a_round_of_carentan_with_five_players_takes_at_most_60_keys_besides_the_dice():
    screen, dice_keys, spent = Screen.on(Path("carentan.toml"), CARENTAN), 0, []
    for _turn in range(30):
        if screen.session.state.round > 1:
            break
        actor, began = _whose_turn(screen), screen.keystrokes - dice_keys
        screen.press("a")
        if actor.pc:
            for faces in ("7 8 9", "2 3"):
                assert f"{actor.name} throws" in screen.top_text
                throw(screen, faces)
                dice_keys += len(faces)
        elif "nothing that" in screen.top_text:
            screen.press("escape")
        else:
            screen.press("enter")
        assert len(screen.desk.views) == 1
        screen.press("n")
        spent.append((actor.pc, screen.keystrokes - dice_keys - began))
    state = screen.session.state
    assert [keys for pc, keys in spent if pc] == [4] * 5
    assert state.round == 2 and sum(unit.dealt for unit in state.units if unit.side == "axis")
    assert screen.keystrokes - dice_keys <= 60


@pytest.mark.parametrize(("keys", "place"), [("", ""), ("ne", "nest")])
def test_a_move_to_the_nearest_cover_or_a_named_area_adds_at_most_four_keys(keys, place):
    screen = Screen.on(Path("carentan.toml"), CARENTAN)
    was = _whose_turn(screen).at
    screen.press("w", *keys, "enter")
    assert _whose_turn(screen).at != was and last_line(screen).startswith(f"move Ames {place}")
    assert screen.keystrokes <= 4 and len(screen.desk.views) == 1


def test_players_are_asked_for_their_dives_once_an_enemys_grenade_has_landed():
    """Dexterity against 15: Miller's 7 needs an 8, and Doc's 6 a 9."""
    screen = fight("next").press("t").fill(Place="wall", Difficulty="-20", **{"Player's damage": "8"})
    assert "throws 3d10" not in screen.top_text
    before = screen.press("enter").session.state
    assert "Miller throws 3d10: to dive from the grenade, needs an 8 or more" in screen.top_text
    throw(screen, "8 8 9")
    assert "Doc throws 3d10: to dive from the grenade, needs a 9 or more" in screen.top_text
    assert screen.session.state is before
    throw(screen, "2 3 4")
    assert {unit["name"]: unit["hp"] for unit in screen.show()["units"]} == {
        "Miller": 17,
        "Hans": 18,
        "Doc": 10,
    }
    assert screen.press("u").session.state == before


def test_a_second_enter_rolls_the_dives_and_a_grenade_that_catches_no_player_asks_nothing():
    screen = fight("next").press("t").fill(Place="wall", Difficulty="-20").press("enter", "enter")
    assert "dice=" not in last_line(screen) and len(screen.desk.views) == 1
    screen.press("u", "t").fill(Place="field", Difficulty="-20").press("enter")
    assert "at=field" in last_line(screen) and len(screen.desk.views) == 1
