"""All that reads typed text: each command's declaration, its form, and the names that it binds for a rule."""

from ryf_tui.engine.tagging import tag_commands
from ryf_tui.games.warstorm.commands import (
    activations,
    fire,
    formations,
    ground,
    house,
    importing,
    losses,
    morale,
    pasting,
    roster,
    sight,
    spotting,
    table_entry,
    volleys,
)
from ryf_tui.games.warstorm.commands.selecting import select_units

_SUBJECTS = (
    activations, fire, spotting, sight, ground, morale, losses, volleys, roster, formations, table_entry, importing,
    pasting, house,
)  # fmt: skip

COMMANDS = tuple(command for subject in _SUBJECTS for command in subject.COMMANDS)
COMMANDS += tag_commands(select_units)
