"""Steps on one workbench skip what they cannot have stirred. A typed command skips nothing, and the two must agree."""

import random
from contextlib import suppress

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import parse
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942 import GAME
from ryf_tui.games.ryf1942.commander.playing import pass_turn
from tests.harness import Table

FIELD = """
map 12 8
terrain wall F1 F7
area barn H1 I3
area yard B5 D7
area lane A8 C8
area shed K7 L8
add Ann pc side=allies at=B2
add Bob side=allies at=B3
add Carl side=axis at=J2
add Dirk side=axis at=J6
house fog
"""
PLANS = (
    'when enters=barn do="note the hens fly up"',
    'when enters=E8 do="move Dirk shed"',
    'when enters=yard side=axis do="set Bob hp=0"',
    'when round=2 do="move Ann G8"',
    'when down=Carl do="tag Dirk shaken"',
    "objective Yard new side=allies reach=yard",
    "objective Dirk new side=allies down=Dirk",
    "objective Home new side=axis reach=lane together",
)
STEPS = (
    *["move {who} {square}"] * 8, "move {who} shed", "set {who} at=shed", "set {who} hp=0", "set {who} hp=9",
    "set {who} hp=9", "set {who} hp=-40", "set {who} fled={yes}", "set {who} hidden={yes}", "set {who} alias=Man",
    "stance {who} hold", "stance {who} advance", "set {who} cover=prone", "smoke {square}", *["next"] * 6,
)  # fmt: skip


def _step(luck):
    return luck.choice(STEPS).format(
        who=luck.choice(("Ann", "Bob", "Carl", "Dirk")),
        square=f"{luck.choice('ABCDEGHIJKL')}{luck.randint(1, 8)}",
        yes=luck.choice(("yes", "no", "no")),
    )


def both_ways(table, lines):
    """Returns the last state. A line that is refused is left out."""
    play, typed = table.rules.workbench(table.state), []
    for line in lines:
        with suppress(Refused):
            table.do(line)
            typed.append((line, table.state))
    for line, state in typed:
        command, args = parse(line, GAME.commands)
        play.force = args.flag("force")
        if line == "next":
            pass_turn(play)
        else:
            command.run(play, args)
            play.settle(GAME.aftermath)
        assert replace(play.state, commands=state.commands, dice_rolled=state.dice_rolled) == state, line
    return play.state


@pytest.mark.parametrize("batch", range(4))
def test_steps_come_to_the_same_as_commands(batch):
    bare = Table(FIELD).state
    for seed in range(40 * batch, 40 * batch + 40):
        luck, table = random.Random(seed), Table()
        table.state = bare
        table.do("\n".join([*luck.sample(PLANS, 2), "start"]))
        both_ways(table, [_step(luck) for _each in range(20)])


@pytest.mark.parametrize(
    ("plan", "lines"),
    [
        ("reach=yard side=allies", ["move Carl C6", "move Ann B5", "set Carl hp=0"]),
        ("reach=lane side=axis together", ["move Carl A8", "stance Dirk hold"]),
    ],
)
def test_a_place_is_taken_though_nobody_enters_it(plan, lines):
    assert both_ways(Table(f"{FIELD}objective It new {plan}\nstart"), lines).objectives[0].done


def test_an_event_for_one_side_is_set_off_by_a_man_who_only_runs_through():
    table = Table(f'{FIELD}when enters=E8 side=axis do="set Bob hp=0"\nstart')
    lines = ["move Ann D8", "move Ann G8", "move Dirk H8", "move Dirk D8"]
    assert both_ways(table, lines[:3]).units[1].standing
    assert not both_ways(table, ["set Ann cover=prone", *lines[3:]]).units[1].standing


def test_an_objective_follows_a_man_who_burns_down_as_the_turns_pass():
    table = Table(f"{FIELD}objective It new side=allies down=Dirk\nignite J6 with=molotov\nset Dirk hp=1")
    assert both_ways(table, ["start", *["next"] * 6]).objectives[0].done


def test_an_event_that_was_due_when_it_was_made_follows_the_least_step():
    lines = ["set Carl hp=0", 'when down=Carl do="move Dirk K2" force', "set Ann cover=prone"]
    assert both_ways(Table(f"{FIELD}start"), lines).units[3].at == "K2"
