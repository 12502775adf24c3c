"""The boundaries that import-linter cannot see."""

import ast
from pathlib import Path

import pytest

import ryf_tui
from ryf_tui.engine.grammar import parse
from ryf_tui.engine.params import UndeclaredOption
from ryf_tui.systems import find_game

RULES = sorted(Path(ryf_tui.__file__).parent.glob("games/*/rules/**/*.py"))


def test_no_rule_rearranges_the_log():
    touching = [
        f"{path}:{node.lineno}"
        for path in RULES
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in ("events", "lift_last")
    ]
    assert (len(RULES) > 50, touching) == (True, [])


def test_reading_an_option_that_a_command_does_not_declare_is_an_error():
    _command, args = parse("note hello", find_game("ryf1942").commands)
    assert (args.text("text"), args.flag("force"), args.among(["text", "txet"])) == (
        "hello",
        False,
        {"text": "hello"},
    )
    for read in (args.text, args.whole, args.number, args.wholes, args.flag, args.get, args.__contains__):
        with pytest.raises(UndeclaredOption, match="txet"):
            read("txet")
