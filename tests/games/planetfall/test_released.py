"""The released functions that the game itself no longer calls, from their old modules."""

from importlib import import_module

from ryf_tui.engine.events import Audience, Event
from ryf_tui.engine.params import Args
from ryf_tui.engine.play import Play
from ryf_tui.games.planetfall import GAME
from tests.harness import Table


def old(module):
    return import_module(f"ryf_tui.games.planetfall.{module}")


def game():
    return Table("add Odin faction=terran at=10,40 dr=8\nadd Eagle faction=terran reserve", "planetfall")


def test_the_old_views_go_on_hiding():
    table = game()
    for players, names in ((False, ["Odin", "Eagle"]), (True, ["Odin"])):
        sight = table.scene(players=players)
        assert [entry.subject for entry in old("views.board").board(sight).entries] == names
        assert [unit["name"] for unit in old("views.report").report(sight)["units"]] == names
        assert [row[0].text for row in old("views.report").tally(sight).rows[1:]] == names
        assert old("views.vocabulary").vocabulary(sight, "squadrons") == names
        assert [squadron.name for squadron in old("views.players").known(sight).squadrons] == names


def test_the_old_witness_tells_only_of_what_is_on_the_table():
    state = game().state
    events = [
        Event("{who} waits", {"who": who}, Audience.SIDE, 0, outline="{who} waits") for who in state.squadrons
    ]
    assert [old("views.players").witness(state, event) for event in events] == ["Odin waits", ""]


def test_changing_a_record_and_a_house_rule():
    table, rules = game(), old("rules.table")
    play = Play.scratch(table.state, table.rules.content)
    changed = old("field").change(play, record=table.state.squadrons[0], cqb=3)
    assert (changed.cqb, play.state.squadrons[0]) == (3, changed)
    rules.house(play, Args(template=5.5))
    assert [rules.setting(play.state.house, param) for param in rules.HOUSE] == [
        "5.5",
        "4",
        "4",
        "4",
        "2",
        "slide",
        "no",
    ]


def test_the_old_modules_give_the_same_commands():
    subjects = (
        "activations markers designators drops strikes casualties actions roster deployment armies table"
    )
    commands = [command for subject in subjects.split() for command in old(f"rules.{subject}").COMMANDS]
    assert commands == [command for command in GAME.own_commands if not command.newer]
