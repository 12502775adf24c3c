"""All that reads typed text: the declarations, binding names to pieces, form defaults and previews."""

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
    units,
    veterans,
)

_SUBJECTS = (
    days, marches, agenda, meetings, pursuit, battles, veterans, heroes, recovery, pace, armies, units, factions,
    maps, campaigns,
)  # fmt: skip

COMMANDS = tuple(command for subject in _SUBJECTS for command in subject.COMMANDS)
