"""All that reads typed text: each command's declaration, its handler, its odds and what its form proposes."""

from ryf_tui.engine.tagging import tag_commands
from ryf_tui.games.comandos.commands import (
    brawls,
    calling,
    checks,
    contests,
    house,
    movement,
    places,
    roster,
    rounds,
    shooting,
    upkeep,
    weapons,
    wounds,
)
from ryf_tui.games.comandos.commands.proposing import on_skill_lines_too
from ryf_tui.games.comandos.commands.selecting import select_units

_SUBJECTS = (rounds, checks, shooting, brawls, upkeep, contests, wounds, roster, weapons, house, calling)

COMMANDS = [on_skill_lines_too(command) for subject in _SUBJECTS for command in subject.COMMANDS]
COMMANDS += map(on_skill_lines_too, (*places.COMMANDS, *movement.COMMANDS))
COMMANDS += map(on_skill_lines_too, tag_commands(select_units))
