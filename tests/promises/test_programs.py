"""A program written against a release keeps working: its imports, its command lines and its JSON."""

import json
from importlib import import_module

import pytest

from ryf_tui.engine.grammar import find_command, find_param
from ryf_tui.storage.catalogues import use_language
from ryf_tui.systems import find_game
from tests.harness import ryf
from tests.promises.samples import GAMES, RELEASES, label, lost, read
from tools.record_release import arguments


def refused_calls(then, now):
    """The ways of calling a function that it took in the release, and does not take now."""
    in_order = [one for one in then if "POSITIONAL" in one]
    faults = []
    for one in then:
        same = [other for other in now if other in (one, f"{one} =")]
        if not same:
            faults.append(f"no {one}")
        elif one in in_order and now.index(same[0]) != then.index(one):
            faults.append(f"{one} has moved")
    added = [one for one in now if one not in then and one.removesuffix(" =") not in then]
    return faults + [f"{one} is required" for one in added if not one.endswith(" =") and "VAR_" not in one]


def breaks(value, offered):
    if offered.get("arguments") is not None:
        yield from refused_calls(offered["arguments"], arguments(value))
    for name, taken in offered.get("members", {}).items():
        if not hasattr(value, name):
            yield f"no {name}"
        elif taken is not None:
            yield from (f"{name}: {fault}" for fault in refused_calls(taken, arguments(getattr(value, name))))


def test_a_changed_signature_is_noticed():
    def then(unit, points, rolled=None, *, quiet=False): ...

    def wider(unit, points=1, rolled=None, extra=0, *, quiet=False, loud=False): ...

    def narrower(points, unit, rolled, extra): ...

    assert refused_calls(arguments(then), arguments(wider)) == []
    assert len(refused_calls(arguments(then), arguments(narrower))) == 6


@pytest.mark.parametrize("release", RELEASES, ids=label)
def test_every_public_name_imports_from_where_it_was_and_takes_the_same_arguments(release):
    interface = read(release / "interface.json")
    # All are imported first, as a new submodule would hide a name of its package only from then on.
    modules = {name: import_module(name) for name in interface}
    faults = []
    for name, module in modules.items():
        for public, offered in interface[name].items():
            found = breaks(getattr(module, public), offered) if hasattr(module, public) else ["gone"]
            faults += [f"{name}.{public}: {fault}" for fault in found]
    assert faults == []


@pytest.mark.parametrize("release", RELEASES, ids=label)
@pytest.mark.parametrize("language", ["en", "es"])
def test_every_abbreviation_key_and_option_means_the_same(release, language):
    for title, then in read(release / "commands.json").items():
        system, name = title.split()
        use_language(language, system)
        commands = find_game(system).commands
        assert {find_command(typed, commands).name for typed in then["typed"]} == {name}, title
        command = find_command(name, commands)
        assert then["key"] in ("", command.key), title
        by_position = [param.name for param in command.params if param.positional]
        assert by_position[: len(then["by position"])] == then["by position"], title
        for option, (kind, words, choices) in then["options"].items():
            (param,) = {id(p): p for p in (find_param(word, command.all_params) for word in words)}.values()
            assert (param.name, param.kind.name) == (option, kind), title
            assert choices.items() <= param.choices.items(), title


@pytest.mark.parametrize("sample", GAMES, ids=label)
def test_the_demos_and_missions_give_the_same_json(sample):
    then = read(sample)
    lines, replies = zip(*then["played"], strict=True)
    options = ("--system", then["system"], "--seed", then["seed"], "--lang", then["language"])
    played = ryf("run", "game.toml", "--json", *options, stdin="\n".join(lines))
    assert lost(list(replies), played.json) == []
    assert lost(then["shown"]["gm"], json.loads(ryf("show", "game.toml", "--json").out)) == []
    assert (
        lost(then["shown"]["players"], json.loads(ryf("show", "game.toml", "--json", "--players").out)) == []
    )
