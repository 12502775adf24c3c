"""The reload command."""

from collections.abc import Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import in_bulk, now
from ryf_tui.engine.stock import RELOAD
from ryf_tui.games.ryf1942.commands.advice import attack_instead
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.commands.weapons import find_gun
from ryf_tui.games.ryf1942.field import Field, Sight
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


def _fill(sight: Sight, known: Known) -> Known:
    """The weapon is named only if it is not the one in hand that wants it."""
    if "with" in known:
        return {}
    units = actors(sight, known)
    wanting = [
        (unit, gun)
        for unit in units
        for gun in usable(sight, unit)
        if unit.standing and wants_reload(sight, gun)
    ]
    if not wanting:
        reason = _("{who} has no weapon that needs a reload and can take one.")
        raise attack_instead(sight, known, reason.format(who=known.get("units") or sight.look.subject))
    if any(wants_reload(sight, gun_to_reload(sight, unit, usable(sight, unit))) for unit, _gun in wanting):
        return {}
    return {"with": wanting[0][1].name}


COMMANDS = (
    RELOAD._replace(
        run=reload, fill=_fill, help=N_("Start a reload. It uses a spare magazine, if those are counted.")
    ),
)
