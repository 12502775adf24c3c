"""Every command of the game, in the order in which the help and the palette list them."""

from ryf_tui.engine.common import COMMON
from ryf_tui.games.ryf1942.commands import (
    arming,
    attacks,
    calling,
    characters,
    charges,
    commanding,
    drawing,
    evenings,
    events,
    fires,
    grenades,
    healing,
    hit_points,
    house,
    importing,
    infiltration,
    initiative,
    melee,
    missions,
    mortars,
    movement,
    own_say,
    questions,
    reloading,
    removing,
    reserves,
    rolls,
    roster,
    rounds,
    save_content,
    tactics,
    terrain,
    timers,
)

_SUBJECTS = (
    rounds, attacks, hit_points, reloading, fires, mortars, roster, removing, arming, initiative, movement,
    grenades, melee, infiltration, tactics, charges, healing, rolls, timers, terrain, drawing, questions,
    characters, missions, reserves, events, house, importing, save_content, own_say, evenings, calling,
    commanding,
)  # fmt: skip

_NOTE = next(command for command in COMMON if command.name == "note")._replace(run=missions.note)

COMMANDS = (*(command for subject in _SUBJECTS for command in subject.COMMANDS), _NOTE)
