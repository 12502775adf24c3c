"""Arbitrary text at the command line and the dice notation: an answer or a refusal, and nothing else."""

import random
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ryf_tui import systems
from ryf_tui.engine.completion import complete, values_for
from ryf_tui.engine.dice import Roller, parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import compose
from ryf_tui.engine.names import UNPRINTABLE
from ryf_tui.engine.params import Kind
from ryf_tui.storage import library
from ryf_tui.storage.document import Document
from tests.harness import Table

QUICK = settings(deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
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


def demo(system):
    return Table("\n".join(library.demo_script(system)), system)


def attempt(table, line):
    """Whatever goes through must leave a game that can be drawn for both audiences, saved and loaded."""
    with suppress(Refused):
        table.rules.preview(table.state, line)
    try:
        before = table.state, table.log
        result = table.do(line)
        Document.new(table.game.id, table.state)
    except Refused as refusal:
        table.state, table.log = before
        assert str(refusal)
        return
    assert not result or not UNPRINTABLE.search(result["text"].replace("\n", ""))
    assert table.game.settle(table.state, table.rules.content) == table.state, line
    for players in (False, True):
        table.show(players=players)
        board = table.game.board(table.scene(players=players, unfold=True))
        for entry in board.entries[:12]:
            board.draw(entry)


@pytest.mark.parametrize("system", systems.names())
def test_arbitrary_text(system):
    table = demo(system)
    verbs = st.sampled_from(["", *(command.name for command in table.game.commands)])

    @settings(QUICK, max_examples=150)
    @given(verbs, st.text(st.characters() | st.sampled_from(' ="@,d019'), max_size=30))
    def throw(verb, text):
        line = f"{verb} {text}".replace("\n", " ")
        complete(line, table.game.commands, lambda name: table.game.vocabulary(table.scene(), name))
        attempt(table, " ".join(line.splitlines()))

    throw()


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


@pytest.mark.parametrize("system", systems.names())
@pytest.mark.parametrize("seed", range(4))
def test_every_command_with_any_of_its_own_words(system, seed):
    table, chooser = demo(system), random.Random(seed)
    for _line in range(500):
        command = chooser.choice(table.game.commands)
        share = min(0.4, 2 / len(command.all_params))
        chosen = [
            param
            for param in command.all_params
            if param.required or param.positional or chooser.random() < share
        ]
        texts = {param.name: plausible(table, param, chooser) for param in chosen}
        attempt(table, compose(command, texts | ({"force": "yes"} if chooser.random() < 0.5 else {})))
        if len(table.show().get("units", ())) not in range(3, 200):
            table = demo(system)


@settings(QUICK, max_examples=300)
@given(st.text("0123456789dD+- !o²", max_size=14) | st.text(max_size=8))
def test_arbitrary_dice(text):
    with suppress(Refused):
        dice = parse_dice(text)
        assert parse_dice(str(dice)) == dice
        most = sum(abs(count) * sides for count, sides in dice.groups)
        assert abs(Roller(1, 0).roll(dice).total - dice.bonus) <= most
