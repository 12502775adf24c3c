"""The released names that are now adapters still do what they did, from their old places."""

from importlib import import_module

from ryf_tui.engine.events import Audience, Event
from ryf_tui.engine.params import Args
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import replace
from ryf_tui.games.comandos import GAME


def old(module):
    return import_module(f"ryf_tui.games.comandos.{module}")


def play_on(table):
    return Play.scratch(table.state, table.rules.content)


def test_changing_a_unit(table):
    field, play, ana = old("field"), play_on(table), table.state.units[0]
    assert field.change(play, unit=ana, hp=3).hp == field.now(world=play, unit=ana).hp == 3
    field.put(play, units=[replace(ana, hp=5)])
    assert field.now(play, ana).hp == 5


def test_batches(table):
    table.do("add Guard count=2")
    selecting = old("rules.selecting")
    assert selecting.batches(table.state) == {"Guard": list(table.state.units[-2:])}
    assert selecting.NUMBERED.fullmatch("Guard 2").groups() == ("Guard", "2")


def test_house_rules(table):
    rules, play = old("rules.house"), play_on(table)
    rules.house(play, Args(fists=True, initiative="2D6"))
    assert [rules.shown(play.state.house, param) for param in rules.SETTINGS[-2:]] == ["2d6", "yes"]


def test_passing_the_turn(table):
    pass_turn, play = old("rules.rounds").pass_turn, play_on(table)
    turns = []
    for whole_round in (False, False, True):
        pass_turn(play, whole_round=whole_round)
        turns.append((play.state.round, play.state.turn))
    assert turns == [(1, 1), (1, 2), (2, 1)]


def test_the_players_side(table):
    players = old("views.players")
    sides = players.own_sides(table.state)
    assert [unit.name for unit in table.state.units if players.is_own(unit, sides)] == ["Ana", "Bob"]
    ana, _bob, hans, _otto = table.state.units
    events = [
        Event("{who} rolls 7", {"who": who}, Audience.SIDE, 0, outline="{who} rolls") for who in (ana, hans)
    ]
    assert [players.witness(table.state, event) for event in events] == ["Ana rolls 7", "Hans rolls"]


def test_the_old_views_go_on_hiding(table):
    table.do("set Otto hidden\ninit Hans 20\nhurt Otto 2")
    players, scene = old("views.players"), table.scene(players=True)
    known, own = players.known_state(table.state)
    assert ([(unit.name, unit.hp) for unit in known.units], own) == (
        [("Hans", 1), ("Ana", 20), ("Bob", 20)],
        {1, 2},
    )
    assert players.players_report(table.scene()) == table.show(players=True)
    assert old("views.report").full_report(scene) == table.show()
    assert [entry.subject for entry in old("views.board").board(scene).entries] == ["Hans", "Ana", "Bob"]
    tally = old("views.tally").tally
    assert (len(tally(scene).rows), len(tally(table.scene()).rows)) == (1, 2)


def test_each_old_module_gives_its_own_commands():
    subjects = "rounds checks shooting brawls upkeep contests wounds roster armoury house"
    names = [command.name for subject in subjects.split() for command in old(f"rules.{subject}").COMMANDS]
    assert names == [command.name for command in GAME.own_commands if not command.newer]
