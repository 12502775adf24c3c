"""Released functions that now stand on others do what they did, when imported from where they were."""

from importlib import import_module

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Audience, Event
from ryf_tui.engine.params import Args
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import replace
from tests.harness import Table


def old(name):
    return import_module(f"ryf_tui.games.ryf1942.{name}")


@pytest.fixture
def table():
    return Table(
        "add Ann pc D=7 ranged=4 weapon=garand at=A1 init=9\nadd Hans side=axis at=C1 init=5\n"
        "add Ghost side=axis hidden init=1\nstart\nhurt Hans,Ghost 9"
    )


@pytest.fixture
def play(table):
    return Play.scratch(table.state, table.rules.content)


def test_a_shot_is_planned_and_described_from_args(play):
    ann, hans, _ghost = play.state.units
    shots, shooting, args = old("rules.shots"), old("rules.shooting"), Args(shots=2, cover="wall", mod=1)
    action = shots.plan(play, ann, shots.gun_for(play, ann, "", hans), args)
    assert (action.penalties, action.cartridges) == ((0, -2), 2)
    # Point blank 5, a wall 5 and Defence 1, against Dexterity 7, Ranged 4, -2 for the second shot and +1.
    check = shots.describe(play, action, hans, 1, args).check
    assert (check.difficulty, check.throw.fixed) == (11, 10)
    assert shooting.lone_action(play, ann, [hans], args) == (action, [hans])
    assert shooting.group_action(play, ann, [hans], args, spent_too=False) == action
    assert shooting.next_mark(play, action, [ann, hans], hans) == hans
    result = old("rules.outcomes").make_check(play, check, Args(rolled=(12,)))
    assert (result.total, result.success, result.text[:2]) == (11, True, "12")


def test_a_players_sums():
    outcomes, args = old("rules.outcomes"), Args(mod=-2, damage=(4, 6))
    assert (outcomes.gm_mod(args), outcomes.given(args, "damage", 1), outcomes.given(args, "rolled")) == (
        ("mod", -2),
        6,
        None,
    )
    fired = old("rules.shooting").Fired([{"success": False}, {"success": True}])
    assert fired.damage_index(args) == 2
    fired.planned = 3
    assert fired.damage_index(args) == 1


def test_turns_pieces_and_house_rules(play):
    old("field").put(play, units=[replace(play.state.units[0], hp=1)])
    old("rules.missions").house(play, Args(smoke=3))
    old("rules.rounds").pass_turn(play, whole_round=True)
    assert (play.state.units[0].hp, play.state.house.smoke, play.state.round) == (1, 3, 2)
    old("rules.rounds").close_fight(play)
    assert (play.state.round, play.state.units[0].initiative) == (0, None)
    assert [command.name for command in old("rules.missions").COMMANDS] == ["mission", "objective", "house"]


def test_a_group_is_found_among_some(play):
    selecting = old("rules.selecting")
    assert selecting.find_group(play.state, "han").names == ("Hans",)
    assert len(selecting.find_group(play.state, "axis", selecting.sides(play.state)).members) == 2
    with pytest.raises(Refused):
        selecting.find_group(play.state, "Hans", selecting.sides(play.state))


def test_the_players_views_still_keep_secrets(table):
    players, (ann, hans, ghost) = old("views.players"), table.state.units
    assert [unit["name"] for unit in players.players_report(table.scene())["units"]] == ["Ann", "Hans"]
    assert [entry.key for entry in old("views.players_board").players_board(table.scene()).entries] == [
        "Ann",
        "Hans",
    ]
    assert [row[0].text for row in old("views.tally").tally(table.scene(players=True)).rows] == [
        "Name",
        "Hans",
    ]
    events = [
        Event("{who} in full", {"who": who}, Audience.SIDE, 1, outline="{who}") for who in (ann, hans, ghost)
    ]
    assert [players.witness(table.state, event) for event in events] == ["Ann in full", "Hans", ""]
    lines = [old("rules.removing").casualty(unit) for unit in table.state.units]
    assert players.known_casualties(table.state, lines) == [(lines[1], False)]
    assert (players.is_own(ann, set()), players.is_own(hans, {"allies"})) == (True, False)
