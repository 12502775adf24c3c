"""All that reads typed text: the declarations, binding names to pieces, form defaults and previews."""

from ryf_tui.engine.tagging import tag_commands
from ryf_tui.games.warmachine.commands import (
    agenda,
    armies,
    battles,
    campaigns,
    days,
    factions,
    heroes,
    maps,
    marches,
    meetings,
    pace,
    pursuit,
    recovery,
    reports,
    units,
    veterans,
)
from ryf_tui.games.warmachine.commands.names import find_troops

_SUBJECTS = (
    days, marches, agenda, meetings, pursuit, battles, veterans, heroes, recovery, pace, armies, units, factions,
    maps, campaigns, reports,
)  # fmt: skip

COMMANDS = tuple(command for subject in _SUBJECTS for command in subject.COMMANDS)
COMMANDS += tag_commands(find_troops, has_rolls=False)
