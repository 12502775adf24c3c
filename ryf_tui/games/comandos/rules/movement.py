"""Moving and taking cover. What each does to a shot is in `shots.py`."""

from collections.abc import Sequence

from ryf_tui.engine.i18n import N_
from ryf_tui.engine.pieces import change_all, put
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import word
from ryf_tui.games.comandos.field import Field
from ryf_tui.games.comandos.state import Cover, Unit
from ryf_tui.games.comandos.words import COVERS


def off_mounts(unit: Unit) -> Unit:
    return replace(unit, weapons=tuple(replace(held, mounted=False) for held in unit.weapons))


def set_moving(play: Field, units: Sequence[Unit], *, moving: bool) -> None:
    """Moving lifts a gun off its mount."""
    if moving:
        put(play, [off_mounts(unit) for unit in units])
    change_all(play, units, moving=moving)
    for unit in units:
        play.announce(N_("{who} is on the move") if moving else N_("{who} stops"), who=unit)


def take_cover(play: Field, units: Sequence[Unit], cover: Cover) -> None:
    change_all(play, units, cover=cover)
    for unit in units:
        play.say(N_("{who}: cover {cover}"), who=unit, cover=word(COVERS, cover))
