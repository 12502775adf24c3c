"""The reload command."""

from collections.abc import Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import in_bulk, now
from ryf_tui.engine.stock import RELOAD
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.commands.weapons import find_gun
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, usable
from ryf_tui.games.ryf1942.rules.combat.reloading import begin_reload, gun_to_reload, wants_reload
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted
from ryf_tui.games.ryf1942.state import Unit


def _gun_of(play: Field, unit: Unit, args: Args) -> Gun:
    typed = args.text("with")
    return gun_to_reload(play, unit, [find_gun(play, unit, typed)] if typed else usable(play, unit))


def _reload_group(play: Field, units: Sequence[Unit], args: Args) -> bool:
    """Those who cannot reload or need not are passed over. Returns whether anyone did."""
    begun = False
    with in_bulk(play, Unit):
        for unit in units:
            try:
                gun = _gun_of(play, now(play, unit), args)
            except Refused:
                continue
            free = unit.standing and (play.force or not has_acted(play, unit))
            if free and wants_reload(play, gun):
                begin_reload(play, unit, gun)
                begun = True
    return begun


def reload(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    if len(units) > 1:
        if _reload_group(play, units, args):
            return
        play.forbid(_("None of them needs a reload and is free to make one."))
    begin_reload(play, units[0], _gun_of(play, units[0], args))


COMMANDS = (
    RELOAD._replace(run=reload, help=N_("Start a reload. It uses a spare magazine, if those are counted.")),
)
