"""Arbitrary text at the command line: an answer or a refusal, and nothing else."""

import random
from contextlib import suppress
from copy import copy
from functools import cache

import pytest

from ryf_tui import systems
from ryf_tui.engine.completion import complete, values_for
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import compose
from ryf_tui.engine.names import UNPRINTABLE
from ryf_tui.engine.params import Kind
from ryf_tui.engine.records import replace
from ryf_tui.storage import library
from ryf_tui.storage.document import Document
from tests.harness import Table, any_text, assert_share

FLOORS = {"ryf1942": 0.4, "planetfall": 0.2}
"""The share of plausible lines that must go through, where it is not 0.3."""
GRAMMAR = ' ="@,d019'
ODD = [
    "",
    "-1",
    "0",
    "1000000",
    "1e9",
    "nan",
    "²",
    "٣",
    ",",
    "@",
    "@,",
    '"',
    "{x}",
    "none",
    "1000d1000",
    "A1",
    "ZZ999",
    "3,4",
    "x" * 70,
    "\x1b[2J",
]


@cache
def demo(system):
    table = Table("\n".join(library.demo_script(system)), system)
    return table, Document.new(system, table.state)


class Trial:
    """A game's demo and its save, to throw lines at."""

    def __init__(self, system):
        self.system = system
        self.begin_again()

    def begin_again(self):
        table, self.save = demo(self.system)
        self.table = copy(table)
        self.check_views()

    def attempt(self, line):
        """Whatever goes through must leave a game that can be drawn for both audiences, saved and loaded."""
        table = self.table
        with suppress(Refused):
            table.rules.preview(table.state, line)
        before, log = table.state, table.log
        try:
            result = table.do(line)
            self.save = self.save.revised(table.state, ())
        except Refused as refusal:
            table.state, table.log = before, log
            assert str(refusal)
            return False
        assert not result or not UNPRINTABLE.search(result["text"].replace("\n", ""))
        # A line that was only counted, and perhaps rolled dice, has left the game that was last checked.
        if replace(table.state, commands=before.commands, dice_rolled=before.dice_rolled) != before:
            self.check_views(line)
        return result is not None

    def check_views(self, line=""):
        table = self.table
        assert table.game.settle(table.state, table.rules.content) == table.state, line
        self.units = len(table.show().get("units", ()))
        table.show(players=True)
        for players in (False, True):
            board = table.game.board(table.scene(players=players, unfold=True))
            for entry in board.entries[:12]:
                board.draw(entry)


@pytest.mark.parametrize("system", systems.names())
def test_arbitrary_text(system):
    trial, chooser = Trial(system), random.Random(system)
    table = trial.table
    verbs = ["", *(command.name for command in table.game.commands)]
    # Nearly all the rest want a name that is in the game, so these are given more often.
    take_any_text = [
        command.name
        for command in table.game.commands
        if [param.kind for param in command.params if param.required] in ([Kind.REST], [Kind.NAME])
    ]
    accepted, lines = 0, 250
    for _line in range(lines):
        verb = chooser.choice(verbs if chooser.random() < 0.5 else take_any_text)
        line = f"{verb} {any_text(chooser, 30, GRAMMAR)}".replace("\n", " ")
        complete(line, table.game.commands, lambda name: table.game.vocabulary(table.scene(), name))
        accepted += trial.attempt(" ".join(line.splitlines()))
    assert_share(accepted, lines, 0.07)


def plausible(table, param, chooser):
    if chooser.random() < 0.08:
        return chooser.choice(ODD)
    if words := values_for(param, lambda name: table.game.vocabulary(table.scene(), name)):
        return chooser.choice(words)
    if param.kind is Kind.FLAG:
        return chooser.choice(["yes", "no"])
    return (
        chooser.choice(["Otto", "B2", "2d6", "3", "12,9"])
        if param.kind in (Kind.TEXT, Kind.NAME)
        else str(chooser.choice([1, 2, 3, 6, 20]))
    )


def plausible_line(table, chooser):
    command = chooser.choice(table.game.commands)
    share = min(0.4, 2 / len(command.all_params))
    chosen = [
        param
        for param in command.all_params
        if param.required or param.positional or chooser.random() < share
    ]
    texts = {param.name: plausible(table, param, chooser) for param in chosen}
    return compose(command, texts | ({"force": "yes"} if chooser.random() < 0.5 else {}))


@pytest.mark.parametrize("system", systems.names())
@pytest.mark.parametrize("seed", range(4))
def test_every_command_with_any_of_its_own_words(system, seed):
    trial, chooser = Trial(system), random.Random(seed)
    accepted, lines = 0, 500
    for _line in range(lines):
        accepted += trial.attempt(plausible_line(trial.table, chooser))
        if trial.units not in range(3, 200):
            trial.begin_again()
    assert_share(accepted, lines, FLOORS.get(system, 0.3))
