"""Records what a release offers and does, as the samples that tests/promises/ holds later code to.

Run it with the release's own checkout first on the path:

    PYTHONPATH=RELEASE python tools/record_release.py tests/promises/VERSION
"""

import ast
import inspect
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from pathlib import Path

import ryf_tui
from ryf_tui import systems
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import find_command, is_blank
from ryf_tui.engine.names import words_of
from ryf_tui.session import DEMO_SEED

PACKAGE = Path(ryf_tui.__file__).parent
SEEDS = {"carentan": 6, "caen": 16}
"""The seeds on which the mission scripts reach their objectives. A demo has its own."""


def arguments(function: object) -> list[str]:
    """Each argument as "name KIND", with " =" after one that may be left out."""
    return [
        f"{one.name} {one.kind.name}" + ("" if one.default is one.empty else " =")
        for one in inspect.signature(function).parameters.values()
    ]


def _defined(body: list[ast.stmt]) -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                yield from (name.id for name in ast.walk(target) if isinstance(name, ast.Name))


def _is_method(member: object) -> bool:
    return inspect.isfunction(member) or inspect.ismethod(member)


def _class(kind: type, node: ast.ClassDef) -> dict:
    members = {}
    for name in _defined(node.body):
        if not name.startswith("_") and hasattr(kind, name):
            member = getattr(kind, name)
            members[name] = arguments(member) if _is_method(member) else None
    try:
        made_from = None if issubclass(kind, Enum) else arguments(kind)
    except ValueError:
        made_from = None
    return {"arguments": made_from, "members": members}


def interface() -> dict:
    """Every public name, by the module that defines it."""
    found = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        if path.stem == "__main__":
            continue
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        module, body = import_module(name), ast.parse(path.read_bytes()).body
        nodes = {node.name: node for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
        found[name] = offered = {}
        for public in (each for each in _defined(body) if not each.startswith("_")):
            value, node = getattr(module, public), nodes.get(public)
            if isinstance(node, ast.ClassDef):
                offered[public] = _class(value, node)
            else:
                offered[public] = {"arguments": arguments(value)} if node else {}
    return found


def _abbreviations(command, commands) -> list[str]:
    endings = {"".join(words_of(name)[n:]) for name in command.names for n in range(len(words_of(name)))}
    working = []
    for typed in sorted({ending[:n] for ending in endings for n in range(1, len(ending) + 1)}):
        try:
            if find_command(typed, commands) is command:
                working.append(typed)
        except Refused:
            continue
    return working


def commands() -> dict:
    return {
        f"{game.id} {command.name}": {
            "typed": _abbreviations(command, game.commands),
            "key": command.key,
            "by position": [param.name for param in command.params if param.positional],
            "options": {
                param.name: [param.kind.name, list(param.names), dict(param.choices)]
                for param in command.all_params
            },
        }
        for game in map(systems.find_game, systems.names())
        for command in game.commands
    }


def _ryf(*words: object, stdin: str = "") -> str:
    call = [sys.executable, "-P", "-m", "ryf_tui", *map(str, words)]
    return subprocess.run(call, input=stdin, capture_output=True, text=True, check=True).stdout


def _shown(save: Path) -> dict:
    return {
        "gm": json.loads(_ryf("show", save, "--json")),
        "players": json.loads(_ryf("show", save, "--json", "--players")),
    }


def play(name: str, system: str, language: str, script: Path, folder: Path) -> dict:
    """Play a script into a save that is kept, then undo it all in a copy."""
    lines = [line for line in script.read_text(encoding="utf-8").splitlines() if not is_blank(line)]
    with tempfile.TemporaryDirectory() as scratch:
        save = Path(scratch, f"{name}.toml")
        seed = SEEDS.get(name, DEMO_SEED)
        options = ("--json", "--system", system, "--seed", seed, "--lang", language)
        replies = _ryf("run", save, *options, stdin="\n".join(lines)).splitlines()
        for file in (save, Path(f"{save}.undo")):
            shutil.copy(file, folder)
        steps = Path(f"{save}.undo").read_bytes().count(b"\n")
        record = {
            "system": system,
            "language": language,
            "seed": seed,
            "played": [[line, json.loads(reply)] for line, reply in zip(lines, replies, strict=True)],
            "shown": _shown(save),
            "export": _ryf("export", save),
            "players' export": _ryf("export", save, "--players"),
            "steps": steps,
        }
        _ryf("run", save, stdin="undo\n" * (steps // 2))
        return record | {"half undone": _shown(save)}


def scripts() -> Iterator[tuple[str, str, str, Path]]:
    root = PACKAGE.parent
    for system in systems.names():
        yield system, system, "en", root / "content" / system / "demo.ryf"
    yield "ryf1942-es", "ryf1942", "es", root / "content/ryf1942/demo.es.ryf"
    for mission in ("carentan", "caen"):
        yield mission, "ryf1942", "en", root / f"tests/games/ryf1942/{mission}.ryf"
    if (mapped := root / "tests/promises/mapped.ryf").exists():
        yield "mapped", "ryf1942", "en", mapped


def _write(path: Path, data: dict) -> None:
    rows = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in data.items())
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    samples = Path(sys.argv[1]).absolute()
    (samples / "games").mkdir(parents=True, exist_ok=True)
    _write(samples / "interface.json", interface())
    _write(samples / "commands.json", commands())
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(RYF_HOME=home, LC_ALL="C.UTF-8", LANGUAGE="")
        for script in scripts():
            _write(samples / "games" / f"{script[0]}.json", play(*script, samples / "games"))
