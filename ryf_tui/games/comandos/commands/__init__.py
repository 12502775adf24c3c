"""All that reads typed text: each command's declaration, its handler, its odds and what its form proposes."""

from ryf_tui.games.comandos.commands import (
    brawls,
    checks,
    contests,
    house,
    roster,
    rounds,
    shooting,
    upkeep,
    weapons,
    wounds,
)
from ryf_tui.games.comandos.commands.proposing import on_skill_lines_too

_SUBJECTS = (rounds, checks, shooting, brawls, upkeep, contests, wounds, roster, weapons, house)

COMMANDS = [on_skill_lines_too(command) for subject in _SUBJECTS for command in subject.COMMANDS]
