"""Asking players for a roll."""

from ryf_tui.engine.calling import Calling
from ryf_tui.games.comandos.commands import checks
from ryf_tui.games.comandos.commands.params import DIFFICULTY, MOD
from ryf_tui.games.comandos.commands.selecting import is_level, select_units
from ryf_tui.games.comandos.field import find_skill

_VS = MOD._replace(name="vs", es="contra", aliases=("mod",))
"""A d100 is rolled under a skill, so what it is against is a modifier, and a plus is harder."""

COMMANDS = Calling(
    next(command for command in checks.COMMANDS if command.name == "check"),
    {"mod": _VS, "difficulty": DIFFICULTY},
    select_units,
    lambda play, typed: typed if is_level(typed) else find_skill(play, typed).label,
).commands()
