"""All that reads typed text: each command's declaration, its handler, and what its form proposes."""

from ryf_tui.engine.tagging import tag_commands
from ryf_tui.games.planetfall.commands import (
    actions,
    activations,
    armies,
    casualties,
    deployment,
    designators,
    drops,
    markers,
    measuring,
    rerolls,
    roster,
    strikes,
    table,
)
from ryf_tui.games.planetfall.commands.binding import find_squadrons

_PLAYING = (activations, markers, designators, drops, strikes, rerolls, measuring, casualties, actions)
_PREPARING = (roster, deployment, armies, table)

COMMANDS = tuple(command for subject in (*_PLAYING, *_PREPARING) for command in subject.COMMANDS)
COMMANDS += tag_commands(find_squadrons, vocabulary="squadrons", has_rolls=False)
