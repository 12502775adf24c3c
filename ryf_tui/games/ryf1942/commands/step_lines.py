"""The commander's steps as the command lines that do the same."""

from collections.abc import Mapping
from functools import cache

from ryf_tui.engine.commands import Command
from ryf_tui.engine.grammar import compose, find_param
from ryf_tui.engine.params import Kind
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942 import GAME
from ryf_tui.games.ryf1942.commander import steps
from ryf_tui.games.ryf1942.commander.steps import Step
from ryf_tui.games.ryf1942.words import SIDES


@cache
def _command(name: str) -> Command:
    return next(command for command in GAME.commands if command.name == name)


def written(name: str, values: Mapping[str, object]) -> str:
    """In the reader's language. Options that are empty are left out, and a flag that is on stands bare."""
    command, texts, flags = _command(name), {}, []
    for key, value in values.items():
        param = find_param(key, command.params)
        assert param, key
        if value is True and param.kind is Kind.FLAG:
            flags.append(param.word)
        elif value is not None and value != "":
            texts[param.name] = param.written(value)
    return " ".join([compose(command, texts), *flags])


def line_of(step: Step) -> str:
    name, values = _command_for(step)
    first = _command(name).params[0].name
    return written(name, {first: step.unit.name, **values})


def _command_for(step: Step) -> tuple[str, Mapping[str, object]]:
    match step:
        case steps.Move(_, place, cover, moving, towards):
            return "move", {"place": place, "cover": cover, "moving": moving, "towards": towards or None}
        case steps.March(moves):
            units, squares = (
                ",".join(move.unit.name for move in moves),
                ",".join(move.place for move in moves),
            )
            return "move", {
                "units": units,
                "place": squares,
                "cover": moves[0].cover,
                "moving": moves[0].moving,
            }
        case steps.Measure(_, place, other, metres):
            return "dist", {"place": place, "other": other, "m": float(metres)}
        case steps.Shoot():
            targets = ",".join(target.name for target in step.targets)
            return "attack", {"targets": targets, **step.options, "hold": True}
        case steps.Reload(_, weapon):
            return "reload", {"with": weapon.name}
        case steps.TakeAim(_, target):
            return "aim", {"target": target.name}
        case steps.Strike(_, target):
            return "melee", {"target": target.name}
        case steps.Suppress(_, place, weapon):
            return "suppress", {"at": place, "with": weapon.name}
        case steps.Throw(_, place, weapon, through):
            return "throw", {"at": place, "with": weapon.name, "through": through}
        case steps.Bombard(_, place):
            return "mortar", {"at": place}
        case steps.Plant(_, place, weapon):
            return "plant", {"at": place, "with": weapon.name, "fuse": 0}
        case steps.Board(_, vehicle, role):
            return "board", {"vehicle": vehicle.name, "as": role}
        case steps.Leave():
            return "leave", {}
        case steps.Alarm(unit):
            return "alarm", {"units": word(SIDES, unit.side)}
        case steps.Douse():
            return "douse", {}
        case steps.Become(_, option, value):
            return "set", {option: value, "narrate": True}
        case steps.ChangeStance(_, stance, post):
            return "stance", {"stance": stance, "at": post}
