"""Over whole fights, Enter on any fighting form does something sensible, or says why not and offers another."""

import random
from collections import Counter
from pathlib import Path

import pytest

from ryf_tui.engine.grammar import parse
from ryf_tui.games.ryf1942.commands.attacks import attack_in, targets_of
from ryf_tui.games.ryf1942.commands.selecting import select_shooters, select_unit
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at
from ryf_tui.games.ryf1942.rules.battlefield.places import distance
from ryf_tui.games.ryf1942.rules.combat.shooting_odds import hit_chances, odds_of_attack
from ryf_tui.games.ryf1942.state import Unit
from tests.harness import Screen

PARTY = """
add Ames from="US NCO" pc at={at}
add Bell from="US rifleman" pc at={at}
add Cole from="US mortar crew" pc at={at}
give Ames,Bell frag count=1
alarm
start
"""
FIGHTS = {
    "carentan": "mission carentan" + PARTY.format(at="hedgerow"),
    "carentan map": "mission carentan map" + PARTY.format(at="orchard") + "move Able nest spread",
    "caen": "mission caen" + PARTY.format(at="gate"),
    "caen map": "mission caen map" + PARTY.format(at="courtyard") + "move SAS gate spread",
    "demo": "",
}
KEYS = "tbzymPr."
TURNS = 30


def _check_attack(play, args):
    units = select_shooters(play, args.text("units"))
    assert args.flag("hold") or len(units) == 1
    volley = odds_of_attack(play, units, targets_of(play, args), attack_in(args)).volley
    assert volley and min(hit_chances(volley)) >= 0.01
    for action, shots in volley:
        weapon, target = action.gun.weapon, shots[0].target
        assert not shots[0].hidden_by and not shots[0].barrier
        assert target.side != action.unit.side
        if isinstance(target, Unit):
            assert target.standing and (weapon.kind != "cannon" or target.aboard)
        else:
            assert weapon.pierces


def _check(session, before, line):
    """`line` is what Enter did to the game `before`."""
    command, args = parse(line, session.game.commands)
    play = Field.scratch(before, session.rules.content, force=True)
    foreseen = session.rules.foresee(before, line)
    doubts = [each.text for each in foreseen.lines if each.tone in ("warning", "danger")]
    if command.name not in ("move", "again"):
        assert not doubts
    if "chance" in foreseen.fields:
        assert foreseen.fields["chance"] >= 0.01
    if command.name == "attack":
        _check_attack(play, args)
    elif command.name == "melee":
        unit, target = (select_unit(before, args.text(name)) for name in ("unit", "target"))
        assert unit.side != target.side and distance(before, unit, target) <= 2
    elif command.name == "suppress":
        pinned = {unit.side for unit in before.units if unit.standing and is_at(before, unit.at, args["at"])}
        assert pinned and select_unit(before, args.text("unit")).side not in pinned
    elif command.name == "reload":
        assert "is full" not in session.rules.apply(before, line).text
    return command.name


def _press_enter_through(screen, key):
    """Returns the line that was carried out, if one was. A form that does nothing must say why."""
    session, before = screen.session, screen.session.state
    screen.press(key)
    for _form in range(4):
        if session.state is not before or len(screen.desk.views) == 1:
            break
        offers = "Enter: " in screen.top_text or (key == "." and screen.desk.notice)
        screen.press("enter")
        if session.state is before and not offers and "to dive from" not in screen.top_text:
            break
    if session.state is not before:
        return screen.view.runner.history[-1]
    # All that may be left to the GM is a distance or a place that only the GM knows.
    said = screen.desk.notice.text if screen.desk.notice else ""
    assert "Give dist=M" in said or (not before.house.ground and "Fill in Place first" in said), screen.text
    for _view in screen.desk.views[1:]:
        screen.press("escape")
    return ""


@pytest.mark.parametrize("fight", FIGHTS)
def test_enter_on_any_fighting_form_is_a_sensible_move(fight):
    screen = Screen.on(Path("fight.toml"), FIGHTS[fight]) if FIGHTS[fight] else Screen.demo()
    session, chance, done = screen.session, random.Random(fight), Counter()
    for _turn in range(TURNS):
        state = session.state
        if not any(unit.id == state.turn and unit.acted < state.round for unit in state.units):
            screen.press("n")
            continue
        for key in [*chance.sample(KEYS, 3), "a"]:
            line = _press_enter_through(screen, key)
            if line:
                done[_check(session, state, line)] += 1
            if line and key != "a":
                screen.press("u")
                state = session.state
        screen.press("n")
    assert done["attack"] >= 5, done


SKIRMISH = """
add Ames from="US rifleman" pc at=wall init=20
add Hans from="German rifleman" at=barn init=10
dist wall barn 200
start
"""


@pytest.mark.parametrize(
    ("script", "key", "said", "offered"),
    [
        ("", "t", "Ames was given nothing to throw", ":attack Ames Hans"),
        ("give Ames frag", "t", "No enemy is within reach of Ames's", ":attack Ames Hans"),
        ("give Ames frag\nmove Hans wall", "t", "would catch their own side too", ":attack Ames Hans"),
        ("give Ames frag count=1\nthrow Ames at=ditch vs=9\nnext round", "t", "none left", ":attack Ames"),
        ("", "b", "No enemy is within reach of Ames.", ":move Ames barn"),
        ("", "z", "has no automatic fire", ":attack Ames Hans"),
        ("", "y", "Aiming needs the sniper class or a scope", ":attack Ames Hans"),
        ("", "m", "Ames has no mortar", ":attack Ames Hans"),
        ("", "r", "no weapon that needs a reload", ":attack Ames Hans"),
        ("dist wall barn 9000", "a", "nothing that Ames can hit", ":move Ames"),
    ],
)
def test_a_form_with_nothing_to_propose_says_why_and_offers_another(script, key, said, offered):
    screen = Screen.on(Path("fight.toml"), SKIRMISH + script, size=(140, 45))
    before = screen.session.state
    assert said in screen.press(key).top_text
    assert offered in screen.press("enter").top_text
    assert screen.session.state is before


def test_the_repeat_key_does_not_fire_at_one_who_has_gone_out_of_range():
    script = SKIRMISH + "attack Ames Hans rolled=1\nnext round\ndist wall barn 9000"
    screen = Screen.on(Path("fight.toml"), script)
    before = screen.session.state
    assert "The last attack of Ames cannot hit now" in screen.press(".").text
    assert screen.session.state is before


def test_undoing_a_kill_leaves_the_cursor_on_the_shooter():
    script = SKIRMISH + 'add Man count=1 from="German rifleman" squad=Men at=barn init=1'
    screen = Screen.on(Path("fight.toml"), script)
    screen.command("attack Ames Men rolled=25 damage=99").press("u")
    assert ":attack Ames" in screen.press("a").top_text


PINNED = """
terrain hedge A9 Z9
add Ann pc side=allies F=7 at=B2 init=20
add Bob pc side=allies F=7 at=C2 init=15
add Hans side=axis F=7 weapon=mg42 at=D2 init=10
add Kurt side=axis F=7 at=K2 init=5
add Gun vehicle="Flak 88" side=axis at=P2
start
"""


def test_a_fire_is_proposed_on_the_nearest_enemy_who_is_clear_of_the_party():
    shown = Screen.on(Path("game.toml"), PINNED).press("f", "enter").show()
    assert [unit["name"] for unit in shown["units"] if unit["burning"]] == ["Kurt"]


def test_a_far_vehicle_is_not_boarded_by_enter():
    screen = Screen.on(Path("game.toml"), PINNED).press("B")
    assert "No vehicle is within reach of Ann. Enter: move." in screen.top_text
    screen.press("escape").command("move Ann O2")
    assert screen.press("B", "enter").show()["units"][0]["aboard"] == "Gun"


def test_one_who_is_felled_on_the_way_is_not_said_to_be_aboard():
    screen = Screen.on(Path("game.toml"), PINNED + "set Ann hp=1\nsuppress Hans at=B2")
    assert "Aboard" not in screen.session.run("board Ann Gun").text
    assert screen.show()["units"][0]["hp"] <= 0
    assert screen.session.run("suggest").fields["why"] == "Nothing more can be done in this turn."


@pytest.mark.parametrize("key", "atrbzyBmP")
def test_one_who_falls_in_his_own_turn_is_offered_only_its_end(key):
    screen = Screen.on(Path("game.toml"), PINNED + "hurt Ann 25")
    assert "Ann is unconscious. Enter: pass the turn." in screen.press(key).text
    assert "Bob acts" in screen.press("enter").text


def test_a_pinned_man_moves_only_where_the_gm_sends_him():
    screen = Screen.on(Path("game.toml"), PINNED + "suppress Hans at=B2")
    before = screen.session.state
    assert "Ann is pinned, and would be hit on moving. Enter: stay." in screen.press("w").text
    assert screen.press("enter").desk.views == [screen.view] and screen.session.state is before
    assert "SUPPRESSING FIRE" in screen.press("w", "down").text
    assert screen.press("enter").show()["units"][0]["at"] == "B3"


BEHIND_A_WALL = """
map 30 6
terrain wall U1 U5
add Ann pc side=allies at=A2 init=20
add Hans side=axis at=Y2 init=10
give Ann garand
house ground
start
"""


def test_enter_takes_nobody_past_a_rounds_run():
    screen = Screen.on(Path("game.toml"), BEHIND_A_WALL)
    assert "Enter: move." in screen.press("a").text
    ran = screen.press("enter", "enter").session.state
    assert ran.units[0].moved == (1, 40)
    assert "Ann can go no further this round. Enter: stay." in screen.press("w").text
    assert screen.press("enter").session.state is ran
    assert "There is nothing that Ann can hit. Enter: pass the turn." in screen.press("a").text
    assert "Hans acts" in screen.press("enter").text


def test_the_gm_can_still_send_a_man_past_his_run():
    screen = Screen.on(Path("game.toml"), BEHIND_A_WALL + "move Ann I2")
    assert "That makes 45 m this round" in screen.press("w", "down").text
    assert screen.press("enter").show()["units"][0]["at"] == "I3"


def test_the_key_that_plays_on_says_when_there_is_no_fight():
    screen = Screen.on(Path("game.toml"), "add Ann pc\nadd Hans")
    assert "Ann has no initiative yet. start rolls them all." in screen.press(">").text


LANE = """
map 12 3
terrain wall A1 L1
terrain wall A3 L3
add Ann pc side=allies at=A2 init=20
add Hans side=axis at=L2 init=10
start
"""


@pytest.mark.parametrize(("ground", "beyond", "short"), [("rubble F2", "E2", "A2"), ("door H2", "H2", "B2")])
def test_no_move_is_proposed_through_flames(ground, beyond, short):
    def proposed(name, more):
        screen = Screen.on(Path(name), f"{LANE}terrain {ground}\n{more}")
        return screen.press("w", "enter").show()["units"][0]["at"]

    assert proposed("clear.toml", "") == beyond
    assert proposed("burning.toml", "ignite C2 with=flamethrower") == short


@pytest.mark.parametrize(("at", "sign"), [("F2", "/"), ("A2", "+")])
def test_in_a_fight_enter_opens_only_a_door_that_is_at_hand(at, sign):
    screen = Screen.on(Path("game.toml"), f"{LANE}terrain door H2\nset Ann at={at}")
    assert screen.press("K", "enter").show()["terrain"][1][7] == sign


def test_a_far_door_is_a_tab_away():
    screen = Screen.on(Path("game.toml"), f"{LANE}terrain door H2")
    assert "No door is at hand" in screen.press("K").text
    assert screen.press("tab", "enter").show()["terrain"][1][7] == "/"
