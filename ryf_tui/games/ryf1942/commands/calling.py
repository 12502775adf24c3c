"""Asking players for a roll."""

from ryf_tui.engine.calling import Calling
from ryf_tui.games.ryf1942.commands import rolls
from ryf_tui.games.ryf1942.commands.params import MOD, VS
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.skills import find_ability

_CHECK = next(command for command in rolls.COMMANDS if command.name == "check")
COMMANDS = Calling(
    _CHECK,
    {"vs": VS._replace(required=True), "mod": MOD},
    select_units,
    lambda play, typed: find_ability(typed).label,
).commands()
