"""The released functions that the game no longer uses, by their old names."""

from importlib import import_module

import pytest

from ryf_tui.engine.events import Audience, Event
from ryf_tui.engine.params import Args
from ryf_tui.engine.play import Play
from ryf_tui.games.warstorm.state import Fire
from tests.games.warstorm.battles import OPEN_GROUND, battle


def old(module):
    return import_module(f"ryf_tui.games.warstorm.{module}")


@pytest.fixture
def table():
    return battle(OPEN_GROUND, "add Sniper hex=B3 hidden")


@pytest.fixture
def play(table):
    return Play.scratch(table.state, table.rules.content)


def test_changes_fall_on_the_pieces_as_they_are_now(play):
    units, alpha = play.state.units[:2], play.state.formations[0]
    old("field").change(play, *units, hex="B2")
    old("field").change(play, *units, hidden=True)
    assert [(unit.hex, unit.hidden) for unit in play.state.units[:3]] == [("B2", True)] * 2 + [("A1", False)]
    old("field").change_formation(play, alpha, hits=2)
    changed = old("field").change_formation(play, alpha, shaken=True)
    assert (changed, changed.hits) == (play.state.formations[0], 2)
    assert old("field").new_id(play) == play.state.last_id


def test_house_rules(play):
    house = old("rules.house")
    house.set_house(play, Args(share="ask"))
    assert house.shown(play.state.house) == {"share": "ask", "count": "battle", "step_check": "no"}
    assert play.events[0].worded() == "House rules: share=ask count=battle step_check=no"


def test_roll_hits_gives_finished_text(play):
    volleys = old("rules.volleys")
    play.dice.thrown.extend([1, 3])
    hits, whole = volleys.roll_hits(play, volleys.prepare(play, Args(), Fire.AP, [6], [], "woods"))
    assert (hits, type(whole), whole) == (1, str, "power 6, column 6; 2d6 (1 3) = 4; result 4 / woods 4")


@pytest.mark.parametrize("players", [False, True])
def test_the_old_views_still_hide(table, players):
    sight = table.scene(players=players)
    views = (
        old("views.players").seen_state(sight),
        old("views.board").board(sight).entries,
        old("views.report").report(sight),
        old("views.vocabulary").vocabulary(sight, "units"),
    )
    assert {"Sniper" in str(view) for view in views} == {not players}
    assert old("views.report").tally(sight).rows[2][2].text == ("10/10" if players else "12/12")


def test_the_old_witness_still_hides(table):
    events = [Event("{unit} moves", {"unit": unit}, Audience.TABLE, 1) for unit in table.state.units[-2:]]
    assert [old("views.players").witness(table.state, event) for event in events] == ["Foe 3 moves", ""]


def test_the_old_modules_give_the_games_commands_in_order(table):
    subjects = (
        "activations fire spotting ground morale losses volleys roster formations table_entry importing house"
    )
    commands = [command for subject in subjects.split() for command in old(f"rules.{subject}").COMMANDS]
    assert commands == [command for command in table.game.own_commands if not command.newer]
